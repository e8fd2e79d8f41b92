#include "core/detector/heads/heads.h"

#include "core/base/digest.h"
#include "core/document/error_types.h"
#include "core/evidence/encoder_plan.h"

#include <algorithm>
#include <numeric>

namespace revprobe {
namespace {

bool isSound(const Head& head, const Scales& scales) {
    std::size_t width = 0;
    for (const HeadInput& input : head.inputs) {
        const auto scale = scales.find(input.table);
        if (scale == scales.end() || scale->second.means.empty() ||
            scale->second.means.size() != scale->second.factors.size()) {
            return false;
        }
        width += scale->second.means.size();
    }
    const Network& network = head.network;
    return network.inputs == width && network.hidden > 0 && network.biases.size() == network.hidden &&
           network.outputs == (head.name.empty() ? errorTypes.size() : 1) &&
           network.first.size() == width * network.hidden &&
           network.second.size() == (network.hidden + 1) * network.outputs;
}

/// A head's margins, with their means and maxima over each reach.
void addHeadFeatures(FeatureTable& table, const std::string& head, std::span<const float> margins,
                     const TokenGroups& groups) {
    table.add(head, margins);
    for (const Pooling& pooling : poolings) {
        table.add(pooling.nameOf(head),
                  pooling.maximum ? groups.maxima(margins, pooling.reach) : groups.means(margins, pooling.reach));
    }
}

bool isColumns(const HeadInput& input) {
    return input.table.empty();
}

bool isState(const HeadInput& input) {
    return !input.table.empty();
}

bool isEncoderState(const HeadInput& input) {
    return input.table.starts_with(encoder_plan::statePrefix);
}

} // namespace

Heads::Heads(Columns columns, Scales scales, std::vector<Head> heads)
    : columns_(std::move(columns)), scales_(std::move(scales)), heads_(std::move(heads)) {
    Digest digest;
    for (const Head& head : heads_) {
        if (!isSound(head, scales_)) {
            throw Error("a probe's weights do not fit its inputs");
        }
        digest.add(
            {reinterpret_cast<const char*>(head.network.first.data()), head.network.first.size() * sizeof(float)});
    }
    identity_ = heads_.empty() ? std::string() : digest.finish().substr(0, 16);
}

bool Heads::readStates() const {
    return std::ranges::any_of(heads_, [](const Head& head) { return readsStates(head.inputs); });
}

bool Heads::readEncoder() const {
    return std::ranges::any_of(heads_,
                               [](const Head& head) { return std::ranges::any_of(head.inputs, isEncoderState); });
}

std::size_t Heads::hiddenUnits(bool namedOnly) const {
    return std::transform_reduce(heads_.begin(), heads_.end(), std::size_t{0}, std::plus(), [=](const Head& head) {
        return namedOnly && head.name.empty() ? 0 : head.network.hidden;
    });
}

void Heads::accumulate(const Head& head, HeadInputs& inputs, bool (*chosen)(const HeadInput&),
                       std::span<float> sums) const {
    std::vector<int> tokens(sums.size() / head.network.hidden);
    std::iota(tokens.begin(), tokens.end(), 0);
    std::size_t firstInput = 0;
    for (const HeadInput& input : head.inputs) {
        if (chosen(input)) {
            head.network.accumulate(inputs.rowsOf(input, tokens).values, firstInput, sums);
        }
        firstInput += scales_.at(input.table).means.size();
    }
}

std::vector<float> Heads::projectStates(const Example& example) const {
    HeadInputs inputs(example, columns_, scales_);
    std::vector<float> sums;
    const auto add = [&](const Head& head, bool (*chosen)(const HeadInput&)) {
        const std::size_t size = example.tokens.size() * head.network.hidden;
        sums.resize(sums.size() + size);
        accumulate(head, inputs, chosen, std::span(sums).last(size));
    };
    for (const Head& head : heads_) {
        add(head, isState);
    }
    for (const Head& head : heads_) {
        if (!head.name.empty() && readEncoder()) {
            add(head, isEncoderState);
        }
    }
    return sums;
}

Heads::Outputs Heads::read(const Example& example) const {
    std::vector<float> sums = example.projectedStates ? *example.projectedStates : projectStates(example);
    const std::size_t tokens = example.tokens.size();
    if (sums.size() != tokens * hiddenUnits() && sums.size() != tokens * (hiddenUnits() + hiddenUnits(true))) {
        throw Error("What was kept of a summary's hidden states is damaged. Probe it again.");
    }
    HeadInputs inputs(example, columns_, scales_);
    Outputs outputs{FeatureTable(static_cast<int>(example.tokens.size()))};
    std::span rest(sums);
    for (const Head& head : heads_) {
        const std::size_t size = example.tokens.size() * head.network.hidden;
        accumulate(head, inputs, isColumns, rest.first(size));
        std::vector<float> logOdds = head.network.finish(rest.first(size));
        if (head.name.empty()) {
            outputs.types = std::move(logOdds);
        } else {
            addHeadFeatures(outputs.features, head.name, logOdds, example.groups);
        }
        rest = rest.subspan(size);
    }
    return outputs;
}

} // namespace revprobe
