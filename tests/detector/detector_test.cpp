#include "core/base/digest.h"
#include "core/detector/detector_file.h"
#include "core/detector/training.h"
#include "core/engine/token_explainer.h"
#include "core/research/classifier_run.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// Two identical summaries a source. `signal` shifts the labelled tokens' `pmi`; `noise` says nothing.
struct Corpus {
    std::vector<Example> all;
    Examples examples;

    Corpus(int sources, double signal) {
        std::mt19937 random(1);
        std::normal_distribution<double> normal;
        for (int source = 0; source < sources; ++source) {
            Example example{.features = FeatureTable(50), .group = source};
            for (int token = 0; token < 50; ++token) {
                example.tokens.push_back({static_cast<int>(random() % 300)});
                example.labels.push_back(random() % 10 == 0);
            }
            example.features.compute("pmi",
                                     [&](int row) { return normal(random) + (example.labels[row] ? signal : 0); });
            example.features.compute("noise", [&](int) { return normal(random); });
            example.features.compute("ner_entity_type", [](int) { return 0; });
            all.insert(all.end(), 2, example);
        }
        for (const Example& example : all) {
            examples.push_back(&example);
        }
    }
};

TrainingPlan plan() {
    return {{"noise", "pmi", "freq"}, 7, {{6, 0.3, 30, 0.8}}};
}

/// Tests on the first so many folds.
Metrics crossValidate(const Examples& examples, const std::vector<int>& foldOf, int tested, const TrainingPlan& plan) {
    LabelledSet set{.documents =
                        std::vector(examples.size(), StoredDocument{.content = {.labels = std::vector<Label>()}})};
    std::ranges::transform(examples, std::back_inserter(set.examples), [](const Example* each) { return *each; });
    TestPlan test{.rounds = std::vector<Round>(tested)};
    for (int fold = 0; fold < tested; ++fold) {
        for (std::size_t i = 0; i < examples.size(); ++i) {
            if (foldOf[i] == fold) {
                test.rounds[fold].test.push_back(i);
            } else {
                test.rounds[fold].training.push_back(&set.examples[i]);
            }
        }
    }
    return tokenMetrics(testClassifier(set, test, plan, {}).pairs);
}

} // namespace

class DetectorTest : public QObject {
    Q_OBJECT

private slots:
    void aSignalIsFoundAndRanksFirst() {
        const Corpus corpus(20, 3);
        const Detector detector = train(corpus.examples, plan()).detector;
        QCOMPARE_GT(*detector.outOfFold.auprc.value, 0.7);
        QCOMPARE_GT(detector.classifier.booster.importances()[1], 0.7F);
    }

    /// A leak between a source's identical summaries would show as skill.
    void noiseScoresAtChance() {
        const Corpus corpus(30, 0);
        QCOMPARE_LT(*train(corpus.examples, plan()).detector.outOfFold.auroc.value, 0.58);
        const Metrics result = crossValidate(corpus.examples, foldsByGroup(corpus.examples, 3, 1), 3, plan());
        QCOMPARE_LT(*result.auroc.value, 0.58);
        QCOMPARE(result.documents, 60);
        QCOMPARE(result.items, 3000);
    }

    void testLabelsDecideNothing() {
        Corpus corpus(15, 2);
        const std::vector<int> folds = foldsByGroup(corpus.examples, 3, 1);
        const auto flagged = [&] {
            const Confusion counts = crossValidate(corpus.examples, folds, 1, plan()).confusion;
            return counts.truePositives + counts.falsePositives;
        };
        const auto before = flagged();
        for (std::size_t i = 0; i < folds.size(); ++i) {
            if (folds[i] == 0) {
                corpus.all[i].labels.flip();
            }
        }
        QCOMPARE(flagged(), before);
    }

    void tuningKeepsTheBetterSetting() {
        const Corpus corpus(20, 2);
        TrainingPlan tuned = plan();
        tuned.candidates = {{1, 0.3, 1, 1}, {2, 0.2, 30, 1}, {1, 0.01, 2, 1}};
        QCOMPARE(train(corpus.examples, tuned).detector.settings.trees, 30);
    }

