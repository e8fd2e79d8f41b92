#pragma once

#include "core/evaluation/intervals.h"
#include "core/evaluation/scored_pair.h"

namespace revprobe {

/// A part of the tested pairs, or of their errors.
struct Slice {
    std::string name;
    int pairs = 0;
    Metrics tokens;
    Metrics spans;
};

struct Analysis {
    Metrics tokens;
    /// Flags are whole words. An error is found, and a flag is right, when the two overlap.
    Metrics spans;
    /// A summary is positive if it has an error, has its highest token's score, and is flagged if any token is.
    Metrics documents;
    /// One type's tokens against all supported ones. Since a flag has no type, their precisions are unset.
    std::vector<Slice> byType;

    static Analysis of(const ScoredPairs& pairs, int seed);
};

/// Whole words, at the pair's own threshold, whatever the range of its scores.
std::vector<Flag> flagsOf(const ScoredPair& pair);

Metrics estimateTokens(const ScoredPairs& pairs, int seed);

/// Those of the pairs' metadata, sorted.
std::vector<std::string> metadataKeys(const ScoredPairs& pairs);
/// A slice for each value; its name is empty for the pairs without one. Throws an Error if no pair has the key.
std::vector<Slice> sliceByMetadata(const ScoredPairs& pairs, const std::string& key, int seed);

/// Those that `others` has too.
ScoredPairs sharedWith(ScoredPairs pairs, const ScoredPairs& others);

/// Token metrics of the first minus those of the second, on the pairs that both tested.
struct Difference {
    int pairs = 0;
    Metrics tokens;

    /// Throws an Error if they share no pair.
    static Difference of(const ScoredPairs& first, const ScoredPairs& second, int seed);
};

} // namespace revprobe
