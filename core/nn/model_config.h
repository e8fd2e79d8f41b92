#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace revprobe {

struct RopeConfig {
    enum class Scaling { None, Linear, Llama3, Yarn };

    double theta = 10000;
    Scaling scaling = Scaling::None;
    double factor = 1;
    int originalContext = 0;
    /// Frequencies that turn fewer times than this within the original context are slowed by `factor`.
    double slowTurns = 1;
    /// Those that turn more often than this are kept. Those between are blended.
    double fastTurns = 4;
    double amplitude = 1;
};

/// The shape of a Llama-family decoder.
struct ModelConfig {
    int vocabulary = 0;
    int width = 0;
    int feedForwardWidth = 0;
    int blocks = 0;
    int heads = 0;
    int keyValueHeads = 0;
    int headWidth = 0;
    int context = 0;
    bool tiedEmbeddings = false;
    int bos = 0;
    double normEpsilon = 1e-5;
    bool queryKeyValueBias = false;
    bool outputBias = false;
    bool feedForwardBias = false;
    bool queryKeyNorm = false;
    /// For each block, how many positions a row sees, its own included; 0 for all. Empty if no block slides.
    std::vector<int> slidingWindows;
    RopeConfig rope;

    int queryWidth() const { return heads * headWidth; }
    int keyWidth() const { return keyValueHeads * headWidth; }
    int windowOf(int block) const { return slidingWindows.empty() ? 0 : slidingWindows[block]; }

    /// These count the weight matrices only.
    std::int64_t blockParameters() const;
    std::int64_t embeddingParameters() const { return std::int64_t{vocabulary} * width; }
    std::int64_t parameters() const;
};

/// Reads a Hugging Face `config.json`. An architecture that the decoder lacks is refused by name.
ModelConfig readModelConfig(const std::filesystem::path& file);

} // namespace revprobe
