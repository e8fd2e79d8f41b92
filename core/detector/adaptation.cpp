#include "core/detector/adaptation.h"

namespace revprobe {
namespace {

/// Few, shallow and slow, as there may be only some dozens of errors to learn from.
constexpr BoosterSettings furtherTrees{2, 0.05, 30, 0.8, 1, 0};

} // namespace

Training adapt(const Detector& base, std::span<const AdaptationExample> examples, int seed, const Job& job) {
    Examples all;
    for (const AdaptationExample& each : examples) {
        all.push_back(&each.example);
    }
    const int folds = defaultFolds(all);
    Training training{.detector = base, .foldOf = foldsByGroup(all, folds, seed)};
    std::int64_t grown = 0;
    const auto fit = [&](int heldOut) {
        Matrix rows{base.columns.size()};
        std::vector<float> labels;
        for (std::size_t i = 0; i < examples.size(); ++i) {
            if (training.foldOf[i] != heldOut) {
                rows.values.insert(rows.values.end(), examples[i].rows.values.begin(), examples[i].rows.values.end());
                labels.insert(labels.end(), all[i]->labels.begin(), all[i]->labels.end());
            }
        }
        Classifier classifier = base.classifier;
        classifier.booster = base.classifier.booster.extended(rows, labels, furtherTrees, seed, [&] {
            job.report({Message("Learning"), ++grown, (folds + 1) * furtherTrees.trees, Progress::Unit::Steps});
        });
        return classifier;
    };
    for (int fold = 0; fold < folds; ++fold) {
        training.folds.push_back(fit(fold));
    }
    Detector& detector = training.detector;
    detector.classifier = fit(-1);
    detector.tests.clear();
    detector.trainingData.judgedOnCorpus = false;
    std::vector<TokenScores> margins;
    std::vector<std::size_t> calibrationSet;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        margins.push_back({training.folds[training.foldOf[i]].booster.margins(examples[i].rows), examples[i].types});
        calibrationSet.push_back(i);
        ++detector.trainingData.pairs;
        detector.trainingData.errors += static_cast<int>(all[i]->document->labels->size());
    }
    calibrate(detector, all, std::move(margins), calibrationSet, calibrationSet);
    return training;
}

} // namespace revprobe
