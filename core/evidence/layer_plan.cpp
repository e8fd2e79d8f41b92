#include "core/evidence/layer_plan.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace revprobe {
namespace {

constexpr int paperSize = 32;

template <typename T>
std::vector<T> united(std::initializer_list<std::vector<T>> lists) {
    std::set<T> all;
    for (const auto& list : lists) {
        all.insert(list.begin(), list.end());
    }
    return {all.begin(), all.end()};
}

template <typename Scale>
std::vector<int> scaled(std::vector<int> values, const Scale& scale) {
    std::ranges::transform(values, values.begin(), scale);
    return united({values});
}

std::vector<int> range(int start, int end) {
    std::vector<int> values(std::max(0, end - start));
    std::iota(values.begin(), values.end(), start);
    return values;
}

int scaledBlock(int block, int blocks) {
    return ((block + 1) * blocks + paperSize - 1) / paperSize - 1;
}

std::vector<int> scaledStates(std::vector<int> states, int blocks) {
    return scaled(std::move(states), [blocks](int state) { return (state * blocks + paperSize / 2) / paperSize; });
}

std::vector<HeadPlace> scaledPlaces(const LayerPlan& plan, std::initializer_list<HeadPlace> places) {
    std::vector<HeadPlace> result;
    for (const auto [block, head] : places) {
        const HeadPlace place{scaledBlock(block, plan.blocks), head * plan.heads / paperSize};
        if (std::ranges::find(result, place) == result.end()) {
            result.push_back(place);
        }
    }
    return result;
}

std::vector<std::string> suffixed(std::vector<std::string> names, const std::string& suffix) {
    for (std::string& name : names) {
        name += suffix;
    }
    return names;
}

std::string layer(int index) {
    return "_l" + std::to_string(index);
}

std::string head(int index) {
    return "_h" + std::to_string(index);
}

} // namespace

std::vector<int> LayerPlan::allStates() const {
    return range(0, blocks + 1);
}

std::vector<int> LayerPlan::fourStates() const {
    return scaledStates({8, 16, 24, 32}, blocks);
}

std::vector<int> LayerPlan::eightStates() const {
    return scaledStates({2, 6, 10, 14, 18, 22, 26, 32}, blocks);
}

std::vector<int> LayerPlan::allBlocks() const {
    return range(0, blocks);
}

std::vector<int> LayerPlan::bandBlocks() const {
    const auto band = [this](int start) { return range(std::max(0, start), std::min(blocks, start + 4)); };
    return united({band(0), band(blocks / 2 - 2), band(blocks - 4)});
}

std::vector<int> LayerPlan::bandEnds() const {
    return scaled({3, blocks / 2 + 1, blocks - 1}, [this](int block) { return std::min(block, blocks - 1); });
}

std::vector<int> LayerPlan::eightCheckpoints() const {
    return scaled({3, 7, 11, 15, 19, 23, 27, 31}, [this](int block) { return scaledBlock(block, blocks); });
}

std::vector<HeadPlace> LayerPlan::sixSnapshots() const {
    return scaledPlaces(*this, {{7, 16}, {15, 24}, {23, 0}, {23, 9}, {23, 28}, {31, 8}});
}

std::vector<HeadPlace> LayerPlan::twentySnapshots() const {
    return scaledPlaces(*this, {{1, 0},   {1, 16}, {3, 0},   {3, 24}, {7, 8},   {7, 16}, {11, 0},
                                {11, 24}, {15, 8}, {15, 24}, {19, 0}, {19, 16}, {23, 0}, {23, 9},
                                {23, 28}, {27, 8}, {27, 16}, {31, 0}, {31, 8},  {31, 24}});
}

std::vector<int> LayerPlan::driftHeads() const {
    return scaled({0, 1, 2, 3}, [this](int quarter) { return quarter * heads / 4; });
}

std::vector<LayerPair> LayerPlan::measuredChanges() const {
    return united({neighbours(allStates()), neighbours(fourStates()), neighbours(eightStates())});
}

std::vector<LayerPair> LayerPlan::measuredDrifts() const {
    return united({neighbours(allBlocks()), neighbours(bandBlocks())});
}

std::vector<int> LayerPlan::measuredRollouts() const {
    return united({eightCheckpoints(), bandEnds()});
}

std::vector<LayerPair> neighbours(const std::vector<int>& layers) {
    std::vector<LayerPair> pairs;
    for (std::size_t i = 1; i < layers.size(); ++i) {
        pairs.emplace_back(layers[i - 1], layers[i]);
    }
    return pairs;
}

std::vector<std::string> stateNames(int state) {
    return suffixed({"hidden_norm", "hidden_mean", "hidden_std"}, layer(state));
}

std::vector<std::string> changeNames(LayerPair states) {
    return suffixed({std::string("layer_change"), "layer_cosine"}, layer(states.first) + "_to" + layer(states.second));
}

std::vector<std::string> snapshotNames(HeadPlace place) {
    return suffixed({"attn_entropy", "attn_to_bhc", "attn_max"}, layer(place.block) + head(place.head));
}

std::vector<std::string> driftNames(LayerPair blocks, const std::vector<int>& heads) {
    std::vector<std::string> names;
    names.reserve(heads.size());
    for (const int index : heads) {
        names.push_back("attn_drift" + layer(blocks.first) + layer(blocks.second) + head(index));
    }
    return names;
}

std::vector<std::string> rolloutNames(int block) {
    return suffixed({"rollout_entropy", "rollout_to_bhc", "rollout_max_weight"}, layer(block));
}

} // namespace revprobe
