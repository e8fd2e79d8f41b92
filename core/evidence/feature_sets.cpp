#include "core/evidence/feature_sets.h"

#include "core/base/message.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/evidence_source.h"

#include <algorithm>
#include <set>

namespace revprobe {
namespace {

using Names = std::vector<std::string>;
using Layers = std::vector<int> (LayerPlan::*)() const;

/// Counts take the first so many of a group, in the catalogue's order.
struct SetRecipe {
    const char* name;
    std::size_t contrasts;
    std::size_t windows;
    std::size_t medical;
    bool splits;
    Layers states;
    std::vector<HeadPlace> (LayerPlan::*snapshots)() const;
    Layers drifts = nullptr;
    Layers rollouts = nullptr;
    bool asPrinted = false; ///< Table 6 has no cpmi, and no change into the last state.
};

constexpr std::array recipes{
    SetRecipe{"paper-93", 3, 3, 1, false, &LayerPlan::fourStates, &LayerPlan::sixSnapshots},
    SetRecipe{"paper-120", 3, 4, 3, false, &LayerPlan::eightStates, &LayerPlan::sixSnapshots},
    SetRecipe{"paper-204", 13, 4, 10, true, &LayerPlan::eightStates, &LayerPlan::sixSnapshots, &LayerPlan::bandBlocks,
              &LayerPlan::bandEnds},
    SetRecipe{"paper-max", 13, 5, 10, false, &LayerPlan::allStates, &LayerPlan::twentySnapshots, &LayerPlan::allBlocks,
              &LayerPlan::eightCheckpoints},
    SetRecipe{"paper-table-6", 3, 4, 10, true, &LayerPlan::allStates, &LayerPlan::sixSnapshots, &LayerPlan::allBlocks,
              &LayerPlan::eightCheckpoints, true},
};

constexpr std::string_view maskedSuffix = "-masked";

struct StagedSet {
    std::string_view name;
    HeadSet (*heads)(const LayerPlan&);
};

constexpr std::array stagedSets{StagedSet{"grounded", groundedHeads}, StagedSet{sourceBlindSet, sourceBlindHeads},
                                StagedSet{combinedFeatureSet, combinedHeads}};

void append(Names& names, const Names& more, std::size_t limit = SIZE_MAX) {
    std::copy_n(more.begin(), std::min(limit, more.size()), std::back_inserter(names));
}

Names outputColumns(const SetRecipe& recipe) {
    Names names = namesIn(FeatureGroup::Logit);
    append(names, namesIn(FeatureGroup::Contrast), recipe.contrasts);
    for (const int count : candidateCounts) {
        append(names, namesIn(FeatureGroup::Ranking, count));
    }
    for (std::size_t i = 0; i < recipe.windows; ++i) {
        append(names, namesIn(FeatureGroup::Neighbourhood, neighbourWindows[i]));
    }
    append(names, namesIn(FeatureGroup::Medical), recipe.medical);
    append(names, namesIn(FeatureGroup::Lexical));
    if (recipe.splits) {
        for (const auto group : {FeatureGroup::Pmi, FeatureGroup::EntropySplit, FeatureGroup::PriorSplit}) {
            append(names, namesIn(group));
        }
    }
    return names;
}

Names columnsOf(const SetRecipe& recipe, const LayerPlan& plan) {
    Names names = outputColumns(recipe);
    std::vector<int> states = (plan.*recipe.states)();
    if (recipe.asPrinted) {
        std::erase(names, "cpmi");
        std::erase(states, plan.blocks);
    }
    for (const int state : states) {
        // The whole set describes each block's input, so not the state after the final norm.
        if (state < plan.blocks || recipe.states != &LayerPlan::allStates) {
            append(names, stateNames(state));
        }
    }
    for (const LayerPair& pair : neighbours(states)) {
        append(names, changeNames(pair));
    }
    for (const HeadPlace place : (plan.*recipe.snapshots)()) {
        append(names, snapshotNames(place));
    }
    if (recipe.drifts != nullptr) {
        for (const LayerPair& pair : neighbours((plan.*recipe.drifts)())) {
            append(names, driftNames(pair, plan.driftHeads()));
        }
        for (const int block : (plan.*recipe.rollouts)()) {
            append(names, rolloutNames(block));
        }
    }
    return names;
}

/// A column of the paper's, by the masked protocol. The terms and the counts of tokens do not depend on it.
std::string maskedColumn(const std::string& name) {
    const FeatureDescription feature = describeFeature(name);
    const bool fromText = feature.source != source_id::paper ||
                          (feature.group == FeatureGroup::Lexical && !name.starts_with("baseline_"));
    return fromText ? name : std::string(maskedPrefix) + name;
}

} // namespace

std::vector<std::string> featureSetNames() {
    Names names;
    std::ranges::transform(recipes, std::back_inserter(names), &SetRecipe::name);
    std::ranges::transform(recipes, std::back_inserter(names),
                           [](const SetRecipe& recipe) { return maskedSet(recipe.name); });
    std::ranges::transform(stagedSets, std::back_inserter(names),
                           [](const StagedSet& set) { return std::string(set.name); });
    return names;
}

bool isPaperSet(const std::string& set) {
    return std::ranges::any_of(recipes, [&](const SetRecipe& recipe) { return unmaskedSet(set) == recipe.name; });
}

bool isMaskedSet(const std::string& set) {
    return set.ends_with(maskedSuffix);
}

std::string maskedSet(const std::string& set) {
    return unmaskedSet(set).append(maskedSuffix);
}

std::string unmaskedSet(const std::string& set) {
    return isMaskedSet(set) ? set.substr(0, set.size() - maskedSuffix.size()) : set;
}

SourceIds sourcesOfSet(const std::string& set) {
    if (set == allFeatureSets) {
        return sourcesOfSet(defaultFeatureSet);
    }
    // A model's shape changes the numbers in the features' names, not their sources.
    constexpr LayerPlan anyShape{32, 32};
    const HeadSet heads = headsOf(set, anyShape);
    Names features = columnsOf(set, anyShape);
    append(features, heads.columns);
    SourceIds sources = sourcesOf(features);
    for (const HeadRecipe& recipe : heads.recipes) {
        for (const HeadInput& input : recipe.inputs) {
            if (input.table.find(findEvidenceSource(source_id::grounded)->states) != std::string::npos) {
                sources.insert(source_id::grounded);
            }
        }
    }
    return sources;
}

HeadSet headsOf(const std::string& set, const LayerPlan& plan) {
    const auto* staged = std::ranges::find(stagedSets, set, &StagedSet::name);
    return staged == stagedSets.end() ? HeadSet() : staged->heads(plan);
}

std::vector<std::string> columnsOf(const std::string& set, const LayerPlan& plan) {
    if (const HeadSet heads = headsOf(set, plan); !heads.recipes.empty()) {
        return columnsOf(heads);
    }
    Names names;
    if (isMaskedSet(set) && isPaperSet(set)) {
        std::ranges::transform(columnsOf(unmaskedSet(set), plan), std::back_inserter(names), maskedColumn);
        return names;
    }
    std::set<std::string> seen;
    for (const SetRecipe& recipe : recipes) {
        if (set == recipe.name || set == allFeatureSets) {
            std::ranges::copy_if(columnsOf(recipe, plan), std::back_inserter(names),
                                 [&](const std::string& name) { return seen.insert(name).second; });
        }
    }
    if (names.empty()) {
        throw Error("Unknown feature set \"%1\".", set);
    }
    return names;
}

} // namespace revprobe
