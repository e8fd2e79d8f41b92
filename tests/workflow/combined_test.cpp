#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/engine/models.h"
#include "core/evidence/encoder/sentence_reader.h"
#include "core/evidence/feature_sets.h"
#include "core/research/evaluate.h"
#include "core/workflow/check.h"
#include "core/workflow/export/export.h"
#include "core/workflow/results.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;

namespace {

ProbeOptions withModel(const char* features) {
    return {.model = smallModel("smollm").string(), .featureSet = features, .runtime = {DeviceChoice::Cpu}};
}

/// A token for each character, as if a decoder had measured it.
Measurement byCharacter(int size) {
    Measurement measurement;
    for (int at = 0; at < size; ++at) {
        measurement.tokens.push_back({0, {at, at + 1}});
    }
    return measurement;
}

} // namespace

class CombinedTest : public QObject {
    Q_OBJECT

    Scratch cache_;
    std::filesystem::path encoder_;

private slots:
    void initTestCase() {
        encoder_ = fetchModel(encoderFor(testModel)).folder;
        // The models stay where they are, and the detectors that these tests install go elsewhere.
        qputenv("HF_HUB_CACHE", encoder_.parent_path().parent_path().parent_path().string());
        qputenv("XDG_CACHE_HOME", cache_.path().string());
    }

    void onlyChangedSentencesAreReadAgain() {
        SentenceReader reader({encoder_, {.blocks = {{"cpu"}}}, {}, {}}, Tokenizer(encoder_ / "tokenizer.json"));
        const auto read = [&](const std::string& summary) {
            Measurement measurement = byCharacter(static_cast<int>(summary.size()));
            reader.read("Admitted with pneumonia. Apixaban was stopped after a bleed.", summary, measurement, {});
            return measurement.blocks.at(block::encoder);
        };
        const std::string first = "You were in hospital with pneumonia. ";
        const FeatureTable wrong = read(first + "You are still taking apixaban as before.");
        const std::int64_t both = reader.rowsRun();
        const FeatureTable right = read(first + "Your apixaban was stopped, since you bled.");
        QCOMPARE_LT(reader.rowsRun() - both, both * 2 / 3);
        const char* contradiction = "encoder_contradiction";
        QCOMPARE_GT(wrong.column(contradiction).back(), std::log(0.5));
        QCOMPARE_LT(right.column(contradiction).back(), std::log(0.5));
        QCOMPARE(right.column(contradiction)[first.size() - 1], wrong.column(contradiction).front());
        // No token at all, and more than fit in one reading.
        QCOMPARE(read("  ").rows(), 2);
        QCOMPARE(read(std::string(200, '{')).rows(), 200);
    }

    void itTrainsAndChecksWithoutThePapersFeatures() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(6));
        probeProject(engine, project, withModel(combinedFeatureSet));
        QVERIFY(!project.measurements().last()->blocks.contains(block::paper));
        const Detector detector = trainProject(engine, project, {});
        QVERIFY(detector.sources().contains(source_id::encoder) && !detector.sources().contains(source_id::paper));
        saveDetector(detector, scratch.path("saved"));
        const Document pair = labelledPair(9);
        const CheckResult checked = checkFiles({scratch.write("new.jsonl", toNativeLine(pair, nullptr))},
                                               {{.runtime = {DeviceChoice::Cpu}}, scratch.path("saved")});
        const std::vector<float> scores = DocumentResult::load(checked.project, 1).scores;
        QVERIFY(!scores.empty() && engine.check(pair, detector).scores == scores);

        std::ostringstream table;
        exportProject(project, {"features"}, table);
        VERIFY_CONTAINS(QString::fromStdString(table.str()), ",encoder_entailment");
        VERIFY_CONTAINS(errorOf([&] { exportProject(project, {"features", "paper-93"}, table); }), "Probe again");
        VERIFY_CONTAINS(errorOf([&] { evaluateProject(engine, project, {.featureSet = "paper-93"}, 2); }),
                        "Probe again");
        QCOMPARE(probeProject(engine, project, withModel("grounded")).probed, 6);
        QCOMPARE(evaluateProject(engine, project, {.featureSet = "paper-93"}, 2).result.documents, 6);
    }

    void aProjectIsOfferedTheNewerDetectorAndTrainingBuildsOnIt() {
        const Scratch scratch;
        const Project elsewhere = imported(scratch, labelledPairs(6), "elsewhere");
        probeProject(engine, elsewhere, withModel("grounded"));
        installDetector(trainProject(engine, elsewhere, {.featureSet = "grounded"}));
        const Project project = imported(scratch, labelledPairs(3, 20));
        probeProject(engine, project, withModel("grounded"));
        scoreProject(project);

        probeProject(engine, elsewhere, withModel(combinedFeatureSet));
        const Detector newer = trainProject(engine, elsewhere, {.featureSet = combinedFeatureSet});
        installDetector(newer);
        QString warnings;
        QCOMPARE(scoreWithNewest(project, collecting(warnings)).scored, 3);
        VERIFY_CONTAINS(warnings, "score --upgrade");
        QCOMPARE(Scorer::require(project).detector().featureSet, "grounded");
        probeProject(engine, project, probingForBuiltIn(project).value());
        QCOMPARE(Scorer::require(project).detector().featureSet, combinedFeatureSet);
        QCOMPARE(project.detectors().countScored(), 3);
        QVERIFY(!probingForBuiltIn(project));

        QCOMPARE(serialize(trainProject(engine, project, {}, collecting(warnings))), serialize(newer));
        VERIFY_CONTAINS(warnings, "too few of the labelled errors");
        // Errors that the built-in detector knows well leave nothing to gain, and those of another kind do.
        std::string others;
        for (int number = 30; number < 50; ++number) {
            Document pair = labelledPair(number);
            const auto rest = static_cast<int>(pair.summary.find("rest"));
            pair.labels->front().span = {rest, rest + 4};
            others += toNativeLine(pair, nullptr) + "\n";
        }
        for (const auto& [pairs, origin] :
             {std::pair{labelledPairs(20, 30), DetectorOrigin::BuiltIn}, {others, DetectorOrigin::Trained}}) {
            const Scratch own;
            const Project labelled = imported(own, pairs);
            probeProject(engine, labelled, withModel(combinedFeatureSet));
            QCOMPARE(trainProject(engine, labelled, {}).classifier.heads.identity(), newer.classifier.heads.identity());
            QCOMPARE(Scorer::require(labelled).stored().origin, origin);
        }
    }

    void aCopiedEncoderIsTakenAndAnotherRefused() {
        const Scratch scratch;
        const std::filesystem::path model = copyOfModel(scratch, "qwen2");
        std::filesystem::create_directory(model / "encoder");
        std::filesystem::create_symlink(encoder_ / "model.safetensors", model / "encoder/model.safetensors");
        for (const char* name : {"config.json", "tokenizer.json"}) {
            std::filesystem::copy_file(encoder_ / name, model / "encoder" / name);
        }
        const auto load = [&] {
            Engine own;
            own.choose({model.string()}, {DeviceChoice::Cpu}, {});
            own.prober(sourcesOfSet(combinedFeatureSet), {});
        };
        QCOMPARE(errorOf(load), "");
        replaceInFile(model / "encoder/config.json", "1e-07", "1e-2");
        VERIFY_CONTAINS(errorOf(load), "is not a copy of");
    }
};

QTEST_GUILESS_MAIN(CombinedTest)
#include "combined_test.moc"
