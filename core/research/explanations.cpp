#include "core/research/explanations.h"

#include "core/evaluation/splits.h"
#include "core/text/offsets.h"
#include "core/workflow/labelled.h"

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
    project.list([&](const Listing& listing) {
        if (!listing.scores.empty()) {
            keys.push_back(listing.key);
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

std::optional<ExplainedDocument> ExplainedDocument::of(const Scorer& scorer, const DocumentResult& result) {
    const auto example =
        result.scores.empty() ? std::nullopt : scorer.exampleOf(result.document, result.measurementSet.value());
    if (!example) {
        return std::nullopt;
    }
    const Classifier& classifier = scorer.stored().classifier(result.fold);
    ExplainedDocument explained;
    explained.detector.columns = scorer.detector().columns;
    explained.detector.calibration = scorer.detector().calibration;
    explained.classifier.booster = classifier.booster;
    explained.rows = classifier.rowsOf(scorer.detector().columns, *example);
    return explained;
}

Explanation ExplainedDocument::explain(std::span<const int> tokens) const {
    if (tokens.size() == 1) {
        return detector.explain(classifier, rows.row(tokens.front()));
    }
    const Matrix chosen{rows.columns, pickRows(rows.values, tokens, rows.columns)};
    const Matrix shap = classifier.booster.explainRows(chosen);
    const auto mean = [&](const Matrix& matrix, std::size_t column) {
        double sum = 0;
        for (std::size_t row = 0; row < tokens.size(); ++row) {
            sum += matrix.row(row)[column];
        }
        return static_cast<float>(sum / static_cast<double>(tokens.size()));
    };
    const float margin = mean({1, classifier.booster.margins(chosen)}, 0);
    Explanation explanation{mean(shap, rows.columns), margin, detector.calibration.score(margin)};
    for (std::size_t column = 0; column < rows.columns; ++column) {
        explanation.contributions.push_back({detector.columns[column], mean(chosen, column), mean(shap, column)});
    }
    explanation.sortContributions();
    return explanation;
}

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
        const auto explained = ExplainedDocument::of(scorer, result);
        if (!explained) {
            continue;
        }
        append(all.values, explained->rows);
        append(all.shap, explained->classifier.booster.explainRows(explained->rows));
        if (const auto next = static_cast<int>(all.tokens.size());
            std::exchange(lastFold, result.fold) != result.fold || all.scoredBy.empty()) {
            all.scoredBy.emplace_back(Span{next, next}, explained->classifier.booster);
        }
        const TextOffsets text(result.document.content.summary);
        const bool honest = !result.labels.empty() && !scorer.wasTrainedOn(result.document);
        for (int i = 0; i < result.tokens.size(); ++i) {
            const Span span = result.tokens[i].span;
            all.tokens.push_back({result.document.key, result.document.content.id, i, span,
                                  std::string(text.slice(text.trimmed(span))), result.scores[i],
                                  honest ? std::optional<bool>(result.labels[i]) : std::nullopt});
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

TestedPairs scoredPairs(const Project& project, float threshold, const Job& job) {
    const Scorer scorer = Scorer::require(project);
    const std::vector<Key> keys = project.documents().all();
    TestedPairs pairs;
    std::vector<const Document*> documents;
    for (std::int64_t done = 0; const Key key : keys) {
        job.report({Message("Reading the scores"), done++, std::ssize(keys)});
        const LabelledDocument labelled = LabelledDocument::load(project, key);
        if (!labelled.document.content.labels || scorer.wasTrainedOn(labelled.document)) {
            continue;
        }
        const DocumentResult result = DocumentResult::of(project, labelled.document);
        if (const std::vector<int> sure = labelled.sureTokens(result.tokens); !result.scores.empty() && !sure.empty()) {
            pairs.push_back({key, result.document.version, std::make_shared<Document>(result.document.content), 0, 0,
                             pickRows(result.tokens, sure), pickRows(result.labels, sure),
                             pickRows(result.scores, sure), threshold});
            documents.push_back(pairs.back().document.get());
        }
    }
    for (std::size_t i = 0; const int group : groupDocuments(documents)) {
        pairs[i++].group = group;
    }
    return pairs;
}

} // namespace revprobe
