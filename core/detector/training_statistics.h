#pragma once

#include "core/evidence/measurement.h"

#include <array>
#include <cstdint>
#include <optional>

namespace revprobe {

struct TokenCounts {
    struct Count {
        std::int64_t occurrences = 0;
        std::int64_t documents = 0;
    };

    std::map<int, Count> byId;
    Count total;

    void add(std::span<const Token> summary);
};

/// The features that depend on the training summaries, and so belong to a detector: `freq`, its kin, and `cpmi`.
struct TrainingStatistics {
    struct Moments {
        double count = 0;
        double sum = 0;
        double squares = 0;
    };

    static constexpr std::array columns{"freq", "freq_normalized", "freq_log", "idf", "rarity", "cpmi", "masked_cpmi"};

    TokenCounts counts;
    using ByEntityType = std::array<Moments, 12>;
    ByEntityType pmiByEntityType{};
    std::optional<ByEntityType> maskedPmiByEntityType;

    /// `features` has `pmi` and `ner_entity_type`, and may have `masked_pmi`.
    void add(std::span<const Token> tokens, const FeatureTable& features);

    /// For a training summary, `leftOut` holds its own source's summaries: else no training token is ever unseen.
    FeatureTable describe(std::span<const Token> tokens, const FeatureTable& features,
                          const TokenCounts& leftOut = {}) const;
};

} // namespace revprobe