    void shapValuesAddUpToTheScoreShown() {
        const Corpus corpus(10, 2);
        const Training training = train(corpus.examples, plan());
        const Classifier& fold = training.folds[training.foldOf[0]];
        const std::vector<float> scores = training.detector.score(fold, corpus.all[0]).values;
        for (int token = 0; token < 50; token += 7) {
            const Explanation explanation = TokenExplainer(training.detector, fold, corpus.all[0]).explain(token);
            double sum = explanation.base;
            for (const auto& contribution : explanation.contributions) {
                sum += contribution.shap;
            }
            QCOMPARE_LT(std::abs(sum - explanation.margin), 1e-4);
            QCOMPARE(explanation.score, scores[token]);
        }
    }

    void calibrationRecoversASigmoidAndNeverFalls() {
        std::mt19937 random(3);
        std::uniform_real_distribution<float> uniform(-4, 4);
        std::vector<Scored> margins;
        for (int i = 0; i < 20000; ++i) {
            const float margin = uniform(random);
            margins.push_back({margin, (uniform(random) + 4) / 8 < Calibration{0.5, -2}.score(margin)});
        }
        QCOMPARE_LT(std::abs(Calibration::fit(margins).slope - 0.5), 0.05);
        QCOMPARE_LT(std::abs(Calibration::fit(margins).intercept + 2), 0.1);
        QCOMPARE_GT(Calibration::fit(std::array{Scored{-1, true}, Scored{1, false}}).slope, 0);
    }

    void theFileKeepsEverythingAndTheSeedDecidesIt() {
        const Corpus corpus(6, 2);
        const Detector detector = train(corpus.examples, plan()).detector;
        const std::string bytes = serialize(detector);
        const Detector loaded = parseDetector(bytes, "saved");
        QVERIFY(serialize(loaded) == bytes);
        QCOMPARE(loaded.score(loaded.classifier, corpus.all[0]).values,
                 detector.score(detector.classifier, corpus.all[0]).values);
        QVERIFY(serialize(train(corpus.examples, plan()).detector) == bytes);

        std::mt19937 random(4);
        for (int round = 0; round < 200; ++round) {
            std::string damaged = bytes;
            char& byte = damaged[random() % (round < 100 ? 90 : bytes.size())];
            byte = static_cast<char>(~byte);
            VERIFY_CONTAINS(errorOf([&] { parseDetector(damaged, "saved"); }), "saved: ");
        }
        VERIFY_CONTAINS(errorOf([] { parseDetector("RevProbe detector 99\n", "saved"); }), "newer RevProbe");
    }

    void aFractionWhereACountBelongsIsRefused() {
        const Corpus corpus(4, 2);
        const std::string bytes = serialize(train(corpus.examples, plan()).detector);
        const std::size_t lineEnd = bytes.find('\n') + 1;
        std::string body = bytes.substr(bytes.find('\n', lineEnd) + 1);
        // The count is one byte of CBOR, and these three are a NaN.
        body.replace(body.find("occurrences") + std::string("occurrences").size(), 1, "\xF9\x7E\x01");
        VERIFY_CONTAINS(errorOf([&] { parseDetector(bytes.substr(0, lineEnd) + sha256(body) + "\n" + body, "saved"); }),
                        "its structure is broken");
    }

    void otherInstrumentsAreRefusedOrWarnedOf() {
        const Detector detector{.modelIdentity = {"a/model", "abc", "float32"}, .lexicon = "one"};
        QVERIFY(detector.refusal({"moved/model", "abc", "int8"}).empty());
        QVERIFY(!detector.refusal({"a/model", "def", "float32"}).empty());
        QVERIFY(!detector.refusal({"a/model", "abc", "float32", {}, featureVersion + 1}).empty());
        QCOMPARE(detector.caveats({"a/model", "abc", "int8"}, "two").size(), 2);
        QVERIFY(detector.caveats(detector.modelIdentity, "one").empty());
    }

    void whatCannotBeLearntIsExplained() {
        const Corpus one(1, 2);
        VERIFY_CONTAINS(errorOf([&] { train(one.examples, plan()); }), "at least 2 different sources");
        const Corpus several(4, 2);
        VERIFY_CONTAINS(errorOf([&] { train(several.examples, {{"absent"}}); }), "\"absent\" was not measured");
    }
};

QTEST_GUILESS_MAIN(DetectorTest)
#include "detector_test.moc"
