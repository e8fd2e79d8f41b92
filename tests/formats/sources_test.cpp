#include "core/evaluation/splits.h"
#include "core/formats/native_format.h"
#include "core/formats/note_dates.h"
#include "core/formats/sources.h"
#include "tests/formats/samples.h"
#include "tests/formats/shown.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

Document readOne(const Files& files, const ReadOptions& options = {}) {
    return read(files, options).records.at(0).document;
}

QString captionsOf(const Document& pair) {
    QStringList captions;
    for (const SourcePart& part : pair.sourceParts) {
        captions << QString::fromStdString(part.caption());
    }
    return captions.join("; ");
}

std::string fhirNote(const std::string& id, const std::string& more, const char* text) {
    return marked("{'resource': {'resourceType': 'DocumentReference', 'id': '" + id +
                  "', 'subject': {'reference': 'urn:uuid:1'}, " + more + ", 'content': [{'attachment': {'data': '" +
                  QByteArray(text).toBase64().toStdString() + "'}}]}}");
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void datesAreFoundAsWardsWriteThem() {
        QCOMPARE(findDate("DOB: 03/02/1949. BP 120/80, Hb 7.1. Seen 4th December 2026 09:30."),
                 "4th December 2026 09:30");
        QCOMPARE(findDate("progress_20261204"), "20261204");
        QCOMPARE(findDate("Note of Dec. 4, 2026"), "Dec. 4, 2026");
        QCOMPARE(findDate("Dose 2 decreased; 5 markers"), "");
    }

    void datesAreOrderedOnlyIfThatIsCertain() {
        using Dates = std::vector<std::string>;
        const std::vector<std::size_t> swapped{1, 0};
        QCOMPARE(orderOfDates(Dates{"02 Jan", "30 Dec"}), swapped);
        QCOMPARE(orderOfDates(Dates{"2026-12-04T14:00:00Z", "4 Dec 2026 09:30"}), swapped);
        QCOMPARE(orderOfDates(Dates{"01/04/2026", "30/03/2026"}), swapped);
        QVERIFY(!orderOfDates(Dates{"03/04/2026", "04/03/2026"}));
        QVERIFY(!orderOfDates(Dates{"day 2", "04 Dec"}));
    }

    void aListIsJoinedByDateAndExportsAgain() {
        std::mt19937 random(7);
        for (int round = 0; round < 100; ++round) {
            const std::string early = "a" + awkwardText(random, 9);
            const std::string late = awkwardText(random, 9) + "b";
            Document pair{.id = "p", .summary = "c", .importNotes = {{ImportNote::Kind::ScannedPage, "2", "Ward"}}};
            setSources(pair, {{"Ward", "2026-12-04", late}, {"Empty", "", " "}, {"Admission", "2026-12-02", early}});
            QCOMPARE(pair.sourceTexts(),
                     (std::vector<std::string_view>{joined({{.text = early}, {.text = late}}), early, late}));
            QCOMPARE(pair.captionAt(pair.sourceParts[1].span.start), "Ward, 2026-12-04");
            QCOMPARE(readOne({{"f", toNativeLine(pair, nullptr)}}), pair);
        }
    }

    void aKeyOfTheUsersOwnStaysMetadata() {
        const Document pair = readOne({{"f", marked("{'text': 'a', 'summary': 'b', 'sources': ['PubMed']}")}});
        QCOMPARE(pair, (Document{.id = "f-1", .source = "a", .summary = "b", .metadata = R"({"sources":["PubMed"]})"}));
    }

    void severalColumnsOrKeysAreSeveralSources() {
        const ReadOptions options{.columns = {{Role::Source, "Admission"}}, .moreSources = {"Ward"}};
        for (const char* file : {"Admission,Ward,Summary\na,b,c", "{'Admission': 'a', 'Ward': 'b', 'summary': 'c'}"}) {
            const Document pair = readOne({{"f", marked(file)}}, options);
            QCOMPARE(pair.source + pair.metadata, "a\n\nb{}");
            QCOMPARE(captionsOf(pair), "Admission; Ward");
        }
    }

    void eachPatientsFolderIsAPair() {
        const auto records = read({{"f/12/Letter.txt", "c"},
                                   {"f/12/2026-12-04 ward.txt", "b"},
                                   {"f/12/Referral letter.txt", "2 Dec 2026: a"},
                                   {"f/12/ecg.jpg", ""},
                                   {"f/12/scan.pdf", "%PDF-"},
                                   {"f/13/source.txt", "d"},
                                   {"f/13/summary.txt", "e"}})
                                 .records;
        QCOMPARE(records.at(0).document.id, "12");
        QCOMPARE(captionsOf(records[0].document), "Referral letter, 2 Dec 2026; 2026-12-04 ward");
        QCOMPARE(codesOf(records[0].document.importNotes), "unread-file unread-file");
        QCOMPARE(records.at(1).document, (Document{"13", "d", "e"}));
    }

    void anotherPatientsNoteIsNeverASource() {
        VERIFY_CONTAINS(errorOf([] { read({{"f/3_summary.txt", "a"}, {"f/4_source.txt", "b"}}); }),
                        "no file of the same name");
        VERIFY_CONTAINS(errorOf([] { read({{"f/ab_summary.txt", "a"}, {"f/cd_source.txt", "b"}}); }),
                        "no file of the same name");
        VERIFY_CONTAINS(
            errorOf([] { read({{"f/ab_summary.txt", "a"}, {"f/ab_note.txt", "b"}, {"f/cd_note.txt", "c"}}); }),
            "cd_note.txt: no file of the same name");
        QCOMPARE(read({{"f/summary.txt", note}, {"f/other.txt", note}}).records.size(), 2);
    }

    void aBundlesLetterHasTheNotesOfItsStay() {
        const std::string bundle =
            marked("{'resourceType': 'Bundle', 'link': [{'relation': 'next'}], 'entry': [{'fullUrl': 'urn:uuid:1', "
                   "'resource': {'resourceType': 'Patient', 'id': '7'}}, ") +
            fhirNote("letter", "'type': {'coding': [{'code': '18842-5'}]}", "Rest.") + "," +
            fhirNote("b", "'description': 'Ward', 'date': '2026-12-04'", "Better.") + "," +
            fhirNote("a", "'date': '2026-12-02'", "Gout.") + "," + fhirNote("old", "'status': 'superseded'", "Old.") +
            "," + fhirNote("other", "'context': {'encounter': [{'reference': 'Encounter/2'}]}", "Another stay.") + "]}";
        const Document pair = readOne({{"f", bundle}});
        QCOMPARE(pair.source + pair.summary + pair.group, "Gout.\n\nBetter.Rest.Patient/7");
        QCOMPARE(captionsOf(pair), "a, 2026-12-02; Ward, 2026-12-04");
        QCOMPARE(codesOf(pair.importNotes), "one-page");
    }

    void pairsThatShareAnySourceStayTogether() {
        std::array<Document, 4> pairs{Document{}, {}, {.source = "c"}, {.source = "d"}};
        setSources(pairs[0], {{.text = "a"}, {.text = "b"}});
        setSources(pairs[1], {{.text = "b"}, {.text = "c"}});
        const std::array<const Document*, 4> all{pairs.data(), &pairs[1], &pairs[2], &pairs[3]};
        const std::vector<int> groups = groupDocuments(all);
        QVERIFY(groups[0] == groups[1] && groups[1] == groups[2] && groups[2] != groups[3]);
    }

    void proseIsNoHeadingAndNoHeadingCutsTheInstructions() {
        const Document pair =
            readOne({{"f", "HOSPITAL COURSE\nShe was given her\ndischarge instructions.\nShe left.\n\n"
                           "Discharge Instructions:\nRest.\nFollow-up:\nGP.\nMedicines:\nAspirin."}});
        QCOMPARE(pair.source, "She was given her\ndischarge instructions.\nShe left.");
        QCOMPARE(pair.summary, "Rest.\nFollow-up:\nGP.\nMedicines:\nAspirin.");
        QVERIFY(pair.importNotes.empty());
        VERIFY_CONTAINS(errorOf([] { read({{"f", std::string(note) + note}}); }), "several discharge notes");
    }

    void unclearSectionsCanBeMarked() {
        const Files files{{"f", R"({\rtf1 Story\par Gout.\par Discharge Diagnosis:\par Gout\par For you:\par Rest.})"}};
        std::vector<std::string> offered;
        const auto offer = [&](std::vector<std::string> lines) { offered = std::move(lines); };
        VERIFY_CONTAINS(errorOf([&] { read(files, {.onUnclearNote = offer}); }), "--source-heading");
        QCOMPARE(std::ranges::count(offered, "For you"), 1);
        QCOMPARE(readOne(files, {.sourceHeading = "Story", .summaryHeading = "For you"}),
                 (Document{"f", "Gout.\nDischarge Diagnosis:\nGout", "Rest."}));
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "sources_test.moc"
