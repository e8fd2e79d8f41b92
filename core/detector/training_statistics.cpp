#include "core/detector/training_statistics.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace revprobe {
namespace {

TokenCounts::Count countOf(const TokenCounts& counts, int id) {
    const auto found = counts.byId.find(id);
    return found == counts.byId.end() ? TokenCounts::Count{} : found->second;
}

double zScore(double value, const TrainingStatistics::Moments& moments) {
    if (moments.count < 2) {
        return 0;
    }
    const double mean = moments.sum / moments.count;
    const double variance = moments.squares / moments.count - mean * mean;
    return variance > 1e-12 ? (value - mean) / std::sqrt(variance) : 0;
}

void addByType(TrainingStatistics::ByEntityType& byType, const FeatureTable& features, const char* column) {
    const auto values = features.column(column);
    const auto types = features.column("ner_entity_type");
    for (int row = 0; row < features.rows(); ++row) {
        TrainingStatistics::Moments& moments = byType.at(static_cast<std::size_t>(types[row]));
        moments.count += 1;
        moments.sum += values[row];
        moments.squares += double{values[row]} * values[row];
    }
}

std::vector<float> zScoresByType(const TrainingStatistics::ByEntityType& byType, const FeatureTable& features,
                                 const char* column) {
    std::vector<float> scores;
    std::ranges::transform(features.column(column), features.column("ner_entity_type"), std::back_inserter(scores),
                           [&](float value, float type) {
                               return static_cast<float>(zScore(value, byType.at(static_cast<std::size_t>(type))));
                           });
    return scores;
}

} // namespace

void TokenCounts::add(std::span<const Token> summary) {
    std::set<int> seen;
    for (const Token& token : summary) {
        Count& count = byId[token.id];
        ++count.occurrences;
        count.documents += seen.insert(token.id).second ? 1 : 0;
    }
    total.occurrences += std::ssize(summary);
    ++total.documents;
}

void TrainingStatistics::add(std::span<const Token> tokens, const FeatureTable& features) {
    counts.add(tokens);
    addByType(pmiByEntityType, features, "pmi");
    if (features.has("masked_pmi")) {
        addByType(maskedPmiByEntityType ? *maskedPmiByEntityType : maskedPmiByEntityType.emplace(), features,
                  "masked_pmi");
    }
}

FeatureTable TrainingStatistics::describe(std::span<const Token> tokens, const FeatureTable& features,
                                          const TokenCounts& leftOut) const {
    using Count = TokenCounts::Count;
    const auto ofToken = [&](int row, std::int64_t Count::* field) {
        return static_cast<double>(countOf(counts, tokens[row].id).*field - countOf(leftOut, tokens[row].id).*field);
    };
    const auto inAll = [&](std::int64_t Count::* field) {
        return std::max(1.0, static_cast<double>(counts.total.*field - leftOut.total.*field));
    };
    const auto frequency = [&](int row) { return ofToken(row, &Count::occurrences); };

    FeatureTable table(features.rows());
    table.compute("freq", frequency);
    table.compute("freq_normalized", [&](int row) { return frequency(row) / inAll(&Count::occurrences); });
    table.compute("freq_log", [&](int row) { return std::log1p(frequency(row)); });
    table.compute("idf",
                  [&](int row) { return std::log(inAll(&Count::documents) / (ofToken(row, &Count::documents) + 1)); });
    table.compute("rarity", [&](int row) { return 1 / (frequency(row) + 1); });
    table.add("cpmi", zScoresByType(pmiByEntityType, features, "pmi"));
    if (features.has("masked_pmi")) {
        table.add("masked_cpmi", zScoresByType(maskedPmiByEntityType.value_or(ByEntityType()), features, "masked_pmi"));
    }
    return table;
}

} // namespace revprobe
