#include "core/facts/comparison.h"
#include "core/formats/reader.h"
#include "core/formats/tool_formats.h"
#include "core/lexicon/lexicon.h"
#include "core/text/offsets.h"
#include "tests/formats/shown.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr const char* course =
    "Admitted with pneumonia. Treated with ceftriaxone, then amoxicillin 500 mg three times daily for 5 days.";
constexpr const char* advice = "You had pneumonia. Take amoxicillin 500 mg three times a day for 5 days.";
constexpr const char* cellulitis = "Admitted with cellulitis of the left leg and given cefazolin.";
constexpr const char* cephalexin = "You had a skin infection. Take cephalexin for 5 days.";

/// The words and the type of each label; "unread" if the pair is not labelled.
QString labelsOf(const Document& pair) {
    QStringList labels;
    for (const Label& label : pair.labels.value_or(std::vector<Label>())) {
        labels << QString::fromStdString(std::string(TextOffsets(pair.summary).slice(label.span)) + " " + label.type);
    }
    return pair.labels ? labels.join("; ").replace("medication_unsupported", "M") : "unread";
}

} // namespace

/// The files of tests/cases, each of which stands for a kind of fault.
class CasesTest : public QObject {
    Q_OBJECT

    QString warnings_;

    std::vector<Document> pairsIn(const std::string& name, const ReadOptions& options = {}) {
        warnings_.clear();
        const Job job{.onWarning = [this](const Message& warning) { warnings_ += warning.text().c_str(); }};
        std::vector<Document> pairs;
        for (Record& record : readPairs(repositoryFile("tests/cases/" + name), options, job).records) {
            pairs.push_back(std::move(record.document));
        }
        return pairs;
    }

    QStringList labelsIn(const std::string& name, const ReadOptions& options = {}) {
        QStringList labels;
        std::ranges::transform(pairsIn(name, options), std::back_inserter(labels), labelsOf);
        return labels;
    }

private slots:
    void everyFormatGivesTheUsualPair_data() {
        QTest::addColumn<int>("count");
        for (const char* name : {"05-note-markdown", "05-note-run-on", "06-note-alone.txt", "06-note-hospital-course",
                                 "06-notes-one-column.csv", "08-fhir-html-note.json", "13-note.rtf",
                                 "13-fhir-rtf-note.json", "13-mdm.hl7"}) {
            QTest::newRow(name) << 1;
        }
        QTest::newRow("13-markup-in-cells.csv") << 2;
        QTest::newRow("13-folder-mixed") << 3;
    }

    void everyFormatGivesTheUsualPair() {
        QFETCH(int, count);
        const std::vector<Document> pairs = pairsIn(QTest::currentDataTag());
        QCOMPARE(pairs.size(), count);
        for (const Document& pair : pairs) {
            QCOMPARE(pair.source, course);
            QCOMPARE(pair.summary, advice);
        }
    }

    void aMissingSourceRaisesItsAlert() {
        for (const char* name : {"01-no-source.csv", "01-fhir-course-without-text.json", "07-fhir-titles-only.json"}) {
            for (const Document& pair : pairsIn(name)) {
                QVERIFY2(findAlerts(pair.source, pair.summary).has(Alert::NoSource), name);
            }
        }
    }

    void excelsCellsAreWhatExcelShows() {
        const QString error = errorOf([&] { pairsIn("02-excel-error-cell.xlsx"); });
        QVERIFY2(error.contains("cell C2 holds an error") && error.contains("cell B3"), qPrintable(error));
        const std::vector<Document> pairs = pairsIn("22-excel-cells.xlsx", {.skipBad = true});
        QVERIFY(warnings_.contains("cell B2 holds an error") && warnings_.contains("cell B3 holds a formula"));
        QCOMPARE(pairs.at(0).source, "Warfarin 2 mg.");
        QCOMPARE(codesOf(pairs.at(1).importNotes), "hidden-row");
        VERIFY_CONTAINS(QString::fromStdString(pairs.at(2).source), "µ");
        pairsIn("02-excel-cut-cell.xlsx");
        VERIFY_CONTAINS(warnings_, "32,767 characters");
    }

