#pragma once

#include "core/nn/tokenizer/tokenizer.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace revprobe::test {

/// A file that record_expected.py wrote.
inline std::filesystem::path recordedFile(const QString& name) {
    return repositoryFile("tests/tokenizer/data/" + name.toStdString() + ".json");
}

inline QJsonObject readRecorded(const QString& name) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(recordedFile(name)))).object();
}

inline QJsonObject toJson(const Encoding& encoding) {
    QJsonArray ids;
    for (const int id : encoding.ids) {
        ids.append(id);
    }
    QJsonArray offsets;
    for (const Span span : encoding.offsets) {
        offsets.append(QJsonArray{span.start, span.end});
    }
    return {{"ids", ids}, {"offsets", offsets}};
}

/// Fails the current test unless every recorded text gets the ids and offsets that the `tokenizers` library gave it.
inline void compareWithRecorded(const Tokenizer& tokenizer, const QString& name) {
    const QJsonObject texts = readRecorded("texts");
    const QJsonObject expected = readRecorded("expected/" + name);
    QVERIFY(!texts.isEmpty());
    for (const QString& title : texts.keys()) {
        const QJsonObject actual = toJson(tokenizer.encode(texts[title].toString().toStdString()));
        QVERIFY2(actual == expected[title].toObject(),
                 qPrintable(title + " gave " + QJsonDocument(actual).toJson(QJsonDocument::Compact)));
    }
}

} // namespace revprobe::test
