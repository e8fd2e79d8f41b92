#include "core/formats/delimited_reader.h"
#include "core/formats/reader.h"
#include "core/formats/tool_formats.h"
#include "core/text/offsets.h"
#include "tests/formats/samples.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

Document readOne(const std::string& content, const ReadOptions& options = {}) {
    return read({{"f", content}}, options).records.at(0).document;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesTheSamePair() {
        const std::vector<Label> expected{{{7, 10}, "number_unsupported"}};
        for (const auto& [name, files, labelled] : samples()) {
            std::vector<Record> records;
            QCOMPARE(name + errorOf([&] { records = read(files).records; }), name);
            QVERIFY2(records.size() == 1, name);
            const Document& pair = records[0].document;
            QVERIFY2(pair.source == "Pain, no fever." && pair.summary == "💊 Take two.", name);
            QVERIFY2(pair.labels.has_value() == labelled, name);
            QVERIFY2(!labelled || *pair.labels == expected, name);
        }
    }

    void aTableKeepsItsTextAndItsOtherColumns() {
        QCOMPARE(readOne(marked("Note ID,subject_id,hadm_id,source,summary\r\n 7 ,p1,9,' a''b\r\n',Caf\xE9 \x80 ")),
                 (Document{"7", " a\"b\r\n", "Café € ", "p1", "", {}, R"({"hadm_id":"9"})"}));
    }

    void aRepeatedHeaderIsNoPair() {
        for (const std::string header :
             {"bhc,summary", "bhc ,summary ", "\uFEFFbhc,summary", "\uFEFF\"bhc\",\"summary\""}) {
            const auto records =
                read({{"f", std::string(header).append("\na,b\n").append(header).append("\n\uFEFFc,d\n")}}).records;
            QCOMPARE(records.size(), 2);
            QCOMPARE(records[1].document, (Document{"f-2", "\uFEFFc", "d"}));
        }
    }

    void anyCellsSurviveQuoting() {
        std::mt19937 random(4);
        for (int round = 0; round < 400; ++round) {
            const char separator = ",\t;|"[round % 4];
            std::vector<std::string> cells(1 + random() % 4);
            std::string line;
            for (std::string& cell : cells) {
                cell = awkwardText(random, static_cast<int>(random() % 6)) + separator + '"';
                line += '"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"' + separator;
            }
            cells.emplace_back("a \"b\"");
            line += cells.back() + std::array{"\n", "\r\n", "\r"}[round % 3];
            const std::string text = line + line;
            DelimitedReader reader{text, separator};
            for (const std::size_t end : {line.size(), text.size()}) {
                std::vector<std::string> row;
                QVERIFY(reader.next(row) == DelimitedReader::Status::Ok);
                QCOMPARE(row, cells);
                QCOMPARE(reader.at, end);
            }
        }
    }

    void columnsAndSheetsCanBeChosen() {
        const ReadOptions chosen{{{Role::Source, "Verlauf"}, {Role::Summary, "text"}}};
        QCOMPARE(readOne("text;Verlauf\na;b\n", chosen), (Document{"f-1", "b", "a"}));
        QCOMPARE(readOne(marked("{'text': 'a', 'Verlauf': 'b'}"), chosen), (Document{"f-1", "b", "a"}));
        const std::string book = zipped(workbookParts(
            "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row><row><c><v>1</v></c><c><v>2</v></c></row>"));
        VERIFY_CONTAINS(errorOf([&] { readOne(book); }), R"(Choose one of "About", "Ward 7")");
        QCOMPARE(readOne(book, {.sheet = "about"}).summary, "2");
        TableOutline outline;
        errorOf([&] {
            readOne("Title\nA;B, or C;D\n1;2;3", {.onTable = [&](const TableOutline& found) { outline = found; }});
        });
        QCOMPARE(outline.headers, (std::vector<std::string>{"A", "B, or C", "D"}));
    }

    void aPassageMayHaveSeveralSummaries() {
        const auto records = read({{"f", "<collection><document><id>7</id><passage><text>Text:\nSummary:\na\nSummary "
                                         "1:\nb\nSummary 2:\nc</text>"
                                         "<annotation id='co3'><location offset='41' "
                                         "length='1'/><text>c</text></annotation></passage></document></collection>"}},
                                  {.emptyLabels = EmptyLabels::Clean})
                                 .records;
        QCOMPARE(records.at(0).document, (Document{"7-1", "Summary:\na", "b", "", "", std::vector<Label>()}));
        QCOMPARE(records.at(1).document.labels->at(0), (Label{{0, 1}, "contradicted_fact"}));
    }

    void aFaultIsNamedAndNotQuoted() {
        const std::vector<std::pair<Files, const char*>> faults{
            {{{"f", "SECRET,b\n1,2"}}, "--source-column"},
            {{{"f", "\nbhc,note,summary\nSECRET,2,3"}}, R"(line 2: both "bhc" and "note")"},
            {{{"f", "bhc,summary\nSECRET, more,3"}}, "line 2: the row has more cells"},
            {{{"f", "bhc,summary\n1,2\n\"SECRET,3"}}, "line 3: a cell's quotation marks"},
            {{{"f", "note_type,text\nDS,Brief Hospital Course: SECRET"}}, "no section \"Discharge Instructions\""},
            {{{"f", gzipped("bhc,summary\nSECRET,2").substr(0, 20)}}, "cut short"},
            {{{"f", gzipped(std::string(70'000'000, ' '))}}, "unpacks to more than"},
            {{{"f", zipped({{"SECRET", "a"}})}}, "not an .xlsx"},
            {{{"f", "<a>\n<SECRET></a>"}}, "line 2: broken XML"},
            {{{"f", "<a>SECRET</a>"}}, "not C-CDA, BioC or MedTator's"},
            {{{"f", "<html>SECRET</html>"}}, "no source beside the text"},
            {{{"f", "<T><TEXT>Text:\nSECRET\nSummary:\nb\nSummary:\nc</TEXT></T>"}}, "more than once"},
            {{{"f", marked("{'text': 'SECRET', 'label': []}")}}, "no source beside the text"},
            {{{"f", marked("{'text': 'SECRET', 'label': [['SECRET']]}")}}, "a part of the doccano record"},
            {{{"f", marked("{'source_id': 1, 'response': 'SECRET'}")}}, "source_info.jsonl: cannot read"},
            {{{"f", marked("{'resourceType': 'Patient', 'name': 'SECRET'}")}}, "no Composition"},
            {{{"f/1_summary.txt", "SECRET"}}, "1_summary.txt: no file of the same name holds its source"},
            {{{"f/a.pdf", "SECRET"}}, "not the .pdf file"},
            {{{"f/a.png", "SECRET"}}, "no document"}};
        for (const auto& [files, cause] : faults) {
            const QString error = errorOf([&] { read(files); });
            VERIFY_CONTAINS(error, cause);
            QVERIFY2(error.contains("/f") && !error.contains("SECRET"), qPrintable(error));
        }
    }

    void xmlResolvesNoEntity() {
        const Scratch scratch;
        const std::string declared =
            "<!DOCTYPE T [<!ENTITY e SYSTEM 'file://" + scratch.write("other", "SECRET").string() + "'>]>";
        QCOMPARE(readOne(declared + "<T><TEXT>Text:\na\nSummary:\n&e;</TEXT></T>").summary, "&e;");
    }

    void badRecordsAreSkippedOnlyIfNoOtherIsLost() {
        int warnings = 0;
        const std::string good = marked("{'text': '', 'summary': 'a'}");
        const Corpus corpus = read({{"f", "{\"text\n" + good + "\n{}\n" + good}}, {.skipBad = true},
                                   {.onWarning = [&](const Message&) { ++warnings; }});
        QCOMPARE(corpus.records.at(1).document.id, "f-4");
        QCOMPARE(corpus.skipped, 2);
        QCOMPARE(warnings, 2);
        VERIFY_CONTAINS(errorOf([&] { read({{"f", "[" + good + ", {x}, " + good + "]"}}, {.skipBad = true}); }),
                        "broken JSON");
    }

    void exportsImportAgain() {
        std::mt19937 random(5);
        for (int round = 0; round < 100; ++round) {
            Document pair{"a", awkwardText(random, 8) + "]]>&<", "x" + awkwardText(random, 20) + "\nSummary:\n\r"};
            const auto size = static_cast<unsigned>(TextOffsets(pair.summary).size());
            for (int label = 0; label < round % 4; ++label) {
                const auto start = static_cast<int>(random() % size);
                (pair.labels ? *pair.labels : pair.labels.emplace())
                    .push_back({{start, start + 1 + static_cast<int>(random() % (size - start))}, "a<b"});
            }
            const std::vector<Flag> flags{{{0, 1}, 0.5}};
            QCOMPARE(readOne(std::string(bioCStart) + toBioCDocument(pair) + std::string(bioCEnd)), pair);
            QCOMPARE(readOne(toLabelStudioTask(pair, &flags)), pair);
            QCOMPARE(readOne(toDoccanoLine(pair)), pair);
            Files brat{{"f/a.source.txt", pair.source}, {"f/a.summary.txt", pair.summary}};
            if (pair.labels) {
                brat["f/a.summary.ann"] = toBratAnnotations(pair);
            }
            QCOMPARE(read(brat).records.at(0).document, pair);
        }
        VERIFY_CONTAINS(errorOf([] { toBioCDocument({"a", "\f", "b"}); }), "control character");
    }

    void damageIsRefusedOrHarmless() {
        std::mt19937 random(9);
        const std::string syntax = "{}[]<>/&#\",;:~\\\r\n\t-19";
        int refused = 0;
        for (const Sample& sample : samples()) {
            for (int round = 0; round < 60; ++round) {
                Files files = sample.files;
                std::string& content = std::next(files.begin(), static_cast<int>(random() % files.size()))->second;
                content.replace(random() % content.size(), random() % 3, 1,
                                round % 3 > 0 ? syntax[random() % syntax.size()] : static_cast<char>(random()));
                // Any other exception fails the test.
                const QString error =
                    errorOf([&] { QVERIFY(!findInvalidUtf8(read(files).records.at(0).document.summary)); });
                QVERIFY2(!error.contains("fever"), qPrintable(error));
                refused += error.isEmpty() ? 0 : 1;
            }
        }
        QCOMPARE_GT(refused, 400);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
