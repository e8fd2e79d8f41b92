#include "core/evaluation/word_flags.h"
#include "core/review/agreement.h"
#include "core/text/edits.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

class ReviewTest : public QObject {
    Q_OBJECT

    /// Of ASCII text.
    static Span spanOf(std::string_view text, std::string_view part) {
        const auto start = static_cast<int>(text.find(part));
        return {start, start + static_cast<int>(part.size())};
    }

    /// One letter a word of "a b c ...": confirmed, elsewhere, unsure, dismissed, or a dot for nothing.
    static Review reviewOf(const std::string& reviewer, std::string_view verdicts) {
        Review review{reviewer, ReviewStatus::SignedOff};
        for (int word = 0; word < verdicts.size(); ++word) {
            if (const auto verdict = std::string_view(" cdeu").find(verdicts[word]); verdict != std::string::npos) {
                review.put({.span = {2 * word, 2 * word + 1},
                            .verdict = static_cast<Verdict>(verdict),
                            .id = std::to_string(word),
                            .reviewer = reviewer});
            }
        }
        return review;
    }

private slots:
    void spansFollowEditsThereAndBack() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const std::string text = awkwardText(random, 30);
            const TextOffsets before(text);
            const auto anySpan = [&] {
                const int start = static_cast<int>(random() % before.size());
                return Span{start, std::min(before.size(), start + 1 + static_cast<int>(random() % 6))};
            };
            std::vector<Replacement> replacements(4);
            for (Replacement& each : replacements) {
                each = {anySpan(), awkwardText(random, static_cast<int>(random() % 3))};
            }
            const EditedText edited = applyReplacements(text, replacements);
            const TextOffsets after(edited.text);
            QCOMPARE(inverted(inverted(edited.edits)), edited.edits);
            const Span span = anySpan();
            const Span moved = afterEdits(span, edited.edits);
            QVERIFY(moved.start >= 0 && moved.start <= moved.end && moved.end <= after.size());
            if (!isEdited(span, edited.edits)) {
                QCOMPARE(after.slice(moved), before.slice(span));
                QCOMPARE(afterEdits(moved, inverted(edited.edits)), span);
            }
        }
    }

    void removedWordsTakeASpaceWithThem() {
        const std::string text = "Take it twice daily, then rest.";
        QCOMPARE(applyReplacements(text, {{spanOf(text, "twice"), ""}}).text, "Take it daily, then rest.");
        QCOMPARE(applyReplacements(text, {{spanOf(text, "twice daily"), ""}, {spanOf(text, "Take"), ""}}).text,
                 "it, then rest.");
    }

    void aFlagCurveCountsAsTheFlagsDo() {
        std::mt19937 random(2);
        for (int round = 0; round < 100; ++round) {
            const std::string text = awkwardText(random, 60);
            std::vector<Token> tokens;
            std::vector<float> scores;
            for (int at = 0; at < TextOffsets(text).size(); ++at) {
                tokens.push_back({0, {at, at + 1}});
                scores.push_back(static_cast<float>(random() % 5 * (random() % 2)) / 4);
            }
            const WordFlags flags(text, tokens, scores, {});
            float mean = 0;
            for (const float threshold : {0.25F, 0.5F, 0.75F, 1.0F}) {
                QCOMPARE(flags.curve().countAt(threshold), flags.at(threshold).size());
                mean += static_cast<float>(flags.at(threshold).size()) / 4;
            }
            QCOMPARE(flags.curve().risk(), mean);
        }
    }

    void aFlagStaysOpenWhileAWordOfItIsUndecided() {
        const std::vector<Span> words = splitWords("a b c d");
        const std::vector<Flag> flag{{{0, 3}}};
        QCOMPARE(withFlags({{.span = {0, 1}}}, flag, words).size(), 2);
        QCOMPARE(withFlags({{.span = {0, 1}}, {.span = {2, 5}}}, flag, words).size(), 2);
        QCOMPARE(withFlags({{.span = {4, 5}, .flagged = {0, 3}}}, flag, words).size(), 1);
    }

    void agreementMatchesKrippendorffsBinaryExample() {
        ReviewerAgreement agreement;
        agreement.add("a b c d e f g h i j k", std::array{reviewOf("A", ".c.d....c.u"), reviewOf("B", "cec..c....c")});
        QCOMPARE(agreement.words(), 10);
        QCOMPARE(*agreement.alpha(), 1 - 19.0 * 4 / (14 * 6));
        QCOMPARE(*agreement.wordF1(), 1.0 / 3);

        ReviewerAgreement silent;
        silent.add("a b", std::array{reviewOf("A", ".d"), reviewOf("B", "..")});
        QVERIFY(!silent.alpha() && !silent.wordF1());
    }

    void onlyTheSameVerdictFromEveryoneIsAgreed() {
        std::vector<Verdict> verdicts;
        std::ranges::transform(reconcile(std::array{reviewOf("A", "ccdc"), reviewOf("B", "ce.d")}),
                               std::back_inserter(verdicts), &Finding::verdict);
        QCOMPARE(verdicts, (std::vector{Verdict::Confirmed, Verdict::Open, Verdict::Open}));
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
