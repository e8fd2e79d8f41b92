#include "core/evidence/wording/excerpt.h"
#include "core/text/offsets.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

std::string nursingNotes(int count) {
    std::string notes;
    for (int note = 0; note < count; ++note) {
        notes += "Slept through the night without complaint. Ate half of the breakfast tray. Call bell in reach.\n\n";
    }
    return notes;
}

} // namespace

class ExcerptTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteIsReadWhole() {
        const std::string note = nursingNotes(100) + "Café.";
        QCOMPARE(withOnlyExcerpt(note, "Nothing of the kind."), note);
    }

    void aSentenceGetsItsPassagesFromNotesFarApart() {
        const std::string chart = nursingNotes(300) + "Echocardiogram showed severe aortic stenosis.\n\n" +
                                  nursingNotes(1500) + "Furosemide was doubled to 80 mg.\n\n" + nursingNotes(300);
        const QString excerpt = QString::fromStdString(
            withOnlyExcerpt(chart, "You have severe aortic stenosis, and your Lasix is now 80 mg."));
        QCOMPARE(excerpt.indexOf("severe aortic stenosis"), chart.find("severe aortic stenosis"));
        QCOMPARE(excerpt.indexOf("Furosemide was doubled"), chart.find("Furosemide was doubled"));
        QCOMPARE_LT(excerpt.simplified().size(), 4'500);
    }

    void aLoneWordAmongOtherThingsDoesNotSupportASentence() {
        const std::string chart = nursingNotes(200) + "Her neighbour brought a leaflet on gout to read.\n\n" +
                                  nursingNotes(200) + "Admitted with cellulitis and given flucloxacillin.";
        const std::string excerpt = withOnlyExcerpt(chart, "You had cellulitis and gout, and took flucloxacillin.");
        QVERIFY(excerpt.ends_with("given flucloxacillin.") && excerpt.find("gout") == std::string::npos);
    }

    void whatIsCopiedFromNoteToNoteIsReadInTheLast() {
        std::string chart;
        for (int day = 0; day < 250; ++day) {
            chart += nursingNotes(1) + "Cellulitis, on flucloxacillin.\n\n";
        }
        const std::string excerpt = withOnlyExcerpt(chart, "You had cellulitis and took flucloxacillin.");
        QCOMPARE(excerpt.rfind("Cellulitis"), chart.rfind("Cellulitis"));
    }

    void aSummaryOfSomethingElseStillGetsAPassage() {
        const std::vector<Span> excerpt = excerptOf(nursingNotes(400), "Xylophone.");
        QCOMPARE(excerpt.size(), 1);
        QVERIFY(!excerpt.front().empty());
    }

    void offsetsHoldInAnyText() {
        std::mt19937 random(1);
        for (int round = 0; round < 10; ++round) {
            std::string chart;
            while (chart.size() < 3 * static_cast<std::size_t>(longestWholeSource)) {
                chart += awkwardText(random, 200);
            }
            const std::string summary = awkwardText(random, 200);
            const std::string excerpt = withOnlyExcerpt(chart, summary);
            const TextOffsets whole(chart);
            const TextOffsets kept(excerpt);
            QCOMPARE(kept.size(), whole.size());
            int end = -1;
            for (const Span stretch : excerptOf(chart, summary)) {
                QCOMPARE_GT(stretch.start, end);
                QCOMPARE(kept.slice(stretch), whole.slice(stretch));
                end = stretch.end;
            }
        }
    }
};

QTEST_GUILESS_MAIN(ExcerptTest)
#include "excerpt_test.moc"
