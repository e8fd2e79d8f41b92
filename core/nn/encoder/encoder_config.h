#pragma once

#include <filesystem>

namespace revprobe {

/// The shape of a DeBERTa-v3 model that was tuned to say whether a premise entails a hypothesis.
struct EncoderConfig {
    int vocabulary = 0;
    int width = 0;
    int feedForwardWidth = 0;
    int blocks = 0;
    int heads = 0;
    /// Of the distances in each direction. The first half are exact, and the rest widen up to `longestDistance`.
    int buckets = 0;
    int longestDistance = 0;
    double normEpsilon = 0;

    /// The row of the relative embeddings for a query so many positions after its key.
    int bucketOf(int distance) const;
};

/// Throws an Error that names the file if it describes another kind of model.
EncoderConfig readEncoderConfig(const std::filesystem::path& file);

} // namespace revprobe
