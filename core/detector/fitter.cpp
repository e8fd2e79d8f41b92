#include "core/detector/fitter.h"

#include "core/detector/heads/head_training.h"

namespace revprobe {
namespace {

/// Training the heads, and then reading every example with them, take about as long as so many fits of the trees.
constexpr double headFits = 12;
constexpr double readingFits = 6;
/// Supported tokens for each labelled one. The trees decide among the highest margins, where few negatives are.
constexpr double headNegatives = 6;
constexpr double treeNegatives = 40;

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
    if (!plan.heads) {
        return;
    }
    tokens_ = chooseTokens(examples, treeNegatives, plan.seed);
    heads_ = trainHeads(*plan.heads, examples, chooseTokens(examples, headNegatives, plan.seed), foldOf, plan.seed,
                        [&](double share) { report(headFits * share); });
    for (std::size_t i = 0; i < examples.size(); ++i) {
        report(headFits + readingFits * static_cast<double>(i) / static_cast<double>(examples.size()));
        outputs_.push_back(heads_[foldOf[i]].read(*examples[i]));
    }
    fitted_ = headFits + readingFits;
}

void Fitter::report(double fits) const {
    const double all =
        static_cast<double>(plan_.candidates.size()) * folds_ + 1 + (plan_.heads ? headFits + readingFits : 0);
    job_.report({Message("Training"), static_cast<std::int64_t>(100 * fits), static_cast<std::int64_t>(100 * all),
                 Progress::Unit::Steps});
}

Classifier Fitter::fit(std::optional<int> heldOut, const BoosterSettings& settings) {
    const int fold = heldOut.value_or(folds_);
    double trees = 0;
    const std::function<void()> afterTree = [&] { report(fitted_ + ++trees / settings.trees); };
    Classifier classifier = plan_.heads ? fitSecondStage(fold, settings, afterTree)
                                        : Classifier::fit(plan_.columns, pick(examples_, foldOf_, fold, false),
                                                          settings, plan_.seed, afterTree);
    ++fitted_;
    return classifier;
}

Classifier Fitter::fitSecondStage(int heldOut, const BoosterSettings& settings,
                                  const std::function<void()>& afterTree) const {
    Matrix matrix{plan_.columns.size()};
    std::vector<float> labels;
    for (std::size_t i = 0; i < examples_.size(); ++i) {
        if (foldOf_[i] == heldOut) {
            continue;
        }
        const Matrix rows = rowsOf(plan_.columns, *examples_[i], outputs_[i]);
        for (const int token : tokens_[i]) {
            std::ranges::copy(rows.row(token), std::back_inserter(matrix.values));
            labels.push_back(examples_[i]->labels[token] ? 1 : 0);
        }
    }
    requireNegatives(labels);
    return {{}, Booster::train(matrix, labels, settings, plan_.seed, afterTree), heads_[heldOut]};
}

TokenScores Fitter::margins(const Classifier& classifier, std::size_t example) const {
    if (!plan_.heads) {
        return {classifier.booster.margins(classifier.rowsOf(plan_.columns, *examples_[example]))};
    }
    return {classifier.booster.margins(rowsOf(plan_.columns, *examples_[example], outputs_[example])),
            outputs_[example].types};
}

} // namespace revprobe
