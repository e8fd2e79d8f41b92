#include "tests/formats/document_samples.h"
#include "tests/formats/shown.h"

#include <QRegularExpression>

using namespace revprobe;
using namespace revprobe::test;

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void wordShowsWhatItsAuthorSaw() {
        QCOMPARE(shown(zipped(wordParts())), "1. Take 2 mg [1]\n[1] With food.\na) 50 µg, 10 20\uFFFD\nAspirin | "
                                             "Stop today\nNaproxen | Stop today\nWard 4 "
                                             "{comments hidden-text picture struck-text unknown-part unknown-symbol}");
    }

    void soDoesRtf() {
        QCOMPARE(
            shown(rtfSample),
            "Allergy: sulfa\nTake 50 µg, 50 μg, ≥ 38 č ≤ 💊 2 {10⁹} [1]\n[1] With food.\n☒ Stop left\nAspirin | Stop\n"
            "Naproxen | Stop\n- Rest {hidden-text picture struck-text}");
        VERIFY_CONTAINS(errorOf([] { shown(R"({\rtf1 Take {\b warfarin)"); }), "cut short");
        VERIFY_CONTAINS(errorOf([] { shown(R"({\rtf1 Take} warfarin\par})"); }), "damaged");
    }

    void soDoesHtml() {
        QCOMPARE(shown(htmlSample),
                 "Plan\nTake ½ 2 µg\n10⁹, B12, 1st, ER+\n3. One\n4. Two\n☒ left\nAspirin | Stop today\n"
                 "Naproxen | Stop today\na\nb\nc  d {hidden-text picture struck-text}");
        QCOMPARE(shown("<meta charset='iso-8859-7'><p>50 \xECg", "f.html"), "50 μg");
        VERIFY_CONTAINS(errorOf([] { shown(QByteArray("<div>").repeated(5000).toStdString() + "x"); }),
                        "nested too deeply");
    }

    void markdownLosesItsMarksAndNoSign() {
        QCOMPARE(
            shown("# Plan\n**Take** ~5 mg, ~~10~~ <dose> ~2\n\n> 38 °C\n\n5. Rest\n\n| a | b |\n|---|---|\n| 1 | 2 |\n",
                  "f.md"),
            "Plan\nTake ~5 mg, <dose> ~2\n> 38 °C\n5. Rest\na | b\n1 | 2 {struck-text}");
    }

    /// LibreOffice 7.4 saved these from letter.fodt.
    void aSavedLetterReadsAlikeInEveryFormat() {
        for (const std::string ending : {"docx", "rtf", "html", "pdf"}) {
            // A PDF has gaps where the others have none.
            QCOMPARE(
                shown(readFile(repositoryFile("tests/formats/saved/letter." + ending))).replace("\n\n", "\n"),
                "Ward 4. Allergies: none known\n"
                "You were treated for right lower lobe pneumonia and an acute kidney injury. Your chest CT needs no "
                "follow-up. Your platelet count on the last day was 145 × 10⁹/L, and your kidneys have recovered.\n"
                "Drug | Dose | Frequency | Status\nWarfarin | 5 mg | daily | Continue\n"
                "Metformin | 1000 mg | twice daily, with breakfast and with the evening meal | Continue\n"
                "Levothyroxine | 25 µg | daily | New\n1. Take doxycycline 100 mg twice daily for 3 more days.\n"
                "2. Keep taking lisinopril 20 mg daily.\n- Call us if your temperature is ≥ 38 °C. {struck-text}");
        }
    }

    void hl7AndCdaGiveTheirPairs() {
        const Document message = read({{"f", hl7Sample}}).records.at(0).document;
        QCOMPARE(message, (Document{.id = "d1",
                                    .source = "A & E, 10^9|L, 50 µg",
                                    .summary = "Rest.",
                                    .group = "X1",
                                    .importNotes = {{ImportNote::Kind::Struck}}}));
        QCOMPARE(shown("MSH|^~\\&\r\nOBX|1|TX|n||a\nb||||||F \nOBX|2|TX|n||c\r"), "a\nb\nc");
        const std::string cancelled = QByteArray(hl7Sample).replace("T02", "T11").toStdString();
        QCOMPARE(read({{"f", cancelled + hl7Sample}}).records.size(), 1);
        VERIFY_CONTAINS(errorOf([] { shown("MSH|^~\\&\rOBX|1|TX|n||5 mg | daily||||||F"); }), "not escaped");

        const Document cda = read({{"f", cdaSample}}).records.at(0).document;
        QCOMPARE(cda.source + "/" + cda.summary + "/" + cda.group, "Gout, knee.\nUrate | 9/1. Rest./X1");
        QCOMPARE(codesOf(cda.importNotes), "other-sections struck-text");
        QCOMPARE(read({{"f/a.xml", cdaSample}, {"f/b.hl7", hl7Sample}}).records.size(), 2);
    }

    void aFormatThatIsNotReadIsNamed() {
        for (const auto& [start, name] : {std::pair{"\xD0\xCF\x11\xE0", "old .doc"},
                                          {"\x89PNG", "a picture"},
                                          {"PAR1\x15", "Parquet"},
                                          {"<Bundle xmlns='http://hl7.org/fhir'/>", "FHIR as XML"}}) {
            VERIFY_CONTAINS(errorOf([&] { read({{"f", start}}); }), name);
        }
    }

    void aDocumentInAnotherIsReadOnlySoOften() {
        Files parts{
            {"word/_rels/document.xml.rels", "<R><Relationship Id='a' Target='a.txt'/></R>"},
            {"word/a.txt", "x"},
            {"word/document.xml", "<d>" + QByteArray("<altChunk id='a'/>").repeated(500).toStdString() + "</d>"}};
        const QString text = shown(zipped(parts));
        QVERIFY(text.count("x\n") < 101 && text.endsWith("{unknown-part}"));
    }

    void everyWordThatIsShownStaysWholeAndInOrder() {
        std::mt19937 random(6);
        const std::array blocks{"p", "div", "li", "h2", "blockquote", "dd"};
        for (int round = 0; round < 200; ++round) {
            std::string html = "<body>";
            std::string rtf = "{\\rtf1 ";
            std::string word = "<d>";
            QStringList expected;
            for (int block = 0; block < 6; ++block) {
                const std::string shownWord = "w" + std::to_string(random() % 1000);
                const std::string tag = blocks[random() % blocks.size()];
                const std::size_t cut = 1 + random() % (shownWord.size() - 1);
                const std::string first = shownWord.substr(0, cut);
                const std::string rest = shownWord.substr(cut);
                html += Message("<%1>%2<del>9</del><b>%3</b></%1>", tag, first, rest).text();
                rtf += Message(R"(%1{\strike 9}{\b %2}\par )", first, rest).text();
                word +=
                    Message("<p><r><t>%1</t></r><r><rPr><strike/></rPr><t>9</t></r><r><t>%2</t></r></p>", first, rest)
                        .text();
                expected << QString::fromStdString(shownWord);
            }
            expected << "{struck-text}";
            for (const std::string& file : {html, rtf + "}", zipped({{"word/document.xml", word + "</d>"}})}) {
                QCOMPARE(shown(file).remove("- ").split(QRegularExpression("\\s+")), expected);
            }
        }
    }

    void aWorkbookRepeatsMergedCellsAndKeepsLongStrings() {
        const std::string longNote(5000, 'a');
        Files parts = workbookParts();
        parts["xl/styles.xml"] =
            "<s><fonts><font/><font><strike/></font></fonts><cellXfs><xf fontId='0'/><xf fontId='1'/></cellXfs></s>";
        parts["xl/sharedStrings.xml"] =
            "<sst><si><t>BHC</t></si><si><t>Summary</t></si><si><t>" + longNote +
            "</t></si><si><r><t>Take 5</t></r><r><rPr><strike val='0'/></rPr><t>2</t></r></si></sst>";
        parts["xl/2.xml"] = "<w><sheetData><row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"
                            "<row><c t='s'><v>2</v></c><c t='s'><v>3</v></c></row>"
                            "<row><c r='B3' t='s' s='1'><v>3</v></c></row></sheetData><mergeCell ref='A2:A3'/></w>";
        const auto records = read({{"f", zipped(parts)}}).records;
        QCOMPARE(records.at(0).document, (Document{"f-1", longNote, "Take 52"}));
        QCOMPARE(records.at(1).document.source, longNote);
        QCOMPARE(records.at(1).document.summary, "2");
    }
};

QTEST_GUILESS_MAIN(DocumentsTest)
#include "documents_test.moc"
