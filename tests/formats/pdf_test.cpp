#include "tests/formats/shown.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// In Helvetica of 10 points, `down` from the top of the page.
std::string textAt(int left, int down, const std::string& words) {
    return Message("BT /F 10 Tf %1 %2 Td (%3) Tj ET\n", left, 842 - down, words).text();
}

/// Without a table of its objects, which poppler rebuilds.
std::string pdfOf(const std::vector<std::string>& pages) {
    std::string kids;
    std::string objects;
    for (int number = 10; const std::string& page : pages) {
        kids += std::to_string(number) + " 0 R ";
        objects += Message("%1 0 obj <</Type/Page/Parent 2 0 R/Contents %2 0 R>> endobj\n"
                           "%2 0 obj <</Length %3>> stream\n%4\nendstream endobj\n",
                           number, number + 1, page.size(), page)
                       .text();
        number += 2;
    }
    return Message("%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
                   "2 0 obj <</Type/Pages/MediaBox[0 0 595 842]/Kids[%1]/Count %2/Resources<</Font<</F "
                   "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n%3trailer <</Root 1 0 R>>\n",
                   kids, pages.size(), objects)
        .text();
}

constexpr const char* picture = "q 595 0 0 842 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID 80F0> EI Q\n";

} // namespace

class PdfTest : public QObject {
    Q_OBJECT

private slots:
    void columnsAreReadOneAfterTheOther() {
        QCOMPARE(shown(pdfOf({textAt(50, 150, "Plan") + textAt(50, 200, "Take the warfarin every night at the same") +
                              textAt(320, 200, "Stop the aspirin today and do not start") +
                              textAt(50, 212, "time and keep a list of the doses.") +
                              textAt(320, 212, "it again until we say so.")})),
                 "Plan\nTake the warfarin every night at the same time and keep a list of the doses.\n"
                 "Stop the aspirin today and do not start it again until we say so.");
    }

    void aTableWithoutRulesKeepsItsRows() {
        QCOMPARE(shown(pdfOf({textAt(50, 200, "Warfarin") + textAt(150, 200, "5 mg") + textAt(250, 200, "Stop before") +
                              textAt(250, 212, "the operation") + textAt(50, 224, "Aspirin") +
                              textAt(250, 224, "Continue") + textAt(50, 236, "Thanks")})),
                 "Warfarin | 5 mg | Stop before the operation\nAspirin |  | Continue\nThanks");
    }

    void runningHeadersStandOnceAndSplitNoSentence() {
        const auto page = [](const std::string& number, const std::string& words) {
            return textAt(50, 40, "Allergy: sulfa") + textAt(50, 400, words) +
                   textAt(50, 800, "Page " + number + " of 2");
        };
        QCOMPARE(shown(pdfOf({page("1", "Do not"), page("2", "take warfarin.")})),
                 "Allergy: sulfa\nDo not take warfarin.");
    }

    void aNumberAtTheFootOfTheBodyIsNoPageNumber() {
        QCOMPARE(shown(pdfOf({textAt(50, 735, "Units:") + textAt(50, 747, "12") + textAt(300, 800, "1")})),
                 "Units:\n12");
    }

    void whatCannotBeSeenStaysOut() {
        const std::string seen = textAt(50, 200, "Rest.");
        const std::string unseen = textAt(50, 212, "Secret");
        for (const std::string& hidden : {"1 g " + unseen, "3 Tr " + unseen, unseen + "45 625 60 14 re f"}) {
            QCOMPARE(shown(pdfOf({seen + hidden})), "Rest. {hidden-text}");
        }
        QCOMPARE(shown(pdfOf({seen + "45 625 60 14 re f 1 g " + unseen})), "Rest.\nSecret");
        QCOMPARE(shown(pdfOf({seen + "1 1 0 rg 45 625 60 14 re f 0 g " + unseen})), "Rest.\nSecret");
    }

    void whatWasNotReadIsSaid() {
        const std::string words = textAt(50, 200, "Rest.");
        QCOMPARE(shown(pdfOf({words, picture})), "Rest. {scanned-page}");
        QCOMPARE(shown(pdfOf({picture + ("3 Tr " + words)})), "Rest. {picture recognised-text}");
        VERIFY_CONTAINS(shown(pdfOf({textAt(500, 200, "Take it every day for five days")})), "{unread-text}");
    }

    void aScanAndALockedFileAreRefusedByName() {
        VERIFY_CONTAINS(errorOf([] { shown(pdfOf({picture})); }), "as a scan has");
        VERIFY_CONTAINS(errorOf([] { shown(readFile(repositoryFile("tests/formats/saved/locked.pdf"))); }), "password");
        VERIFY_CONTAINS(errorOf([] { shown("%PDF-1.4\nnothing"); }), "damaged");
        VERIFY_CONTAINS(errorOf([] { shown(pdfOf(std::vector(301, textAt(50, 50, "a")))); }), "limit of 300 pages");
    }
};

QTEST_GUILESS_MAIN(PdfTest)
#include "pdf_test.moc"
