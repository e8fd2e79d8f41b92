#include "core/research/analysis.h"

#include "core/evaluation/assessment.h"
#include "core/evaluation/token_labels.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace revprobe {
namespace {

using Json = nlohmann::json;

std::vector<Judged> judgedTokens(const TestedPairs& pairs) {
    std::vector<Judged> items;
    for (const TestedPair& pair : pairs) {
        for (std::size_t token = 0; token < pair.scores.size(); ++token) {
            items.push_back({pair.scores[token], pair.labels[token], pair.flagged(token), pair.group});
        }
    }
    return items;
}

std::vector<Flag> flagsOf(const TestedPair& pair) {
    // A baseline's scores have any range.
    std::vector<float> marks(pair.scores.size());
    for (std::size_t token = 0; token < marks.size(); ++token) {
        marks[token] = pair.flagged(token) ? 1 : 0;
    }
    return WordFlags(pair.document->summary, pair.tokens, marks, {}).at(1);
}

SpanEstimates estimateSpans(const TestedPairs& pairs, int seed) {
    std::map<int, std::array<Share, 2>> ofGroup;
    SpanEstimates estimates;
    for (const TestedPair& pair : pairs) {
        const std::vector<Label>& labels = *pair.document->labels;
        const std::vector<Flag> flags = flagsOf(pair);
        const auto touches = [](Span span, const auto& others) {
            return std::ranges::any_of(others, [&](const auto& other) { return other.span.overlaps(span); });
        };
        auto& [found, right] = ofGroup[pair.group];
        std::ranges::for_each(labels, [&](const Label& label) { found.add(touches(label.span, flags)); });
        std::ranges::for_each(flags, [&](const Flag& flag) { right.add(touches(flag.span, labels)); });
        estimates.errors += std::ssize(labels);
        estimates.flags += std::ssize(flags);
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
    return {all[0], all[1], all[2], estimates.errors, estimates.flags};
}

/// With the errors of one type only, and without the tokens of the others.
TestedPair narrowed(const TestedPair& pair, const std::string& type) {
    Document document = *pair.document;
    std::erase_if(*document.labels, [&](const Label& label) { return label.type != type; });
    const std::vector<bool> ofType = labelTokens(document, pair.tokens);
    TestedPair result{
        .document = std::make_shared<Document>(document), .group = pair.group, .threshold = pair.threshold};
    for (std::size_t token = 0; token < ofType.size(); ++token) {
        if (ofType[token] || !pair.labels[token]) {
            result.tokens.push_back(pair.tokens[token]);
            result.labels.push_back(ofType[token]);
            result.scores.push_back(pair.scores[token]);
        }
    }
    return result;
}

std::vector<Slice> sliceByType(const TestedPairs& pairs, int seed) {
    std::map<std::string, std::set<Key>> pairsOfType;
    for (const TestedPair& pair : pairs) {
        for (const Label& label : *pair.document->labels) {
            pairsOfType[label.type].insert(pair.key);
        }
    }
    std::vector<Slice> slices;
    for (const auto& [type, keys] : pairsOfType) {
        TestedPairs only;
        std::ranges::transform(pairs, std::back_inserter(only), [&](const auto& pair) { return narrowed(pair, type); });
        Slice slice{type, static_cast<int>(keys.size()), estimateTokens(only, seed), estimateSpans(only, seed)};
        slice.tokens.precision = slice.tokens.f1 = slice.spans.precision = slice.spans.f1 = {};
        slices.push_back(std::move(slice));
    }
    return slices;
}

} // namespace

Analysis Analysis::of(const TestedPairs& pairs, int seed) {
    std::vector<Judged> documents;
    for (const TestedPair& pair : pairs) {
        const float highest = std::ranges::max(pair.scores);
        documents.push_back({highest, !pair.document->labels->empty(), highest >= pair.threshold, pair.group});
    }
    return {estimateTokens(pairs, seed), estimateSpans(pairs, seed), estimate(std::move(documents), seed),
            sliceByType(pairs, seed)};
}

std::vector<Scored> pooledScores(const TestedPairs& pairs) {
    std::vector<Scored> scores;
    std::ranges::transform(judgedTokens(pairs), std::back_inserter(scores),
                           [](const Judged& item) { return Scored{item.score, item.label}; });
    return scores;
}

Estimates estimateTokens(const TestedPairs& pairs, int seed) {
    return estimate(judgedTokens(pairs), seed);
}

std::vector<std::string> metadataKeys(const TestedPairs& pairs) {
    std::set<std::string> keys;
    for (const TestedPair& pair : pairs) {
        for (const Json metadata = Json::parse(pair.document->metadata); const auto& item : metadata.items()) {
            keys.insert(item.key());
        }
    }
    return {keys.begin(), keys.end()};
}

std::vector<Slice> sliceByMetadata(const TestedPairs& pairs, const std::string& key, int seed) {
    if (std::ranges::count(metadataKeys(pairs), key) == 0) {
        throw Error("No tested pair has the key \"%1\".", key);
    }
    std::map<std::string, TestedPairs> byValue;
    for (const TestedPair& pair : pairs) {
        const Json value = Json::parse(pair.document->metadata).value(key, Json());
        byValue[value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump()].push_back(pair);
    }
    std::vector<Slice> slices;
    slices.reserve(byValue.size());
    for (const auto& [value, some] : byValue) {
        slices.push_back({value, static_cast<int>(some.size()), estimateTokens(some, seed), estimateSpans(some, seed)});
    }
    return slices;
}

TestedPairs sharedWith(TestedPairs pairs, const TestedPairs& others) {
    std::map<Key, int> groupOf;
    for (const TestedPair& other : others) {
        groupOf[other.version] = other.group;
    }
    std::erase_if(pairs, [&](const TestedPair& pair) { return !groupOf.contains(pair.version); });
    // Each test numbers its groups for itself.
    std::ranges::for_each(pairs, [&](TestedPair& pair) { pair.group = groupOf[pair.version]; });
    return pairs;
}

Difference Difference::of(const TestedPairs& first, const TestedPairs& second, int seed) {
    const TestedPairs ofFirst = sharedWith(first, second);
    if (ofFirst.empty()) {
        throw Error("The two runs tested no pair in common, so they cannot be compared.");
    }
    return {static_cast<int>(ofFirst.size()),
            estimateDifference(judgedTokens(ofFirst), judgedTokens(sharedWith(second, first)), seed)};
}

} // namespace revprobe
