#include "core/formats/limits.h"
#include "core/formats/native_format.h"
#include "core/formats/tool_formats.h"
#include "core/lexicon/vocabulary/vocabulary.h"
#include "tests/formats/samples.h"

#include <QStringEncoder>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// Several megabytes, so that pieces end within characters, line ends and quotations. One pair is larger than a piece.
std::vector<Document> manyPairs() {
    std::mt19937 random(3);
    std::vector<Document> pairs;
    pairs.reserve(1500);
    for (int number = 0; number < 1500; ++number) {
        pairs.push_back({std::to_string(number), awkwardText(random, number == 700 ? 800'000 : 600) + "</document>",
                         "x" + awkwardText(random, 200)});
    }
    return pairs;
}

std::string quotedCell(const std::string& text) {
    return '"' + QString::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
}

std::string repeated(std::string_view text, std::size_t times) {
    return QByteArrayView(text).toByteArray().repeated(static_cast<qsizetype>(times)).toStdString();
}

QString refusalOfFile(const std::string& content, const ReadOptions& options = {}) {
    return errorOf([&] { read({{"f", content}}, options); });
}

} // namespace

class LargeFilesTest : public QObject {
    Q_OBJECT

    const std::string good_ = marked("{'text': '" + std::string(986, 'a') + "', 'summary': 'b'}");

private slots:
    void piecesGiveWhatWasWritten() {
        const std::vector<Document> pairs = manyPairs();
        std::string lines;
        std::string array = "[";
        std::string table = "id,source,summary\r\n";
        std::string xml(bioCStart);
        for (const Document& pair : pairs) {
            lines += toNativeLine(pair, nullptr) + "\r\n";
            array += toNativeLine(pair, nullptr) + (&pair == &pairs.back() ? "]" : ",");
            table += pair.id + "," + quotedCell(pair.source) + "," + quotedCell(pair.summary) + "\r\n";
            xml += toBioCDocument(pair) + "<!-- </document> -->";
        }
        xml += bioCEnd;
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16BE)(QString::fromStdString(table));
        for (const std::string& content : {lines, array, table, xml, gzipped(lines), wide.toStdString()}) {
            QVERIFY(std::ranges::equal(read({{"f", content}}).records, pairs, {}, &Record::document));
        }
        QCOMPARE(read({{"f", lines}}).records.back().line, 1500);
        QCOMPARE(read({{"f", table}}).records.back().line, read({{"f", wide.toStdString()}}).records.back().line);
    }

    void aLateFaultHasItsPlace() {
        const std::string lines = repeated(good_ + "\r\n", 3000);
        VERIFY_CONTAINS(refusalOfFile(lines + "{\"text\": x}\n" + lines), "line 3001: broken JSON at column 10");
        VERIFY_CONTAINS(refusalOfFile("[" + repeated(good_ + ",", 3000) + "{x}]"),
                        "column " + QString::number(3000 * (good_.size() + 1) + 3));
        const Corpus corpus = read({{"f", lines + "{\"labels\": [\n" + lines}}, {.skipBad = true});
        QCOMPARE(corpus.skipped, 1);
        QCOMPARE(corpus.pairs, 6000);
        const QString lost = refusalOfFile("[{x},\n" + repeated(" " + good_ + ",\n", 3000) + "]", {.skipBad = true});
        QVERIFY(lost.contains("line 1: broken JSON") && !lost.contains('\n'));
    }

    void theEncodingIsDecidedWhereItFirstShows() {
        const std::string plain = repeated(good_ + "\n", 2000);
        const std::string windows = marked("{'text': '', 'summary': 'Caf\xE9'}\n");
        const std::string utf8 = marked("{'text': '', 'summary': 'Café'}\n");
        QCOMPARE(read({{"f", plain + windows}}).records.back().document.summary, "Café");
        VERIFY_CONTAINS(refusalOfFile(windows + plain + utf8), "line 2002: the text is not valid UTF-8");
        VERIFY_CONTAINS(refusalOfFile(utf8 + plain + windows), "line 2002: the text is not valid UTF-8");
    }

    void aVocabularyKeepsItsLinesAcrossPieces() {
        const Scratch scratch;
        // Rows of five characters make a piece end at every place in a row.
        const QString text = QString("flu\r\n").repeated(600'000) + "\"ague";
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE)(text);
        VERIFY_CONTAINS(errorOf([&] { readVocabulary(scratch.write("terms", wide.toStdString())); }),
                        "line 600001: a quote is not closed");
    }

    void eachLimitIsNamed() {
        VERIFY_CONTAINS(refusalOfFile("bhc,summary\n" + std::string(limits::textBytes + 1, 'a') + ",b"),
                        "line 2: the source is longer than the limit of 5 MB");
        const std::string endless(limits::recordBytes + 3 * limits::megabyte, 'a');
        for (const std::string start : {"\n{\"text\": \"", "bhc,summary\n\"", "<collection>"}) {
            VERIFY_CONTAINS(refusalOfFile(start + endless), "does not end within the limit of 64 MB");
        }
        VERIFY_CONTAINS(errorOf([&] { read({{"f/a.txt", endless}}); }), "larger than the limit of 64 MB");
        VERIFY_CONTAINS(refusalOfFile("bhc,summary\n" + std::string(limits::columns, ',')), "limit of 16384 cells");
        VERIFY_CONTAINS(refusalOfFile("{\"a\": " + std::string(100, '[') + "}"), "more than 64 levels");
        VERIFY_CONTAINS(refusalOfFile("{\"a\": [" + repeated("{},", limits::valuesInRecord) + "1]}"), "2000000 values");
        std::string keys = "{";
        for (std::size_t key = 0; key <= limits::columns; ++key) {
            keys += "\"" + std::to_string(key) + "\": 1,";
        }
        VERIFY_CONTAINS(refusalOfFile(keys + "\"z\": 1}"), "limit of 16384 keys");
    }

    void aHugeFileIsRefusedByItsSize() {
        const Scratch scratch;
        std::filesystem::resize_file(scratch.write("book", "PK\3\4"), limits::archiveBytes + 1);
        VERIFY_CONTAINS(errorOf([&] { readCorpus(scratch.path("book")); }), "larger than the limit of 500 MB");
        std::filesystem::resize_file(scratch.write("terms", repeated("gout\n", 300'000)), limits::vocabularyBytes + 1);
        VERIFY_CONTAINS(errorOf([&] { readVocabulary(scratch.path("terms")); }), "at most 25000000 lines and 4000 MB");
        scratch.write("lines", repeated("a\n", limits::vocabularyLines + 1));
        VERIFY_CONTAINS(errorOf([&] { readVocabulary(scratch.path("lines")); }), "at most 25000000 lines");
    }
};

QTEST_GUILESS_MAIN(LargeFilesTest)
#include "large_files_test.moc"
