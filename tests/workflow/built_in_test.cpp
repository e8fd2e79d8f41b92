#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/engine/card.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/reader.h"
#include "core/nn/known_models.h"
#include "core/workflow/check.h"
#include "core/workflow/training/assess.h"
#include "core/workflow/training/training_corpus.h"
#include "tests/workflow/projects.h"

using namespace revprobe;
using namespace revprobe::test;

class BuiltInTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreSmallAndUpToDate() {
        QCOMPARE(shippedDetectors().front().modelIdentity.model, defaultModel);
        QCOMPARE(shippedDetectors().back().modelIdentity.model, testModel);
        for (const Detector& detector : shippedDetectors()) {
            QCOMPARE_LT(serialize(detector).size(), 5'000'000);
            QCOMPARE(detector.modelIdentity.features, featureVersion);
            QCOMPARE(detector.lexicon, Lexicon::builtIn().identity());
        }
    }

    void theyTrainedOnTheWholeCorpusWithTodaysFeatures() {
        std::vector<Document> corpus = trainingCorpus({});
        std::erase_if(corpus,
                      [](const Document& pair) { return findAlerts(pair.source, pair.summary).preventChecking(); });
        for (const Detector& detector : shippedDetectors()) {
            QCOMPARE(detector.columns, columnsOf(detector.featureSet, detector.modelIdentity.shape));
            QCOMPARE(detector.trainingData.pairs - detector.trainingData.outsidePairs, corpus.size());
            QVERIFY(std::ranges::all_of(
                corpus, [&](const Document& pair) { return detector.trainedOn.contains(LeakageKeys(pair).source); }));
        }
        QCOMPARE(shippedDetectors().front().featureSet, combinedFeatureSet);
        VERIFY_CONTAINS(QString::fromStdString(shippedDetectors().front().trainingData.credit), "ACI-Bench");
    }

    void theyNeverTrainedOnTheSampleOrTheTestPart() {
        std::vector<Record> heldOut;
        for (const auto& file : std::filesystem::directory_iterator(repositoryFile("resources/corpus/test"))) {
            std::ranges::move(readCorpus(file), std::back_inserter(heldOut));
        }
        const std::vector<Record> fictional = readCorpus(repositoryFile("resources/corpus/bhc_fictional.jsonl"));
        for (std::size_t i = 0; i < fictional.size(); i += 5) {
            heldOut.push_back(fictional[i]);
        }
        for (const Detector& detector : shippedDetectors()) {
            for (const Record& record : heldOut) {
                const LeakageKeys leakageKeys(record.document);
                QVERIFY(!detector.trainedOn.contains(leakageKeys.source) &&
                        !detector.trainedOn.contains(leakageKeys.summary));
            }
        }
    }

    void theDocsShowTheDefaultOnesCard() {
        QVERIFY(readFile(repositoryFile("docs/detector-card.md"))
                    .ends_with(toMarkdown(cardOf(shippedDetectors().front()))));
    }

    void theSmallOneFlagsUnseenPairsAndOwnsToBeingWeaker() {
        const Scratch scratch;
        std::string pairs;
        const std::vector<Record> fictional = readCorpus(repositoryFile("resources/corpus/bhc_fictional.jsonl"));
        for (std::size_t i = 0; i < fictional.size(); i += 10) {
            pairs += toNativeLine(fictional[i].document, nullptr) + "\n";
        }
        QString warnings;
        const CheckResult checked =
            checkFiles({scratch.write("pairs.jsonl", pairs)}, {{.model = "SmolLM2-135M"}}, collecting(warnings));
        VERIFY_CONTAINS(warnings, "where the default model found");
        const Metrics result = assessDetector(checked.project, detectorOf(checked.project)).tokens;
        QCOMPARE_GT(*result.auprc.value, 4 * result.prevalence());
    }

    void theTwoAreComparedOnTheSamePairs() {
        const Assessment& best = shippedDetectors().front().tests.at(0);
        const Assessment& small = shippedDetectors().back().tests.at(0);
        QCOMPARE(small.name, best.name);
        QCOMPARE(small.foundWithin[1].whole, best.foundWithin[1].whole);
        VERIFY_CONTAINS(QString::fromStdString(weaknessOf(shippedDetectors().back()).text()),
                        "the default model found " + QString::number(100 * best.foundWithin[1].value(), 'f', 0));
    }

    void aCopiedModelFolderHasTheSameDetector() {
        const Detector& small = shippedDetectors().back();
        const LocalModel copy = fetchModel({fetchModel({testModel, small.modelIdentity.revision}).folder.string()});
        QVERIFY(copy.revision != small.modelIdentity.revision);
        QVERIFY(builtInDetectorFor({copy.name, copy.revision}));
    }
};

QTEST_GUILESS_MAIN(BuiltInTest)
#include "built_in_test.moc"
