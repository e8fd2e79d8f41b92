#include "core/detector/heads/heads.h"
#include "core/detector/heads/network_fit.h"
#include "core/document/error_types.h"
#include "core/evaluation/assessment.h"
#include "core/evaluation/token_labels.h"
#include "core/evaluation/twins.h"
#include "tests/support/support.h"

#include <numeric>

using namespace revprobe;
using namespace revprobe::test;

class AssessmentTest : public QObject {
    Q_OBJECT

    /// Twelve words, a token each, parted so that no flags join. The first three are errors.
    Document original_{
        .source = "one",
        .summary = "a; b; c; d; e; f; g; h; i; j; k; l",
        .labels = {{{{0, 1}, "time_unsupported"}, {{3, 4}, "name_unsupported"}, {{6, 7}, "patient's own"}}}};
    Document twin_{.source = "two", .summary = original_.summary, .labels = std::vector<Label>()};
    std::vector<Token> tokens_;

    ScoredPair scored(const Document& document, const TokenScores& scores) const {
        return {.document = {.content = document},
                .tokens = tokens_,
                .scores = scores.values,
                .types = scores.types,
                .labels = labelTokens(document, tokens_)};
    }

private slots:
    void initTestCase() {
        for (int word = 0; word < 12; ++word) {
            tokens_.push_back({0, {3 * word, 3 * word + 1}});
        }
    }

    void aTwinNeedsAnotherSourceAndCleanLabels() {
        Document copy = twin_;
        copy.source = original_.source;
        Document open = twin_;
        open.labels.reset();
        const std::array<const Document*, 4> documents{&twin_, &original_, &copy, &open};
        QCOMPARE(findTwins(documents), (std::vector<std::optional<std::size_t>>{1, {}, {}, {}}));
    }

    void aDetectorThatIgnoresTheSourceGetsAHalf() {
        TokenScores scores{std::vector(12, 0.1F)};
        scores.values[0] = 0.9F;
        QCOMPARE(twinAuroc(std::array{scored(original_, scores), scored(twin_, scores)}), 0.5);
        QCOMPARE(twinAuroc(std::array{scored(original_, scores), scored(twin_, {std::vector(12, 0.0F)})}), 1.0);
        QVERIFY(!twinAuroc(std::array{scored(original_, scores)}));
    }

    void errorsAndFlagsAreCountedByOverlap() {
        TokenScores scores{{0.9F, 0.7F, 0.5F, 0.8F, 0.6F, 0.1F, 0, 0, 0, 0, 0, 0},
                           std::vector(12 * errorTypes.size(), 0.0F)};
        for (std::size_t token = 0; token < 12; ++token) {
            scores.types[token * errorTypes.size() + *findErrorType("time_unsupported")] = 1;
        }
        const std::array pairs{scored(original_, scores), scored(twin_, scores)};
        const Assessment result = assess(pairs, std::array{NamedThreshold{"balanced", 0.65F}});
        QCOMPARE(result.tokens.documents, 1);
        const ThresholdResult& at = *result.at("balanced");
        QCOMPARE(at.tokens, (Confusion{2, 1, 1, 8}));
        QCOMPARE(at.errorsFound.value(), 2.0 / 3);
        QCOMPARE(at.flagsRight.value(), 2.0 / 3);
        QCOMPARE(at.foundByType.size(), 2);
        QCOMPARE(result.typeRight.value(), 0.5);
        QCOMPARE((std::array{result.foundWithin[0].part, result.foundWithin[1].part, result.foundWithin[2].part}),
                 (std::array<std::int64_t, 3>{1, 2, 3}));
    }

    void thresholdsTradePrecisionForRecall() {
        std::mt19937 random(2);
        std::vector<Scored> scores;
        for (int i = 0; i < 5000; ++i) {
            const float score = std::pow(static_cast<float>(random() % 1000) / 1000, 6.0F);
            scores.push_back({score, static_cast<float>(random() % 1000) / 1000 < score});
        }
        const auto thresholds = chooseThresholds(scores);
        const ThresholdSweep sweep(scores);
        QCOMPARE(thresholds[balancedThreshold].value, bestF1Threshold(scores));
        for (std::size_t i = 1; i < thresholds.size(); ++i) {
            QCOMPARE_LT(sweep.at(thresholds[i].value).precision(), sweep.at(thresholds[i - 1].value).precision());
            QCOMPARE_GT(sweep.at(thresholds[i].value).recall(), sweep.at(thresholds[i - 1].value).recall());
        }
    }

    void aProbeLearnsWhatNoLineSeparates_data() {
        QTest::addColumn<int>("outputs");
        QTest::newRow("yes or no") << 1;
        QTest::newRow("one of several") << 3;
    }

    void aProbeLearnsWhatNoLineSeparates() {
        QFETCH(int, outputs);
        std::mt19937 random(3);
        Samples samples{.width = 5, .steps = std::vector(5, 0.05F)};
        std::vector<int> rows(2000);
        std::iota(rows.begin(), rows.end(), 0);
        for (const int row : rows) {
            std::generate_n(std::back_inserter(samples.values), 5, [&] { return random() % 2 == 0 ? 40 : -40; });
            samples.targets.push_back(samples.values[row * 5] == samples.values[row * 5 + 1] ? 1 : 0);
            samples.weights.push_back(1);
        }
        const HeadRecipe recipe{.rate = 1e-2, .decay = 0.1};
        const auto fitted = [&] {
            NetworkFit fit(samples, rows, recipe, outputs, 1);
            for (int epoch = 0; epoch < recipe.epochs; ++epoch) {
                fit.runEpoch();
            }
            return fit.network();
        };
        const Network network = fitted();
        QCOMPARE(fitted().first, network.first);
        for (const auto [first, second] : {std::pair{2.0F, 2.0F}, {2, -2}, {-2, 2}, {-2, -2}}) {
            std::vector<float> sums(network.hidden);
            network.accumulate(std::array{first, second, 2.0F, -2.0F, 2.0F}, 0, sums);
            const std::vector<float> logOdds = network.finish(sums);
            QCOMPARE(outputs == 1 ? logOdds[0] > 0 : logOdds[1] > logOdds[0], first == second);
        }
    }

    void weightsThatDoNotFitTheirInputsAreRefused() {
        const Scales scales{{"", {{0, 0}, {1, 1}}}};
        Head head{"probe_all", {{}}, {2, 1, 1, {1, 1}, {1, 0}, {0}}};
        QVERIFY(!Heads({"a", "b"}, scales, {head}).identity().empty());
        head.network.first.pop_back();
        VERIFY_CONTAINS(errorOf([&] { Heads({"a", "b"}, scales, {head}); }), "do not fit");
    }
};

QTEST_GUILESS_MAIN(AssessmentTest)
#include "assessment_test.moc"
