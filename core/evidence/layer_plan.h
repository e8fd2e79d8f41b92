#pragma once

#include <string>
#include <utility>
#include <vector>

namespace revprobe {

using LayerPair = std::pair<int, int>;

struct HeadPlace {
    int block = 0;
    int head = 0;

    bool operator==(const HeadPlace&) const = default;
};

/// The layers and heads that the paper samples from 32 by 32, scaled to a model's shape.
/// Hidden states are numbered 0 to `blocks`, attention blocks 0 to `blocks` - 1.
struct LayerPlan {
    int blocks = 0;
    int heads = 0;

    std::vector<int> allStates() const;
    std::vector<int> fourStates() const;
    std::vector<int> eightStates() const;
    std::vector<int> allBlocks() const;
    /// The first, the middle and the last four.
    std::vector<int> bandBlocks() const;
    std::vector<int> bandEnds() const;
    std::vector<int> eightCheckpoints() const;
    std::vector<HeadPlace> sixSnapshots() const;
    std::vector<HeadPlace> twentySnapshots() const;
    std::vector<int> driftHeads() const;

    /// What any of the sets needs.
    std::vector<LayerPair> measuredChanges() const;
    std::vector<LayerPair> measuredDrifts() const;
    std::vector<int> measuredRollouts() const;
};

std::vector<LayerPair> neighbours(const std::vector<int>& layers);

/// Column names, in the order of the kernels' results.
std::vector<std::string> stateNames(int state);
std::vector<std::string> changeNames(LayerPair states);
std::vector<std::string> snapshotNames(HeadPlace place);
std::vector<std::string> driftNames(LayerPair blocks, const std::vector<int>& heads);
std::vector<std::string> rolloutNames(int block);

} // namespace revprobe
