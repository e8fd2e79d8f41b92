#include "core/formats/csv_writer.h"
#include "core/formats/native_format.h"
#include "core/formats/reader.h"
#include "core/formats/word_writer.h"
#include "core/text/offsets.h"
#include "tests/formats/shown.h"

#include <QRegularExpression>

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;

namespace {

std::string wordFile(const std::string& text) {
    std::ostringstream out;
    writeWord(text, "", out);
    return out.str();
}

Span randomSpan(std::mt19937& random, const std::string& text) {
    const int size = TextOffsets(text).size();
    const int start = static_cast<int>(random() % size);
    return {start, start + 1 + static_cast<int>(random() % (size - start))};
}

Document randomDocument(std::mt19937& random, int number) {
    Document document{std::to_string(number) + awkwardText(random, 2), awkwardText(random, number % 20),
                      awkwardText(random, number % 25) + "a", awkwardText(random, number % 2),
                      awkwardText(random, number % 3)};
    document.metadata = number % 2 == 0 ? "{}" : "{\"z\":{\"text\":[0.1,null]},\"A\":\"é\"}";
    if (number % 5 != 0) {
        document.labels.emplace();
        for (int label = 1; label < number % 5; ++label) {
            document.labels->push_back({randomSpan(random, document.summary), awkwardText(random, label - 1),
                                        label == 2 ? "{\"id\":3}" : "{}"});
        }
    }
    return document;
}

struct GermanNumbers : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

} // namespace

class WritersTest : public QObject {
    Q_OBJECT

private slots:
    void aNativeLineHasItsKeysInOrder() {
        const Document document{
            "a", "b", "💊 daily", "g", "test", std::vector<Label>{{{2, 7}, "time", "{\"x\":1}"}}, "{\"y\":2}"};
        const std::vector<Flag> flags{{{0, 1}, 0.25}};
        QCOMPARE(QString::fromStdString(toNativeLine(document, &flags)).replace('"', '\''),
                 "{'id':'a','group':'g','split':'test','text':'b','summary':'💊 daily',"
                 "'labels':[{'start':2,'end':7,'length':5,'label':'time','text':'daily','x':1}],'y':2,"
                 "'flags':[{'start':0,'end':1,'text':'💊','score':0.25,'severity':'low','reason':'',"
                 "'evidence':[]}],'omissions':[]}");
    }

    void unscoredIsNotTheSameAsUnflagged() {
        const std::vector<Flag> none;
        QCOMPARE(toNativeLine({"a", "b", "c"}, nullptr), "{\"id\":\"a\",\"text\":\"b\",\"summary\":\"c\"}");
        QVERIFY(toNativeLine({"a", "b", "c"}, &none).ends_with(",\"flags\":[],\"omissions\":[]}"));
    }

    void anExportImportsToEqualDocuments() {
        std::mt19937 random(1);
        std::vector<Document> documents;
        std::string content;
        for (int number = 0; number < 300; ++number) {
            documents.push_back(randomDocument(random, number));
            const std::vector<Flag> flags{{randomSpan(random, documents.back().summary), 0.5}};
            content += toNativeLine(documents.back(), number % 3 == 0 ? nullptr : &flags) + "\n";
        }
        const Scratch scratch;
        const std::vector<Record> records = readCorpus(scratch.write("export.jsonl", content));
        QCOMPARE(records.size(), documents.size());
        for (int at = 0; at < std::ssize(records); ++at) {
            QCOMPARE(records[at].document, documents[at]);
            QCOMPARE(records[at].line, at + 1);
        }
    }

    void aWordFileHasTablesWithEveryCell() {
        QCOMPARE(shown(wordFile("| a | b |\r\n|---|:-:|\r\n| c |  |\r\nd\x01"
                                "e\vf | g")),
                 "a | b\nc |\nd e\nf | g");
        QCOMPARE(shown(wordFile("a | b\nc | d | e")), "a | b |\nc | d | e");
    }

    void aWordFileKeepsEveryWord() {
        std::mt19937 random(6);
        const auto words = [](QString text) { return text.remove(QRegularExpression(R"([\x00-\x20\xA0|])")); };
        for (int round = 0; round < 200; ++round) {
            const std::string text = "a" + awkwardText(random, round % 30) + " | b\nc | " + awkwardText(random, 5);
            QCOMPARE(words(shown(wordFile(text))), words(QString::fromStdString(text)));
        }
    }

    void csvQuotesOnlyWhereItMust() {
        std::ostringstream out;
        CsvWriter csv(out);
        csv.blank().text(" é").text("a,b").text("5\" cut").text("a\nb").text("").endRow();
        csv.text("a-b").endRow();
        QCOMPARE(out.str(), ", é,\"a,b\",\"5\"\" cut\",\"a\nb\",\na-b\n");
    }

    void csvDisarmsFormulasButNotNumbers() {
        std::ostringstream out;
        CsvWriter(out).text("=1").text("+").text("-2").text("@a").text("\t").text("\r").integer(-2).number(-0.5F);
        QCOMPARE(out.str(), "'=1,'+,'-2,'@a,'\t,\"'\r\",-2,-0.5");
    }

    void csvNumbersAreShortExactAndFreeOfTheLocale() {
        std::ostringstream out;
        out.imbue(std::locale(std::locale::classic(), new GermanNumbers));
        CsvWriter(out).number(0.1F).number(1234567).number(1e-10F).number(1.0F / 3).integer(9'000'000'000);
        QCOMPARE(out.str(), "0.1,1234567,1e-10,0.33333334,9000000000");
    }
};

QTEST_GUILESS_MAIN(WritersTest)
#include "writers_test.moc"
