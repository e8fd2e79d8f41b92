#include "core/research/baselines/catalogue.h"

#include "core/research/baselines/attention_scores.h"
#include "core/research/baselines/entropy_probes.h"
#include "core/research/baselines/generating.h"

#include <numeric>

namespace revprobe {
namespace {

using Values = std::vector<float>;

constexpr BaselinePass attention{"attention", false, false, attentionScores};
constexpr BaselinePass explanations{"semantic_entropy", true, true, semanticEntropies};
constexpr BaselinePass states{"sentence_states", false, true, sentenceStates};
constexpr BaselinePass rewordings{"decomposition", true, true, decomposedUncertainties};
constexpr BaselinePass cloze{"cloze", false, true, clozeEntropies};

Values tokenEntropy(const Blocks& probed, std::span<const float> /*values*/) {
    const auto entropies = probed.at(block::paper).column("entropy");
    return {entropies.begin(), entropies.end()};
}

Values semanticEnergy(const Blocks& probed, std::span<const float> /*values*/) {
    Values energies;
    std::ranges::transform(probed.at(block::baselines).column("token_logit"), std::back_inserter(energies),
                           std::negate());
    return energies;
}

Values slidingEntropy(const Blocks& probed, std::span<const float> /*values*/) {
    constexpr std::ptrdiff_t reach = 4;
    const auto entropies = probed.at(block::baselines).column("top20_entropy");
    Values means;
    for (std::ptrdiff_t token = 0; token < std::ssize(entropies); ++token) {
        const auto first = entropies.begin() + std::max<std::ptrdiff_t>(0, token - reach);
        const auto last = entropies.begin() + std::min(std::ssize(entropies), token + reach + 1);
        means.push_back(std::accumulate(first, last, 0.0F) / static_cast<float>(last - first));
    }
    return means;
}

template <int Index>
Values column(const Blocks& probed, std::span<const float> values) {
    const std::size_t tokens = probed.at(block::paper).rows();
    if (values.size() < (Index + 1) * tokens) {
        throw Error("A baseline's stored values are damaged.");
    }
    return {values.begin() + Index * tokens, values.begin() + (Index + 1) * tokens};
}

Values dataPart(const Blocks& probed, std::span<const float> values) {
    Values part = column<0>(probed, values);
    std::ranges::transform(part, column<1>(probed, values), part.begin(), std::minus());
    return part;
}

} // namespace

std::span<const Baseline> baselines() {
    static const std::vector<Baseline> all{
        {"token_entropy", "Token Entropy", true, {}, tokenEntropy},
        {"semantic_energy", "Semantic Energy", true, {}, semanticEnergy},
        {"semantic_entropy", "Semantic Entropy", true, {&explanations}, column<0>},
        {"sliding_window_entropy", "Sliding Window Entropy", true, {}, slidingEntropy},
        {"decomposing_uncertainty", "Decomposing Uncertainty", true, {&rewordings}, column<0>},
        {"se_probes", "SE Probes", true, {&explanations, &states}, nullptr},
        {"uncertainty_aware_heads", "Uncertainty Aware Heads", true, {&attention}, column<0>},
        {"attention_chain", "Attention Chain", true, {&attention}, column<1>},
        {"token_entropy_cloze", "Token Entropy (cloze)", false, {&cloze}, column<0>},
        {"model_uncertainty", "Decomposing Uncertainty (model part)", false, {&rewordings}, column<1>},
        {"data_uncertainty", "Decomposing Uncertainty (data part)", false, {&rewordings}, dataPart},
    };
    return all;
}

const Baseline* findBaseline(std::string_view key) {
    const auto all = baselines();
    const auto found = std::ranges::find(all, key, &Baseline::key);
    return found == all.end() ? nullptr : &*found;
}

std::vector<std::string> baselinesNamed(const std::string& name) {
    std::vector<std::string> keys;
    std::string known;
    for (const Baseline& baseline : baselines()) {
        known.append(", ").append(baseline.key);
        if (name == baseline.key || (name == "all" && baseline.inPaper) || (name == "cheap" && !baseline.slow())) {
            keys.emplace_back(baseline.key);
        }
    }
    if (keys.empty()) {
        throw Error("\"%1\" is not one of cheap, all%2", name, known);
    }
    return keys;
}

} // namespace revprobe
