#include "core/engine/omissions.h"
#include "core/engine/passages.h"
#include "core/engine/reasons.h"
#include "core/evaluation/word_flags.h"
#include "core/review/agreement.h"
#include "core/text/edits.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "tests/support/support.h"

#include <QRegularExpression>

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

    void passagesAreFoundByWordsOrByAttention() {
        const std::string source =
            "Admitted with fever and a cough. Chest film showed PNA on the left. Lasix was raised to 40 mg daily. "
            "Walked well with a cane on the ward. Went home on Monday with his wife.";
        const std::string summary = "Take your water pill, 80 mg each day. Zebras graze.";
        const auto first = [&](const char* words, std::vector<AttentionLink> attention = {}) {
            const auto found =
                PassageFinder(source, summary, Lexicon::builtIn(), std::move(attention)).find(spanOf(summary, words));
            return found.empty() ? "" : TextOffsets(source).slice(found.front().span);
        };
        QCOMPARE(first("80"), "Lasix was raised to 40 mg daily.");
        QCOMPARE(first("Zebras"), "");
        QCOMPARE(first("Zebras", {{spanOf(summary, "Zebras"), spanOf(source, "cane"), 0.3F}}),
                 "Walked well with a cane on the ward.");
    }

    void omissions_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("listed");
        QTest::newRow("started and stopped")
            << "Started apixaban. Home aspirin was stopped." << "Rest." << "Started apixaban;Stopped or held aspirin;";
        QTest::newRow("a brand") << "Started apixaban." << "Take Eliquis." << "";
        QTest::newRow("a lay class") << "Lasix was increased." << "Take your water pill." << "";
        QTest::newRow("another of the class") << "Started apixaban." << "Take warfarin." << "Started apixaban;";
        QTest::newRow("only given") << "Got morphine in the ED." << "Rest." << "";
        QTest::newRow("not started") << "Heparin was not started." << "Rest." << "";
        QTest::newRow("another clause") << "Told to stop it, can use APAP." << "Rest." << "";
        QTest::newRow("once") << "Held metformin. Resumed metformin." << "Rest." << "Stopped or held metformin;";
        QTest::newRow("a service") << "F/u with cardiology." << "Rest." << "Follow-up cardiology;";
        QTest::newRow("its lay name") << "F/u with cardiology." << "See the heart doctor." << "";
        QTest::newRow("a test") << "Colonoscopy in 6 wk. Had a CT today." << "Rest." << "Follow-up Colonoscopy;";
    }

    void omissions() {
        QFETCH(QString, source);
        QFETCH(QString, summary);
        QString found;
        for (const Omission& each : findOmissions(source.toStdString(), summary.toStdString(), Lexicon::builtIn())) {
            found +=
                QString::fromStdString(each.title().text()) + " " + source.mid(each.term.start, each.term.size()) + ";";
        }
        QTEST(found, "listed");
    }

    void aReasonNeedsBothItsShapAndItsValue() {
        const auto reason = [](std::vector<Explanation::Contribution> contributions) {
            std::string text;
            for (const Reason& each :
                 reasonsFor(std::array{ExplainedWord{{5, 7}, {.contributions = std::move(contributions)}}})) {
                text += each.text("Take 80 mg");
            }
            return QString::fromStdString(text);
        };
        QCOMPARE(reason({{"number_missing", 1, 0.8F}}), "The number “80” was not found in the note.");
        QCOMPARE(reason({{"number_missing", 0, 0.8F}}), "No one cause stands out.");
        QCOMPARE(reason({{"number_missing", 1, -0.8F}}), "No one cause stands out.");
        QVERIFY(reason({{"probe_all", 2, 3}, {"word_missing", 1, 0.5F}, {"pmi", -3, 0.2F}})
                    .contains(QRegularExpression("^“80” was not found in the note.To the language model[^.]*.$")));
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
