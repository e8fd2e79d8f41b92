#include "core/research/explanations.h"

#include "core/evaluation/splits.h"
#include "core/text/offsets.h"

#include <numeric>
#include <random>

namespace revprobe {
namespace {

constexpr std::size_t mostExplainedDocuments = 150;

void append(Matrix& matrix, const Matrix& more) {
    matrix.columns = more.columns;
    matrix.values.insert(matrix.values.end(), more.values.begin(), more.values.end());
}

/// Those of one fold model come together.
std::vector<DocumentResult> sampleScored(const Project& project, int& scored) {
    std::vector<Key> keys;
    project.list([&](const ScoredPair& pair, const auto& /*curve*/) {
        if (pair.checked()) {
            keys.push_back(pair.document.key);
        }
    });
    scored = static_cast<int>(keys.size());
    const std::size_t count = std::min(keys.size(), mostExplainedDocuments);
    std::vector<DocumentResult> results;
    results.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        results.push_back(DocumentResult::load(project, keys[i * keys.size() / count]));
    }
    std::ranges::stable_sort(results, {}, &DocumentResult::fold);
    return results;
}

} // namespace

std::optional<Outcome> ExplainedProject::Entry::outcome(float threshold) const {
    return label ? std::optional(outcomeOf(*label, score >= threshold)) : std::nullopt;
}

ExplainedProject ExplainedProject::of(const Project& project, const Job& job) {
    const Scorer scorer = Scorer::require(project);
    ExplainedProject all{.columns = scorer.detector().columns, .calibration = scorer.detector().calibration};
    const std::vector<DocumentResult> results = sampleScored(project, all.scoredDocuments);
    std::optional<int> lastFold;
    for (const DocumentResult& result : results) {
        job.report({Message("Explaining"), all.documents, std::ssize(results)});
        const auto explained = scorer.explainerOf(result);
        if (!explained) {
            continue;
        }
        append(all.values, explained->rows());
        append(all.shap, explained->booster().explainRows(explained->rows()));
        if (const auto next = static_cast<int>(all.tokens.size());
            std::exchange(lastFold, result.fold) != result.fold || all.scoredBy.empty()) {
            all.scoredBy.emplace_back(Span{next, next}, explained->booster());
        }
        const TextOffsets text(result.document.content.summary);
        const bool honest = !result.labels.empty() && !scorer.wasTrainedOn(result.document);
        for (int i = 0; i < result.tokens.size(); ++i) {
            const Span span = result.tokens[i].span;
            all.tokens.push_back({result.document.key, result.document.content.id, i, span,
                                  std::string(text.slice(text.trimmed(span))), result.scores[i],
                                  honest ? result.labelOf(i) : std::nullopt});
        }
        all.scoredBy.back().first.end = static_cast<int>(all.tokens.size());
        ++all.documents;
    }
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
    std::vector<std::size_t> donors;
    for (std::size_t row = 0; row < tokens.size(); ++row) {
        if (tokens[row].label) {
            plain.push_back({tokens[row].score, *tokens[row].label});
            donors.push_back(row);
        }
    }
    const std::optional<double> before = averagePrecision(plain);
    if (!before) {
        return std::nullopt;
    }
    std::mt19937 random(0);
    double after = 0;
    for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
        for (std::size_t left = donors.size(); left > 1; --left) {
            std::swap(donors[left - 1], donors[random() % left]);
        }
        std::vector<Scored> shuffled;
        for (const auto& [stretch, booster] : scoredBy) {
            Matrix rows{values.columns};
            for (int row = stretch.start; row < stretch.end; ++row) {
                if (tokens[row].label) {
                    const auto donor = values.row(donors[shuffled.size() + rows.rows()]);
                    const auto own =
                        rows.values.insert(rows.values.end(), values.row(row).begin(), values.row(row).end());
                    std::ranges::for_each(some,
                                          [&](std::size_t column) { std::to_address(own)[column] = donor[column]; });
                }
            }
            for (const float margin : rows.values.empty() ? std::vector<float>() : booster.margins(rows)) {
                shuffled.push_back({calibration.score(margin), plain[shuffled.size()].label});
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
