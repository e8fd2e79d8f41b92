#include "core/features/probe_recipes.h"

#include "core/features/catalogue.h"
#include "core/features/feature_sets.h"
#include "core/features/grounded_plan.h"

namespace revprobe {
namespace {

using Names = std::vector<std::string>;

void append(Names& names, const Names& more) {
    names.insert(names.end(), more.begin(), more.end());
}

Names namesInAll(std::initializer_list<FeatureGroup> groups) {
    Names names;
    for (const FeatureGroup group : groups) {
        append(names, namesIn(group));
    }
    return names;
}

Names groundedColumns(const GroundedPlan& plan) {
    using enum FeatureGroup;
    Names names = namesInAll({WordKind, WordMatch, Medical, Logit, Contrast, Pmi});
    std::erase(names, "cpmi"); // It needs counts of the training summaries.
    for (const int count : candidateCounts) {
        append(names, namesIn(Ranking, count));
    }
    append(names, namesIn(Neighbourhood, 3));
    for (int band = 0; band < plan.bands().size(); ++band) {
        append(names, focusNames(band));
        names.push_back(steadinessName(band));
    }
    for (const int state : plan.alignedStates()) {
        append(names, alignmentNames(state));
    }
    names.emplace_back("surprisal");
    for (const char* column : contextColumns) {
        for (const Pooling& pooling : poolings) {
            if (!pooling.maximum) {
                names.push_back(pooling.nameOf(column));
            }
        }
    }
    return names;
}

} // namespace

ProbeSet groundedProbes(const LayerPlan& shape) {
    const GroundedPlan plan{shape};
    const std::string state = wide::state(plan.wideState());
    const std::vector<ProbeInput> all{
        {state}, {state, Reach::Before}, {state, Reach::After}, {wide::shift(plan.wideState())}, {}};
    Names treeColumns = namesInAll({FeatureGroup::WordKind, FeatureGroup::WordMatch, FeatureGroup::Medical});
    append(treeColumns, {"pmi", "surprisal"});
    return {
        groundedColumns(plan),
        {{.name = "probe_all", .inputs = all, .rate = 4e-4, .decay = 120},
         {.name = "probe_evidence", .inputs = {{}, {{}, Reach::Before}, {{}, Reach::After}}, .rate = 2e-3, .decay = 20},
         {.inputs = all, .rate = 6e-4, .decay = 40}},
        treeColumns};
}

ProbeSet sourceBlindProbes(const LayerPlan& shape) {
    const int index = GroundedPlan{shape}.wideState();
    const std::string state = wide::state(index) + "-" + wide::shift(index);
    Names columns = namesInAll({FeatureGroup::WordKind, FeatureGroup::Medical});
    append(columns, {"rank_without_bhc", "baseline_prob"});
    ProbeRecipe recipe = groundedProbes(shape).recipes.front();
    recipe.name = "probe_blind";
    recipe.inputs = {{state}, {state, Reach::Before}, {state, Reach::After}, {}};
    return {columns, {recipe}, columns};
}

std::vector<std::string> columnsOf(const ProbeSet& probes) {
    Names names;
    for (const ProbeRecipe& recipe : probes.recipes) {
        if (!recipe.name.empty()) {
            names.push_back(recipe.name);
            for (const Pooling& pooling : poolings) {
                names.push_back(pooling.nameOf(recipe.name));
            }
        }
    }
    append(names, probes.treeColumns);
    return names;
}

} // namespace revprobe
