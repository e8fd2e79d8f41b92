#pragma once

#include "core/evaluation/intervals.h"
#include "core/research/tested_pair.h"

namespace revprobe {

/// Flags are whole words. An error is found, and a flag is right, when the two overlap.
struct SpanEstimates {
    Estimate recall, precision, f1;
    std::int64_t errors = 0;
    std::int64_t flags = 0;
};

/// A part of the tested pairs, or of their errors.
struct Slice {
    std::string name;
    int pairs = 0;
    Estimates tokens;
    SpanEstimates spans;
};

struct Analysis {
    Estimates tokens;
    SpanEstimates spans;
    /// A summary is positive if it has an error, has its highest token's score, and is flagged if any token is.
    Estimates documents;
    /// One type's tokens against all supported ones. Since a flag has no type, their precisions are unset.
    std::vector<Slice> byType;

    static Analysis of(const TestedPairs& pairs, int seed);
};

std::vector<Scored> pooledScores(const TestedPairs& pairs);
Estimates estimateTokens(const TestedPairs& pairs, int seed);

/// Those of the pairs' metadata, sorted.
std::vector<std::string> metadataKeys(const TestedPairs& pairs);
/// A slice for each value; its name is empty for the pairs without one. Throws an Error if no pair has the key.
std::vector<Slice> sliceByMetadata(const TestedPairs& pairs, const std::string& key, int seed);

/// Those that `others` has too.
TestedPairs sharedWith(TestedPairs pairs, const TestedPairs& others);

/// Token metrics of the first minus those of the second, on the pairs that both tested.
struct Difference {
    int pairs = 0;
    Estimates tokens;

    /// Throws an Error if they share no pair.
    static Difference of(const TestedPairs& first, const TestedPairs& second, int seed);
};

} // namespace revprobe
