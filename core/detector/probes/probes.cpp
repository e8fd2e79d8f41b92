#include "core/detector/probes/probes.h"

#include "core/corpus/error_types.h"
#include "core/features/context_features.h"
#include "core/text/digest.h"

#include <numeric>

namespace revprobe {
namespace {

bool isSound(const Probe& probe, const Scales& scales) {
    std::size_t width = 0;
    for (const ProbeInput& input : probe.inputs) {
        const auto scale = scales.find(input.table);
        if (scale == scales.end() || scale->second.means.empty() ||
            scale->second.means.size() != scale->second.factors.size()) {
            return false;
        }
        width += scale->second.means.size();
    }
    const Network& network = probe.network;
    return network.inputs == width && network.hidden > 0 && network.biases.size() == network.hidden &&
           network.outputs == (probe.name.empty() ? errorTypes.size() : 1) &&
           network.first.size() == width * network.hidden &&
           network.second.size() == (network.hidden + 1) * network.outputs;
}

} // namespace

Probes::Probes(Columns columns, Scales scales, std::vector<Probe> probes)
    : columns_(std::move(columns)), scales_(std::move(scales)), probes_(std::move(probes)) {
    Digest digest;
    for (const Probe& probe : probes_) {
        if (!isSound(probe, scales_)) {
            throw Error("a probe's weights do not fit its inputs");
        }
        digest.add(
            {reinterpret_cast<const char*>(probe.network.first.data()), probe.network.first.size() * sizeof(float)});
    }
    identity_ = empty() ? std::string() : digest.finish().substr(0, 16);
}

std::size_t Probes::hiddenUnits() const {
    return std::transform_reduce(probes_.begin(), probes_.end(), std::size_t{0}, std::plus(),
                                 [](const Probe& probe) { return probe.network.hidden; });
}

void Probes::accumulate(const Example& example, bool wide, std::span<float> sums) const {
    ProbeInputs inputs(example, columns_, scales_);
    std::vector<int> tokens(example.tokens.size());
    std::iota(tokens.begin(), tokens.end(), 0);
    for (const Probe& probe : probes_) {
        const std::size_t size = tokens.size() * probe.network.hidden;
        std::size_t firstInput = 0;
        for (const ProbeInput& input : probe.inputs) {
            if (input.table.empty() != wide) {
                probe.network.accumulate(inputs.rowsOf(input, tokens).values, firstInput, sums.first(size));
            }
            firstInput += scales_.at(input.table).means.size();
        }
        sums = sums.subspan(size);
    }
}

std::vector<float> Probes::sumWide(const Example& example) const {
    std::vector<float> sums(example.tokens.size() * hiddenUnits());
    accumulate(example, true, sums);
    return sums;
}

Probes::Outputs Probes::read(const Example& example) const {
    std::vector<float> sums = example.wideSums ? *example.wideSums : sumWide(example);
    if (sums.size() != example.tokens.size() * hiddenUnits()) {
        throw Error("What was kept of a summary's hidden states is damaged. Probe it again.");
    }
    accumulate(example, false, sums);
    Outputs outputs{FeatureTable(static_cast<int>(example.tokens.size()))};
    std::span rest(sums);
    for (const Probe& probe : probes_) {
        const std::size_t size = example.tokens.size() * probe.network.hidden;
        std::vector<float> logOdds = probe.network.finish(rest.first(size));
        if (probe.name.empty()) {
            outputs.types = std::move(logOdds);
        } else {
            addProbeFeatures(outputs.features, probe.name, logOdds, example.groups);
        }
        rest = rest.subspan(size);
    }
    return outputs;
}

} // namespace revprobe
