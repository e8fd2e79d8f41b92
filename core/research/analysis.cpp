#include "core/research/analysis.h"

#include "core/evaluation/assessment.h"
#include "core/evaluation/token_labels.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace revprobe {
namespace {

using Json = nlohmann::json;

std::vector<Judged> judgedTokens(const ScoredPairs& pairs) {
    std::vector<Judged> items;
    for (const ScoredPair& pair : pairs) {
        for (std::size_t token = 0; token < pair.scores.size(); ++token) {
            items.push_back({pair.scores[token], pair.labels[token], pair.flagged(token, pair.threshold), pair.group});
        }
    }
    return items;
}

Metrics estimateSpans(const ScoredPairs& pairs, int seed) {
    std::map<int, std::array<Share, 2>> ofGroup;
    Metrics estimates;
    for (const ScoredPair& pair : pairs) {
        const std::vector<Label>& labels = *pair.document.content.labels;
        const std::vector<Flag> flags = flagsOf(pair);
        const auto touches = [](Span span, const auto& others) {
            return std::ranges::any_of(others, [&](const auto& other) { return other.span.overlaps(span); });
        };
        auto& [found, right] = ofGroup[pair.group];
        std::ranges::for_each(labels, [&](const Label& label) { found.add(touches(label.span, flags)); });
        std::ranges::for_each(flags, [&](const Flag& flag) { right.add(touches(flag.span, labels)); });
        estimates.positives += std::ssize(labels);
        estimates.items += std::ssize(flags);
    }
    const auto all = bootstrap(static_cast<int>(ofGroup.size()), seed, [&](std::span<const int> counts) {
        std::array<Share, 2> sums;
        for (std::size_t i = 0; const auto& [group, shares] : ofGroup) {
            for (std::size_t kind = 0; kind < sums.size(); ++kind) {
                sums[kind].part += counts[i] * shares[kind].part;
                sums[kind].whole += counts[i] * shares[kind].whole;
            }
            ++i;
        }
        const double recall = sums[0].whole > 0 ? sums[0].value() : NAN;
        const double precision = sums[1].value();
        return std::vector{recall, precision,
                           recall + precision == 0 ? 0 : 2 * recall * precision / (recall + precision)};
    });
    estimates.recall = all[0];
    estimates.precision = all[1];
    estimates.f1 = all[2];
    return withLabelsOf(pairs, estimates);
}

/// With the errors of one type only, and without the tokens of the others.
ScoredPair narrowed(const ScoredPair& pair, const std::string& type) {
    Document document = pair.document.content;
    std::erase_if(*document.labels, [&](const Label& label) { return label.type != type; });
    const std::vector<bool> ofType = labelTokens(document, pair.tokens);
    ScoredPair result{
        .document = {.content = document}, .reviewed = pair.reviewed, .group = pair.group, .threshold = pair.threshold};
    for (std::size_t token = 0; token < ofType.size(); ++token) {
        if (ofType[token] || !pair.labels[token]) {
            result.tokens.push_back(pair.tokens[token]);
            result.labels.push_back(ofType[token]);
            result.scores.push_back(pair.scores[token]);
        }
    }
    return result;
}

std::vector<Slice> sliceByType(const ScoredPairs& pairs, int seed) {
    std::map<std::string, std::set<Key>> pairsOfType;
    for (const ScoredPair& pair : pairs) {
        for (const Label& label : *pair.document.content.labels) {
            pairsOfType[label.type].insert(pair.document.key);
        }
    }
    std::vector<Slice> slices;
    for (const auto& [type, keys] : pairsOfType) {
        ScoredPairs only;
        std::ranges::transform(pairs, std::back_inserter(only), [&](const auto& pair) { return narrowed(pair, type); });
        Slice slice{type, static_cast<int>(keys.size()), estimateTokens(only, seed), estimateSpans(only, seed)};
        slice.tokens.precision = slice.tokens.f1 = slice.spans.precision = slice.spans.f1 = {};
        slices.push_back(std::move(slice));
    }
    return slices;
}

} // namespace

std::vector<Flag> flagsOf(const ScoredPair& pair) {
    // A baseline's scores have any range.
    std::vector<float> marks(pair.scores.size());
    for (std::size_t token = 0; token < marks.size(); ++token) {
        marks[token] = pair.flagged(token, pair.threshold) ? 1 : 0;
    }
    return WordFlags(pair.document.content.summary, pair.tokens, marks, {}).at(1);
}

Analysis Analysis::of(const ScoredPairs& pairs, int seed) {
    std::vector<Judged> documents;
    for (const ScoredPair& pair : pairs) {
        const float highest = std::ranges::max(pair.scores);
        documents.push_back({highest, !pair.document.content.labels->empty(), highest >= pair.threshold, pair.group});
    }
    return {estimateTokens(pairs, seed), estimateSpans(pairs, seed),
            withLabelsOf(pairs, estimate(std::move(documents), seed)), sliceByType(pairs, seed)};
}

Metrics estimateTokens(const ScoredPairs& pairs, int seed) {
    return withLabelsOf(pairs, estimate(judgedTokens(pairs), seed));
}

std::vector<std::string> metadataKeys(const ScoredPairs& pairs) {
    std::set<std::string> keys;
    for (const ScoredPair& pair : pairs) {
        for (const Json metadata = Json::parse(pair.document.content.metadata); const auto& item : metadata.items()) {
            keys.insert(item.key());
        }
    }
    return {keys.begin(), keys.end()};
}

std::vector<Slice> sliceByMetadata(const ScoredPairs& pairs, const std::string& key, int seed) {
    if (std::ranges::count(metadataKeys(pairs), key) == 0) {
        throw Error("No tested pair has the key \"%1\".", key);
    }
    std::map<std::string, ScoredPairs> byValue;
    for (const ScoredPair& pair : pairs) {
        const Json value = Json::parse(pair.document.content.metadata).value(key, Json());
        byValue[value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump()].push_back(pair);
    }
    std::vector<Slice> slices;
    slices.reserve(byValue.size());
    for (const auto& [value, some] : byValue) {
        slices.push_back({value, static_cast<int>(some.size()), estimateTokens(some, seed), estimateSpans(some, seed)});
    }
    return slices;
}

ScoredPairs sharedWith(ScoredPairs pairs, const ScoredPairs& others) {
    std::map<Key, int> groupOf;
    for (const ScoredPair& other : others) {
        groupOf[other.document.version] = other.group;
    }
    std::erase_if(pairs, [&](const ScoredPair& pair) { return !groupOf.contains(pair.document.version); });
    // Each test numbers its groups for itself.
    std::ranges::for_each(pairs, [&](ScoredPair& pair) { pair.group = groupOf[pair.document.version]; });
    return pairs;
}

Difference Difference::of(const ScoredPairs& first, const ScoredPairs& second, int seed) {
    const ScoredPairs ofFirst = sharedWith(first, second);
    if (ofFirst.empty()) {
        throw Error("The two runs tested no pair in common, so they cannot be compared.");
    }
    return {static_cast<int>(ofFirst.size()),
            estimateDifference(judgedTokens(ofFirst), judgedTokens(sharedWith(second, first)), seed)};
}

} // namespace revprobe
