#include "core/formats/encoding.h"
#include "core/formats/reader.h"
#include "tests/support/support.h"

#include <QStringEncoder>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// The JSON in these tests is written with apostrophes for quotation marks.
QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

QByteArray encoded(const QByteArray& utf8, QStringConverter::Encoding encoding, bool withMark) {
    using Flag = QStringConverter::Flag;
    return QStringEncoder(encoding, withMark ? Flag::WriteBom : Flag::Default).encode(QString::fromUtf8(utf8));
}

QByteArray withLabel(const QByteArray& label) {
    return "{'text': '', 'summary': '💊 SECRET', 'labels': [" + label + "]}";
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    std::vector<Record> read(const QByteArray& content, const Job& job = {}) const {
        // Overwriting makes some file systems wait for the disk, thousands of times here.
        std::filesystem::remove(scratch_.path("pairs.jsonl"));
        return readCorpus(scratch_.write("pairs.jsonl", content.toStdString()), job);
    }

    Document readOne(const QByteArray& record) const { return read(json(record)).at(0).document; }

private slots:
    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("secondLine");
        const QByteArray first = json("{'id': '7', 'group': '3', 'text': ' é\\r\\n{', 'summary': '💊 daily', "
                                      "'labels': [{'start': 2, 'end': 7, 'label': 'time', 'text': 'daily'}]}");
        const QByteArray second = json("{'text': '', 'summary': 'Rest.'}");
        const QByteArray lines = first + "\n" + second + "\n";
        const QByteArray mark = "\xEF\xBB\xBF";
        const auto row = [](const char* name, const QByteArray& content, int line) {
            QTest::newRow(name) << content << line;
        };
        row("lines", lines, 2);
        row("CRLF and blank lines", "\r\n" + first + "\r\n \r\n" + second, 4);
        row("CR", first + "\r" + second, 2);
        row("joined files with marks", mark + first + "\n" + mark + second, 2);
        row("UTF-16LE", encoded(lines, QStringConverter::Utf16LE, true), 2);
        row("UTF-16BE", encoded(lines, QStringConverter::Utf16BE, true), 2);
        row("UTF-16 without a mark", encoded(lines, QStringConverter::Utf16LE, false), 2);
        row("UTF-32", encoded(lines, QStringConverter::Utf32LE, true), 2);
        row("UTF-32 without a mark", encoded(lines, QStringConverter::Utf32BE, false), 2);
        row("array", "[" + first + "," + second + "]", 1);
        row("array over lines", "[\n  " + first + ",\n  " + second + "\n]\n", 3);
        row("pretty objects", QByteArray(lines).replace("\"summary", "\n  \"summary"), 3);
        row("other spellings", QByteArray(lines).replace("summary", " Summary").replace("start", "START "), 2);
        row("numbers for names", QByteArray(lines).replace("\"7\"", "7").replace("\"3\"", "3.0"), 2);
        row("nulls", first + json("\n{'id': null, 'split': null, 'text': '', 'summary': 'Rest.', 'labels': null}"), 2);
        row("exact repeat", lines + first, 2);
    }

    void readsFilesAsPeopleSaveThem() {
        QFETCH(QByteArray, content);
        QFETCH(int, secondLine);
        const std::vector<Record> records = read(content);
        QCOMPARE(records.size(), 2);
        QCOMPARE(records[0].document,
                 (Document{"7", " é\r\n{", "💊 daily", "3", "", std::vector<Label>{{{2, 7}, "time"}}}));
        QCOMPARE(records[1].document, (Document{"pairs-2", "", "Rest."}));
        QCOMPARE(records[1].line, secondLine);
    }

    void aPieceMayEndWithinACharacter() {
        const QByteArray text = "notes é 💊 €\n💊";
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            for (const bool withMark : {false, true}) {
                const std::string bytes = encoded(text, encoding, withMark).toStdString();
                TextDecoder decoder;
                std::string decoded = decoder.decode(bytes.substr(0, 4), false);
                for (std::size_t at = 4; at < bytes.size(); ++at) {
                    decoded += decoder.decode(bytes.substr(at, 1), at + 1 == bytes.size());
                }
                QCOMPARE(decoded, text.toStdString());
                QCOMPARE(decodeToUtf8(bytes), text.toStdString());
            }
        }
    }

    void cleanIsNotTheSameAsUnannotated() {
        QCOMPARE(readOne("{'text': '', 'summary': 'a', 'labels': []}").labels, std::vector<Label>{});
        QVERIFY(!readOne("{'text': '', 'summary': 'a', 'labels': [], 'annotated': false}").labels);
        QVERIFY(!readOne("{'text': '', 'summary': 'a', 'annotated': true}").labels);
    }

    void warnsOfLabelsThatAreLeftOut() {
        QString warning;
        const Job job{.onWarning = [&](const Message& message) { warning = QString::fromStdString(message.text()); }};
        const auto records =
            read(json("{'text': '', 'summary': 'a', 'annotated': false, 'labels': [{'start': 0, 'end': 1}]}"), job);
        QVERIFY(!records[0].document.labels);
        QVERIFY2(warning.contains("line 1: the labels are left out"), qPrintable(warning));
    }

    void keepsOtherKeysInTheirOrder() {
        const Document document = readOne("{'Zone': 1, 'text': '', 'flags': [], 'summary': 'a', 'age': [null], "
                                          "'labels': [{'y': true, 'start': 0, 'end': 1, 'length': 1, 'x': ''}]}");
        QCOMPARE(document.metadata, json("{'Zone':1,'age':[null]}").toStdString());
        QCOMPARE(document.labels->at(0).metadata, json("{'y':true,'x':''}").toStdString());
    }

    void theTextOfASpanDecidesWhatItsOffsetsCount() {
        for (const int start : {2, 3, 5}) {
            const QByteArray span =
                "'start': " + QByteArray::number(start) + ", 'end': " + QByteArray::number(start + 6);
            const Document document = readOne(withLabel("{" + span + "}, {" + span + ", 'text': 'SECRET'}"));
            QCOMPARE(document.labels->at(0).span, (Span{2, 8}));
            QCOMPARE(document.labels->at(1).span, (Span{2, 8}));
        }
    }

    void refusesWithoutQuoting_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& content, const QByteArray& cause) {
            QTest::newRow(name) << json(content) << QString::fromUtf8(json(cause));
        };
        const QByteArray good = "{'id': 'SECRET', 'text': '', 'summary': 'SECRET'}\n";
        row("empty file", " \n", "holds no pair");
        row("empty array", "[]", "holds no pair");
        row("table", "SECRET,other\n", "line 1: unknown format");
        row("syntax", good + "{'é': SECRET}", "line 2: broken JSON at column 7");
        row("NaN", "{'text': 'SECRET', 'group': NaN}", "write null for NaN");
        row("syntax over lines", "{\n  'text': 'SECRET'\n  'summary': 'a'\n}", "line 3: broken JSON");
        row("line cut short", "{'text': 'SECRET'\n" + good, "line 1: broken JSON: the record is not complete");
        row("file cut short", good + "{'text': 'SECRET", "line 2: broken JSON: the record is not complete");
        row("array cut short", "[" + good + ",", "the file ends before its array does");
        row("half a character", "{'text': 'SECRET\\ud83d', 'summary': 'a'}", "line 1: broken JSON");
        row("not an object", good + "'SECRET'", "line 2: expected a JSON object");
        row("record in an array", "[" + good.trimmed() + ", {}]", "line 1, record 2: the key 'text' is missing");
        row("two encodings", good + "{'text': 'é SECRET\xE9'}", "line 2: the text is not valid UTF-8");
        row("UTF-16 cut short", encoded(json(good), QStringConverter::Utf16LE, true).chopped(1), "not valid UTF-8");
        row("no summary", "{'text': 'SECRET'}", "the key 'summary' is missing");
        row("wrong type", "{'text': {'SECRET': 1}, 'summary': 'a'}", "'text' must be a string");
        row("wrong list", "{'text': ['SECRET', 1], 'summary': 'a'}", "each source in a list must be a string");
        row("fraction as id", "{'id': 1.5, 'text': '', 'summary': 'SECRET'}", "'id' must be a string or a whole");
        row("key twice", "{'SECRET': 1, 'SECRET': 2}", "the same key twice");
        row("two spellings", "{'text': 'SECRET', 'Text': 'a'}", "'text' is there twice");
        row("blank summary", "{'text': 'SECRET', 'summary': '\\n\u00A0'}", "the summary is empty");
        row("same id", good + "{'id': 'SECRET', 'text': '', 'summary': 'a'}", "line 2: a different record on line 1");
        row("deep", "{'SECRET': " + QByteArray(200'000, '[') + QByteArray(200'000, ']') + "}", "nested more than");
        row("huge number", "{'SECRET': 1e999}", "a number is too large");
        row("annotated", "{'text': '', 'summary': 'a', 'annotated': 'SECRET'}", "'annotated' must be true or false");
        row("labels", "{'text': '', 'summary': 'a', 'labels': 'SECRET'}", "'labels' must be a list");
        row("label", withLabel("'SECRET'"), "label 1: expected a JSON object");
        row("no end", withLabel("{'start': 0, 'end': 1}, {'start': 0}"), "label 2: the key 'end' is missing");
        row("fraction", withLabel("{'start': 0.5, 'end': 2}"), "'start' must be a whole number");
        row("negative", withLabel("{'start': -1, 'end': 2}"), "outside the summary");
        row("past the end", withLabel("{'start': 2, 'end': 9}"), "outside the summary, which has 8 characters");
        row("past 32 bits", withLabel("{'start': 2, 'end': 4294967299}"), "outside the summary");
        row("reversed", withLabel("{'start': 3, 'end': 2}"), "ends before it starts");
        row("empty span", withLabel("{'start': 2, 'end': 2}"), "2 to 2 is empty");
        row("length", withLabel("{'start': 2, 'end': 7, 'length': 6}"), "'length' is not");
        row("other text", withLabel("{'start': 1, 'end': 7, 'text': 'SECRET'}"), "does not match its text");
        row("inside a character", withLabel("{'start': 1, 'end': 2, 'text': '💊'}"), "does not match its text");
    }

    void refusesWithoutQuoting() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString error = errorOf([&] { read(content); });
        QVERIFY2(error.contains(cause), qPrintable(error));
        QVERIFY2(error.contains("pairs.jsonl"), qPrintable(error));
        QVERIFY(!error.contains("SECRET"));
    }

    void listsEveryBadRecord() {
        const QByteArray content = json("{'text': 'cut\n{'text': '', 'summary': 'a'}\n{}\n").repeated(1000);
        const QStringList lines = errorOf([&] { read(content); }).split('\n');
        QCOMPARE(lines.size(), 2000);
        QVERIFY2(lines[0].contains("line 1: broken JSON"), qPrintable(lines[0]));
        QVERIFY2(lines[1].contains("line 3: the key"), qPrintable(lines[1]));
        QVERIFY2(lines[4].contains("line 7: broken JSON"), qPrintable(lines[4]));
        QVERIFY2(lines.last().contains("line 3000: the key"), qPrintable(lines.last()));
    }

    void canBeCancelled() {
        std::stop_source stop;
        const Job job{.onProgress = [&](const Progress&) { stop.request_stop(); }, .stop = stop.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, read(json(withLabel("")), job));
    }

    void corruptionIsRefusedOrHarmless() {
        const QByteArray record = json(withLabel("{'start': 2, 'end': 8, 'text': 'SECRET', 'x': {'y': [1]}}"));
        const std::array files{QByteArray(record + "\n" + record), QByteArray("[" + record + ",\r\n" + record + "]"),
                               encoded(record, QStringConverter::Utf16LE, true)};
        const QByteArray syntax = "{}[]\",:\\\r\n-9e";
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray content = files[round % files.size()];
            for (int edit = 0; edit <= round % 2; ++edit) {
                const auto at = static_cast<qsizetype>(random() % content.size());
                const char byte = random() % 2 == 0 ? syntax[static_cast<qsizetype>(random() % syntax.size())]
                                                    : static_cast<char>(random());
                content.replace(at, random() % 20 == 0 ? content.size() - at : 1, QByteArray(1, byte));
            }
            // Any other exception fails the test.
            const QString error = errorOf([&] { read(content); });
            QVERIFY2(!error.contains("SECRET"), qPrintable(error));
            refused += error.isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 2000);
    }
};

QTEST_GUILESS_MAIN(ReaderTest)
#include "reader_test.moc"