    void wordsDocumentsAreWhatWordShows() {
        const std::vector<Document> symbols = pairsIn("03-docx-symbol");
        QCOMPARE(symbols.at(0).summary, "Take levothyroxine 50 µg daily. Call us if your temperature is ≥ 38 °C.");
        QCOMPARE(symbols.at(1).summary, "Take levothyroxine 50 µg daily.");
        QCOMPARE(pairsIn("04-docx-struck").at(0).summary, "Take apixaban 5 mg twice a day.");
        QVERIFY(warnings_.contains("Summary: Struck") && warnings_.contains("Summary: Hidden"));
        QCOMPARE(pairsIn("04-docx-superscript").at(0).source, "Platelets fell to 45 x 10⁹/L.");
        const std::vector<Document> parts = pairsIn("16-docx-parts");
        QCOMPARE(parts.at(0).source, "☐ Continue warfarin ☒ Stop warfarin\nSide: left knee.");
        QCOMPARE(parts.at(1).source, "Course:\nTreated with ceftriaxone for pneumonia.");
        QCOMPARE(parts.at(2).source, "Allergy: sulfa\nGiven amoxicillin. [1]\n[1] Stopped after a rash.");
        QCOMPARE(parts.at(3).source, "Take 10 mg daily.\nWard 4\nAspirin | 81 mg");
    }

    void wholeNotesAreCutAtTheirHeadings() {
        const std::vector<Document> cut = pairsIn("05-note-cut-short");
        QVERIFY(cut.at(0).summary.ends_with("Take warfarin 10 mg every day.\n\nCall us if you have a fever."));
        QVERIFY(cut.at(1).source.ends_with("apixaban 5 mg twice daily was started."));
        pairsIn("05-note-run-on");
        VERIFY_CONTAINS(warnings_, "Left out: discharge diagnoses, condition on discharge, follow up");
        const Document oneLine = pairsIn("06-notes-one-line.csv", {{{Role::Source, "transcription"}}}).at(0);
        QCOMPARE(oneLine.source + oneLine.summary, std::string(course) + advice);
        const std::vector<Document> mimic = pairsIn("17-mimic-redacted-headings.csv");
        QCOMPARE(mimic.size(), 6);
        for (const Document& pair : mimic) {
            QCOMPARE(pair.source + pair.summary, std::string(cellulitis) + cephalexin);
        }
    }

    void fhirKeepsItsSignsItsStatusAndItsPatient() {
        const Document signs = pairsIn("08-fhir-entities.json").at(0);
        QCOMPARE(signs.source, "Metoprolol halved to 12.5 mg. Platelets 45 × 10⁹/L.");
        QCOMPARE(signs.summary, "Take ½ tablet of metoprolol. Call if fever ≥ 38°C.");
        const std::vector<Document> kept = pairsIn("09-fhir-withdrawn.json");
        QCOMPARE(kept.size(), 2);
        QCOMPARE(kept[0].id + kept[0].metadata, R"(old{"status":"superseded"})");
        VERIFY_CONTAINS(warnings_, "entered in error");
        for (const auto& [name, count] : {std::pair{"21-fhir-one-patient.ndjson", 3}, {"21-fhir-bulk.ndjson", 4}}) {
            QCOMPARE(std::ranges::count(pairsIn(name), "Patient/1", &Document::group), count);
        }
    }

    void cdaAndPdfGiveAPairEach() {
        const Document cda = pairsIn("12-ccda.xml").at(0);
        QCOMPARE(cda.source, course);
        QCOMPARE(cda.summary, "- You had pneumonia.\n- Take amoxicillin 500 mg three times a day for 5 days.");
        const Document pdf = pairsIn("34-pdf").at(0);
        VERIFY_CONTAINS(QString::fromStdString(pdf.source),
                        "Apixaban STOPPED, do not restart until GI review in 4 weeks.");
        VERIFY_CONTAINS(QString::fromStdString(pdf.summary), "- Digoxin 1.25 mg daily.\n");
    }

