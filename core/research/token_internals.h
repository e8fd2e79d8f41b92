#pragma once

#include "core/engine/engine.h"
#include "core/nn/tokenizer/tokenizer.h"
#include "core/workflow/results.h"

/// What the model did at a token of a probed summary.
namespace revprobe {

/// One measure of the hidden state, from layer to layer.
struct Trajectory {
    struct Step {
        int layer = 0;
        std::string feature;
        float value = 0;
        float standardised = 0; ///< Among the summary's tokens, since the raw values grow a thousandfold with depth.
    };

    Message title;
    std::vector<Step> steps;
};

/// Averaged over some tokens.
std::vector<Trajectory> trajectoriesOf(const Project& project, const DocumentResult& result,
                                       std::span<const int> tokens);

struct Candidate {
    int id = 0;
    float probability = 0;
};

/// The model's first five choices for a token's place, and then the token itself if it is not among them.
std::vector<Candidate> candidatesFor(const Project& project, const DocumentResult& result, int token, bool withSource);

/// Unset if the model's tokenizer is not on this machine. Never uses the network.
std::optional<Tokenizer> localTokenizer(const ModelIdentity& modelIdentity);

/// For each token, its attention on every token of the source, in the text's order. Runs the model.
std::vector<std::vector<AttentionLink>> fullAttentionOf(Engine& engine, const Project& project,
                                                        const DocumentResult& result, const RuntimeOptions& runtime,
                                                        const Job& job = {});

} // namespace revprobe
