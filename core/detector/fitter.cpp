#include "core/detector/fitter.h"

#include "core/detector/heads/head_training.h"
#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

/// Training a head, and then reading every example with it, take about as long as so many fits of the trees.
constexpr double trainingFits = 4;
constexpr double readingFits = 2;
/// Supported tokens for each labelled one.
constexpr double headNegatives = 6;

std::vector<std::vector<int>> allTokens(const Examples& examples) {
    std::vector<std::vector<int>> all;
    for (const Example* example : examples) {
        std::vector<int>& tokens = all.emplace_back(example->tokens.size());
        std::iota(tokens.begin(), tokens.end(), 0);
    }
    return all;
}

} // namespace

Examples pick(const Examples& examples, std::span<const int> foldOf, int fold, bool inside) {
    Examples picked;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        if ((foldOf[i] == fold) == inside) {
            picked.push_back(examples[i]);
        }
    }
    return picked;
}

Fitter::Fitter(const Examples& examples, std::span<const int> foldOf, const TrainingPlan& plan, const Job& job)
    : examples_(examples), foldOf_(foldOf), plan_(plan), job_(job), folds_(std::ranges::max(foldOf) + 1) {
    tokens_ = plan.negativesForEach ? chooseTokens(examples, *plan.negativesForEach, plan.seed) : allTokens(examples);
    const double training = headFits() * trainingFits / (trainingFits + readingFits);
    heads_ = trainHeads(plan.heads, examples, chooseTokens(examples, headNegatives, plan.seed), foldOf, plan.seed,
                        [&](double share) { report(training * share); });
    for (std::size_t i = 0; i < examples.size(); ++i) {
        report(std::lerp(training, headFits(), static_cast<double>(i) / static_cast<double>(examples.size())));
        outputs_.push_back(heads_[foldOf[i]].read(*examples[i]));
    }
    fitted_ = headFits();
}

double Fitter::headFits() const {
    return (trainingFits + readingFits) * static_cast<double>(plan_.heads.recipes.size());
}

void Fitter::report(double fits) const {
    const double all = static_cast<double>(plan_.candidates.size()) * folds_ + 1 + headFits();
    job_.report({Message("Training"), static_cast<std::int64_t>(100 * fits), static_cast<std::int64_t>(100 * all),
                 Progress::Unit::Steps});
}

Classifier Fitter::fit(std::optional<int> heldOut, const BoosterSettings& settings) {
    const int fold = heldOut.value_or(folds_);
    Classifier classifier{.heads = heads_[fold]};
    // A detector file holds no counts that it does not use.
    if (needCounts(plan_.columns)) {
        for (const Example* example : pick(examples_, foldOf_, fold, false)) {
            classifier.statistics.add(example->tokens, example->features);
        }
    }
    std::vector<float> labels;
    const Matrix rows = trainingRows(classifier.statistics, fold, labels);
    if (std::ranges::count(labels, 0.0F) == 0) {
        throw Error("Training needs supported tokens too, but in these summaries every token is labelled.");
    }
    double trees = 0;
    classifier.booster =
        Booster::train(rows, labels, settings, plan_.seed, [&] { report(fitted_ + ++trees / settings.trees); });
    ++fitted_;
    return classifier;
}

Matrix Fitter::trainingRows(const TrainingStatistics& statistics, int heldOut, std::vector<float>& labels) const {
    std::map<int, TokenCounts> ofGroup;
    std::size_t count = 0;
    for (std::size_t i = 0; i < examples_.size(); ++i) {
        if (foldOf_[i] != heldOut) {
            ofGroup[examples_[i]->group].add(examples_[i]->tokens);
            count += tokens_[i].size();
        }
    }
    Matrix matrix{plan_.columns.size()};
    matrix.values.reserve(count * matrix.columns);
    for (std::size_t i = 0; i < examples_.size(); ++i) {
        if (foldOf_[i] == heldOut) {
            continue;
        }
        const Matrix rows = rowsOfExample(statistics, i, ofGroup[examples_[i]->group]);
        for (const int token : tokens_[i]) {
            matrix.values.insert(matrix.values.end(), rows.row(token).begin(), rows.row(token).end());
            labels.push_back(examples_[i]->labels[token] ? 1 : 0);
        }
    }
    return matrix;
}

Matrix Fitter::rowsOfExample(const TrainingStatistics& statistics, std::size_t number,
                             const TokenCounts& leftOut) const {
    const Example& example = *examples_[number];
    const FeatureTable counted =
        needCounts(plan_.columns) ? statistics.describe(example.tokens, example.features, leftOut) : FeatureTable();
    return rowsOf(plan_.columns, example, counted, outputs_[number].features);
}

TokenScores Fitter::margins(const Classifier& classifier, std::size_t example) const {
    return {classifier.booster.margins(rowsOfExample(classifier.statistics, example, {})), outputs_[example].types};
}

} // namespace revprobe