    void everyToolsSpanKeepsItsPlaceAndType() {
        for (const char* name :
             {"10-brat-crlf", "10-doccano-crlf.jsonl", "10-ls-crlf.json", "10-medtator-crlf.xml", "11-ls-export.csv",
              "11-ls-min.json", "x-doccano-1.5.jsonl", "x-doccano-labels.jsonl", "11-ls-evidence-in-source.json"}) {
            QCOMPARE(name + labelsIn(name).join('/'), name + QString("warfarin M"));
        }
        VERIFY_CONTAINS(warnings_, "outside the summary was passed over");
        QCOMPARE(labelsIn("11-ls-no-labels-key.json"), QStringList("warfarin "));
        QCOMPARE(labelsIn("18-ls-line-break.json"),
                 QStringList({"cephalexin M", "oral\ncephalexin M", "oral  cephalexin M", ""}));
        QCOMPARE(labelsIn("18-ls-other-results.json"), QStringList({"cephalexin M", "", "cephalexin M"}));
        QCOMPARE(labelsIn("19-medtator-letter-case.xml"), QStringList("Aspirin M; aspirin M"));
    }

    void unreadDocumentsAreCleanOnlyIfThatIsSaid() {
        for (const char* name : {"20-brat-unread", "20-doccano-unread.jsonl"}) {
            QCOMPARE(labelsIn(name).last(), "unread");
            VERIFY_CONTAINS(warnings_, "count as unread: 1");
            QCOMPARE(labelsIn(name, {.emptyLabels = EmptyLabels::Clean}).last(), "");
            VERIFY_CONTAINS(warnings_, "count as read and clean: 1");
            VERIFY_CONTAINS(errorOf([&] { pairsIn(name, {.emptyLabels = EmptyLabels::Ask}); }), "unread or clean");
        }
    }

    void tablesOfOtherToolsAreReadOrExplained() {
        VERIFY_CONTAINS(errorOf([&] { pairsIn("14-repeated-ids.csv"); }), R"("ID", "Dialogue", "Automatic Summary")");
        const auto repeated =
            pairsIn("14-repeated-ids.csv", {{{Role::Source, "Dialogue"}, {Role::Summary, "Automatic Summary"}}});
        QCOMPARE(repeated.at(0).id + "/" + repeated.at(1).id, "1/1 (2)");
        for (const char* name : {"15-ragas.csv", "15-ragas.jsonl"}) {
            const Document pair =
                pairsIn(name, {{{Role::Source, "retrieved_contexts"}, {Role::Summary, "response"}}}).at(0);
            QCOMPARE(pair.source,
                     "Admitted with pneumonia.\nTreated with ceftriaxone.\n\nHome on amoxicillin for 5 days.");
            QCOMPARE(pair.sourceParts.size(), 2);
        }
        pairsIn("13-markup-in-cells.csv");
        QVERIFY(warnings_.contains("held RTF") && warnings_.contains("held HTML"));
        VERIFY_CONTAINS(errorOf([&] { pairsIn("x-fenced.jsonl"); }), "code fence");
    }

    void bioCCountsCharacters() {
        VERIFY_CONTAINS(QString::fromStdString(toBioCDocument(pairsIn("x-bioc-export-emoji.jsonl").at(0))),
                        R"(<location offset="32" length="8"/>)");
    }

    void aWardsFolderIsOneLetterWithThreeSources() {
        const std::vector<Document> pairs = pairsIn("33-ward-folder");
        QCOMPARE(pairs.size(), 1);
        const Document& pair = pairs[0];
        QCOMPARE(pair.sourceParts.size(), 3);
        QCOMPARE(pair.sourceParts[2].caption(), "Medication list, 07 Dec");
        const Comparison found = compareFacts(pair.source, pair.summary, Lexicon::builtIn());
        QStringList wrong;
        for (const auto& conflict : found.conflicts) {
            wrong << QString::fromUtf8(TextOffsets(pair.summary).slice(conflict.span));
        }
        QCOMPARE(wrong, QStringList({"Allergies: none known", "no follow-up", "Warfarin | 5 mg | daily | Continue",
                                     "1000 mg", "Lisinopril | 20 mg | daily | Continue", "100 units", "25 mg"}));
        QCOMPARE(found.omissions.size(), 1);
        QVERIFY(TextOffsets(pair.source).slice(found.omissions[0].span).starts_with("Amlodipine"));
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "cases_test.moc"
