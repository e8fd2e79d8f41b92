#include "core/evaluation/assessment.h"

#include "core/document/error_types.h"
#include "core/evaluation/token_labels.h"
#include "core/evaluation/twins.h"

#include <algorithm>

namespace revprobe {
namespace {

std::vector<std::optional<std::size_t>> originalsOf(std::span<const ScoredPair> pairs) {
    std::vector<const Document*> documents;
    documents.reserve(pairs.size());
    for (const ScoredPair& pair : pairs) {
        documents.push_back(&pair.document.content);
    }
    return findTwins(documents);
}

std::optional<float> meanScore(const ScoredPair& pair, const Label& label) {
    const std::vector<int> tokens = tokensOf(pair.document.content.summary, pair.tokens, label.span);
    float sum = 0;
    for (const int token : tokens) {
        sum += pair.scores[token];
    }
    return tokens.empty() ? std::nullopt : std::optional(sum / static_cast<float>(tokens.size()));
}

struct Flaggable {
    const std::vector<Label>* labels;
    WordFlags flags;
};

/// The strongest that overlaps the label, or null.
const Flag* flagOn(const Label& label, const std::vector<Flag>& flags) {
    const Flag* strongest = nullptr;
    for (const Flag& flag : flags) {
        if (flag.span.overlaps(label.span) && (strongest == nullptr || flag.score > strongest->score)) {
            strongest = &flag;
        }
    }
    return strongest;
}

ThresholdResult countSpans(const std::vector<Flaggable>& summaries, float threshold) {
    ThresholdResult result;
    for (const auto& [labels, words] : summaries) {
        const std::vector<Flag> flags = words.at(threshold);
        for (const Label& label : *labels) {
            const bool found = flagOn(label, flags) != nullptr;
            result.errorsFound.add(found);
            // Any other type could be the user's text, which a detector file must not carry.
            if (findErrorType(label.type)) {
                result.foundByType[label.type].add(found);
            }
        }
        for (const Flag& flag : flags) {
            result.flagsRight.add(
                std::ranges::any_of(*labels, [&](const Label& label) { return label.span.overlaps(flag.span); }));
        }
    }
    return result;
}

void judgeTypes(Assessment& assessment, const std::vector<Flaggable>& summaries, float threshold) {
    std::array<std::int64_t, errorTypes.size()> counts{};
    for (const auto& [labels, words] : summaries) {
        const std::vector<Flag> flags = words.at(threshold);
        for (const Label& label : *labels) {
            const Flag* flag = flagOn(label, flags);
            if (const auto type = findErrorType(label.type); type && flag != nullptr && !flag->type.empty()) {
                assessment.typeRight.add(flag->type == label.type);
                ++counts[*type];
            }
        }
    }
    assessment.typeCommonest = {std::ranges::max(counts), assessment.typeRight.whole};
}

/// Lowers the threshold in steps of 2% of the flagged tokens. Flags merge as it falls, so the first excess ends it.
void spendBudgets(Assessment& assessment, const std::vector<Flaggable>& summaries, std::vector<Scored> scores) {
    std::ranges::sort(scores, std::greater(), &Scored::score);
    assessment.foundWithin.fill({0, countSpans(summaries, 2).errorsFound.whole});
    std::size_t budget = 0;
    for (std::size_t flagged = 0; flagged < scores.size() / 2 && budget < flagBudgets.size();
         flagged += 1 + flagged / 50) {
        const ThresholdResult result = countSpans(summaries, scores[flagged].score);
        while (budget < flagBudgets.size() && result.flagsRight.whole > flagBudgets[budget] * std::ssize(summaries)) {
            ++budget;
        }
        std::fill(assessment.foundWithin.begin() + static_cast<std::ptrdiff_t>(budget), assessment.foundWithin.end(),
                  result.errorsFound);
    }
}

} // namespace

const ThresholdResult* Assessment::at(std::string_view threshold) const {
    const auto found =
        std::ranges::find_if(thresholds, [&](const ThresholdResult& each) { return each.threshold.name == threshold; });
    return found == thresholds.end() ? nullptr : &*found;
}

Share Assessment::foundAt(float threshold) const {
    return {errorScores.end() - std::ranges::lower_bound(errorScores, threshold), std::ssize(errorScores)};
}

std::optional<double> twinAuroc(std::span<const ScoredPair> pairs) {
    const auto originals = originalsOf(pairs);
    std::vector<Scored> means;
    for (std::size_t twin = 0; twin < pairs.size(); ++twin) {
        if (!originals[twin]) {
            continue;
        }
        const ScoredPair& original = pairs[*originals[twin]];
        for (const Label& label : *original.document.content.labels) {
            if (const auto mean = meanScore(original, label)) {
                means.push_back({*mean, true});
                means.push_back({meanScore(pairs[twin], label).value_or(0), false});
            }
        }
    }
    return auroc(means);
}

Assessment assess(std::span<const ScoredPair> pairs, std::span<const NamedThreshold> thresholds) {
    Assessment assessment{.twinAuroc = twinAuroc(pairs)};
    const auto originals = originalsOf(pairs);
    std::vector<Flaggable> summaries;
    std::vector<Scored> scores;
    int reviewed = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (originals[i]) {
            continue;
        }
        const ScoredPair& pair = pairs[i];
        const Document& document = pair.document.content;
        reviewed += pair.reviewed ? 1 : 0;
        summaries.push_back({&*document.labels, WordFlags(document.summary, pair.tokens, pair.scores, pair.types)});
        for (const Label& label : *document.labels) {
            assessment.errorScores.push_back(summaries.back().flags.highestIn(label.span));
        }
        const std::vector<bool> labels = labelTokens(document, pair.tokens);
        for (std::size_t token = 0; token < pair.tokens.size(); ++token) {
            scores.push_back({pair.scores[token], labels[token]});
            assessment.meanScore += (pair.scores[token] - assessment.meanScore) / static_cast<double>(scores.size());
        }
    }
    std::ranges::sort(assessment.errorScores);
    const ThresholdSweep sweep(scores);
    for (const NamedThreshold& threshold : thresholds) {
        ThresholdResult& result = assessment.thresholds.emplace_back(countSpans(summaries, threshold.value));
        result.threshold = threshold;
        result.tokens = sweep.at(threshold.value);
        if (threshold.name == thresholdKinds[balancedThreshold].key) {
            assessment.tokens = Metrics::of(scores, result.tokens);
            assessment.tokens.documents = static_cast<int>(summaries.size());
            assessment.tokens.reviewed = reviewed;
            judgeTypes(assessment, summaries, threshold.value);
        }
    }
    spendBudgets(assessment, summaries, std::move(scores));
    return assessment;
}

} // namespace revprobe
