#include "core/evidence/encoder/premises.h"
#include "core/text/offsets.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

QStringList textsOf(std::string_view text, const std::vector<Span>& spans) {
    QStringList texts;
    for (const Span span : spans) {
        texts << QString::fromUtf8(TextOffsets(text).slice(span));
    }
    return texts;
}

constexpr std::string_view note =
    "She came in after a fall in her garden at home. Furosemide was doubled for the oedema. "
    "The wound on her shin was cleaned and dressed. Her son will collect her on Friday.";

std::vector<int> chosenFor(std::string_view sentence, int budget, std::vector<AttentionLink> attention = {}) {
    const PremiseChooser chooser(note, stretchesOf(note), {10, 10, 10, 10}, sentence, std::move(attention));
    return chooser.choose({0, static_cast<int>(sentence.size())}, budget);
}

} // namespace

class PremisesTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerStaysWithItsQuestionAndAHeadingWithItsLine() {
        const std::string text = "[doctor] have you had any fever or chills ?\n[patient] no .\n\nPLAN:\nReturn to the "
                                 "clinic in two weeks for review.";
        QCOMPARE(textsOf(text, stretchesOf(text)),
                 QStringList({"[doctor] have you had any fever or chills ?\n[patient] no .",
                              "PLAN:\nReturn to the clinic in two weeks for review."}));
    }

    void stretchesAreInOrderAndInsideTheText() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const std::string text = awkwardText(random, 200);
            int end = 0;
            for (const Span stretch : stretchesOf(text)) {
                QVERIFY(stretch.start >= end && !stretch.empty());
                end = stretch.end;
            }
            QCOMPARE_LE(end, TextOffsets(text).size());
        }
    }

    void eachPartOfASentenceGetsItsPassage() {
        QCOMPARE(chosenFor("Your son will collect you, and your Lasix went up.", 20), std::vector({1, 3}));
        QCOMPARE(chosenFor("Your son will collect you.", 1), std::vector({3}));
        QCOMPARE(chosenFor("Your son will collect you.", 40).size(), 4);
    }

    void attentionFindsWhatNoWordMatches() {
        const auto wound = static_cast<int>(note.find("wound"));
        QCOMPARE(chosenFor("Bandaging helped.", 10, {{{0, 9}, Anchor::inSource({wound, wound + 5}), 0.2F}}),
                 std::vector({2}));
    }
};

QTEST_GUILESS_MAIN(PremisesTest)
#include "premises_test.moc"
