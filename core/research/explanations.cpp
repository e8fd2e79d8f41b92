#include "core/research/explanations.h"

#include "core/evaluation/shuffle.h"
#include "core/evaluation/splits.h"
#include "core/text/offsets.h"

#include <numeric>
#include <random>

namespace revprobe {
namespace {

void append(Matrix& matrix, const Matrix& more) {
    matrix.columns = more.columns;
    matrix.values.insert(matrix.values.end(), more.values.begin(), more.values.end());
}

std::vector<Key> scoredAmong(const Project& project, std::vector<Key> among) {
    std::ranges::sort(among);
    std::vector<Key> keys;
    project.list([&](const ScoredPair& pair, const auto& /*curve*/) {
        if (pair.checked() && (among.empty() || std::ranges::binary_search(among, pair.document.key))) {
            keys.push_back(pair.document.key);
        }
    });
    return keys;
}

void addSummary(ExplainedProject& all, const DocumentResult& result, const Attribution& attribution, bool honest) {
    all.columns = attribution.columns();
    append(all.values, attribution.values());
    append(all.shap, attribution.shap());
    all.gains.resize(all.columns.size());
    std::ranges::transform(all.gains, attribution.gains(), all.gains.begin(), std::plus());
    all.summaries.push_back(attribution);
    const TextOffsets text(result.document.content.summary);
    for (int i = 0; i < result.tokens.size(); ++i) {
        const Span span = result.tokens[i].span;
        all.tokens.push_back({result.document.key, result.document.content.id, i, span,
                              std::string(text.slice(text.trimmed(span))), result.scores[i],
                              honest ? result.labelOf(i) : std::nullopt});
    }
    ++all.documents;
}

} // namespace

std::optional<Outcome> ExplainedProject::Entry::outcome(float threshold) const {
    return label ? std::optional(outcomeOf(*label, score >= threshold)) : std::nullopt;
}

ExplainedProject ExplainedProject::of(const Project& project, const Job& job, std::vector<Key> among,
                                      std::size_t mostDocuments) {
    const Scorer scorer = Scorer::require(project);
    const std::vector<Key> keys = scoredAmong(project, std::move(among));
    ExplainedProject all{.scoredDocuments = static_cast<int>(keys.size()),
                         .calibration = scorer.detector().calibration};
    const std::size_t count = std::min(keys.size(), mostDocuments);
    int unlike = 0;
    for (std::size_t i = 0; i < count; ++i) {
        job.report({Message("Explaining"), static_cast<std::int64_t>(i), static_cast<std::int64_t>(count)});
        const DocumentResult result = DocumentResult::load(project, keys[i * keys.size() / count]);
        const auto explainer = scorer.explainerOf(result);
        if (explainer && (all.columns.empty() || all.columns == explainer->attribution().columns())) {
            addSummary(all, result, explainer->attribution(),
                       !result.labels.empty() && !scorer.wasTrainedOn(result.document));
        } else if (explainer) {
            ++unlike;
        }
    }
    if (unlike > 0) {
        job.warn(Message(
            "Summaries that are left out, because their two models' states were saved otherwise than the rest's: %1.",
            unlike));
    }
    std::ranges::for_each(all.gains, [&](float& gain) { gain /= static_cast<float>(all.documents); });
    return all;
}

std::vector<float> ExplainedProject::shapOf(std::span<const std::size_t> some) const {
    std::vector<float> sums(tokens.size());
    for (std::size_t row = 0; row < sums.size(); ++row) {
        for (const std::size_t column : some) {
            sums[row] += shap.row(row)[column];
        }
    }
    return sums;
}

float ExplainedProject::meanShapSize(std::span<const std::size_t> some) const {
    double sum = 0;
    for (const float value : shapOf(some)) {
        sum += std::abs(value);
    }
    return static_cast<float>(sum / static_cast<double>(std::max<std::size_t>(1, tokens.size())));
}

std::vector<std::size_t> ExplainedProject::rankedColumns() const {
    std::vector<double> sizes(columns.size());
    for (std::size_t row = 0; row < tokens.size(); ++row) {
        std::ranges::transform(sizes, shap.row(row), sizes.begin(),
                               [](double sum, float value) { return sum + std::abs(value); });
    }
    std::vector<std::size_t> order(columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t column) { return sizes[column]; });
    return order;
}

std::optional<double> ExplainedProject::permutationLoss(std::span<const std::size_t> some) const {
    constexpr int shuffles = 3;
    std::vector<Scored> plain;
    for (const Entry& token : tokens) {
        if (token.label) {
            plain.push_back({token.score, *token.label});
        }
    }
    const std::optional<double> before = averagePrecision(plain);
    if (!before) {
        return std::nullopt;
    }
    std::mt19937 random(0);
    double after = 0;
    for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
        std::vector<Scored> shuffled;
        auto token = tokens.begin();
        for (const Attribution& summary : summaries) {
            std::vector<int> donors(summary.values().rows());
            std::iota(donors.begin(), donors.end(), 0);
            shufflePortably(donors, random);
            for (const float margin : summary.marginsWith(some, donors)) {
                if (const auto label = token++->label) {
                    shuffled.push_back({calibration.score(margin), *label});
                }
            }
        }
        after += averagePrecision(shuffled).value() / shuffles;
    }
    return *before - after;
}

ScoredPairs scoredPairs(const Project& project, float threshold, const Job& job) {
    const Scorer scorer = Scorer::require(project);
    const std::vector<Key> keys = project.documents().all();
    ScoredPairs pairs;
    for (std::int64_t done = 0; const Key key : keys) {
        job.report({Message("Reading the scores"), done++, std::ssize(keys)});
        const DocumentResult result = DocumentResult::loadLabelled(project, key);
        if (ScoredPair pair = result.withoutUnsure(); pair.checked() && !scorer.wasTrainedOn(pair.document)) {
            pair.threshold = threshold;
            pairs.push_back(std::move(pair));
        }
    }
    std::vector<const Document*> documents;
    documents.reserve(pairs.size());
    for (const ScoredPair& pair : pairs) {
        documents.push_back(&pair.document.content);
    }
    for (std::size_t i = 0; const int group : groupDocuments(documents)) {
        pairs[i++].group = group;
    }
    return pairs;
}

} // namespace revprobe
