#include "core/detector/heads/head_shares.h"

#include "core/evidence/catalogue.h"

#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

/// For each token and hidden unit: how much of the unit's input reaches the output, on average along the way.
std::vector<float> slopesOf(const Network& network, std::span<const float> sums) {
    std::vector<float> slopes(sums.size());
    for (std::size_t at = 0; at < sums.size(); ++at) {
        const std::size_t unit = at % network.hidden;
        const float start = network.biases[unit];
        const float end = start + sums[at];
        float open = start > 0 ? 1 : 0;
        if ((start > 0) != (end > 0)) {
            open = std::max(start, end) / std::abs(sums[at]);
        }
        slopes[at] = open * network.second[unit];
    }
    return slopes;
}

float dot(std::span<const float> one, const float* other) {
    return std::transform_reduce(one.begin(), one.end(), other, 0.0F);
}

Matrix sharesOf(const Head& head, std::span<const Matrix> inputs, std::span<const std::span<const float>> states,
                std::size_t tokens, std::size_t features) {
    const Network& network = head.network;
    std::vector<float> sums(tokens * network.hidden);
    for (const std::span<const float> state : states) {
        std::ranges::transform(sums, state, sums.begin(), std::plus());
    }
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        network.accumulate(inputs[input].values, input * features, sums);
    }
    const Matrix slopes{network.hidden, slopesOf(network, sums)};
    Matrix shares{features + states.size(), std::vector<float>(tokens * (features + states.size()))};
    for (std::size_t token = 0; token < tokens; ++token) {
        float* row = &shares.values[token * shares.columns];
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            for (std::size_t feature = 0; feature < features; ++feature) {
                row[feature] += inputs[input].row(token)[feature] *
                                dot(slopes.row(token), &network.first[(input * features + feature) * network.hidden]);
            }
        }
        for (std::size_t model = 0; model < states.size(); ++model) {
            row[features + model] = dot(slopes.row(token), &states[model][token * network.hidden]);
        }
    }
    return shares;
}

} // namespace

std::vector<StateSums> stateSumsOf(const Heads& heads, std::span<const float> projected, std::size_t tokens) {
    if (!heads.readStates()) {
        return {};
    }
    StateSums all{decoderStateFeature};
    for (const Head& head : heads.all()) {
        const std::span own = projected.first(tokens * head.network.hidden);
        if (!head.name.empty()) {
            all.values.insert(all.values.end(), own.begin(), own.end());
        }
        projected = projected.subspan(own.size());
    }
    if (!heads.readEncoder()) {
        return {all};
    }
    // What was saved without the encoder's part cannot be told apart.
    if (projected.empty()) {
        return {{bothStatesFeature, std::move(all.values)}};
    }
    std::ranges::transform(all.values, projected, all.values.begin(), std::minus());
    return {all, {encoderStateFeature, {projected.begin(), projected.end()}}};
}

Heads withoutStateWeights(const Heads& heads) {
    std::vector<Head> kept;
    for (const Head& head : heads.all()) {
        if (head.name.empty()) {
            continue;
        }
        const Network& network = head.network;
        Head& slim = kept.emplace_back(head.name, std::vector<HeadInput>(),
                                       Network{0, network.hidden, network.outputs, {}, network.second, network.biases});
        auto weights = network.first.begin();
        for (const HeadInput& input : head.inputs) {
            const std::size_t width = heads.scales().at(input.table).means.size();
            const auto end = weights + static_cast<std::ptrdiff_t>(width * network.hidden);
            if (input.table.empty()) {
                slim.inputs.push_back(input);
                slim.network.inputs += width;
                slim.network.first.insert(slim.network.first.end(), weights, end);
            }
            weights = end;
        }
    }
    Scales scales = heads.scales();
    std::erase_if(scales, [](const auto& scale) { return !scale.first.empty(); });
    return {heads.columns(), std::move(scales), std::move(kept)};
}

std::vector<HeadShares> sharesOf(const Heads& heads, const Example& example, std::span<const StateSums> states) {
    HeadInputs reader(example, heads.columns(), heads.scales());
    std::vector<int> tokens(example.tokens.size());
    std::iota(tokens.begin(), tokens.end(), 0);
    std::vector<HeadShares> all;
    for (std::size_t first = 0; const Head& head : heads.all()) {
        std::vector<Matrix> inputs;
        inputs.reserve(head.inputs.size());
        for (const HeadInput& input : head.inputs) {
            inputs.push_back(reader.rowsOf(input, tokens));
        }
        std::vector<std::span<const float>> own;
        for (const StateSums& state : states) {
            own.push_back(std::span(state.values).subspan(first, tokens.size() * head.network.hidden));
        }
        all.push_back({head.name, sharesOf(head, inputs, own, tokens.size(), heads.columns().size())});
        first += tokens.size() * head.network.hidden;
    }
    return all;
}

} // namespace revprobe
