#include "core/evidence/head_recipes.h"

#include "core/evidence/catalogue.h"
#include "core/evidence/encoder_plan.h"
#include "core/evidence/feature_sets.h"
#include "core/evidence/grounded_plan.h"
#include <algorithm>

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

HeadSet groundedHeads(const LayerPlan& shape) {
    const GroundedPlan plan{shape};
    const std::string state = state_table::state(plan.keptState());
    const std::vector<HeadInput> all{
        {state}, {state, Reach::Before}, {state, Reach::After}, {state_table::shift(plan.keptState())}, {}};
    Names treeColumns = namesInAll({FeatureGroup::WordKind, FeatureGroup::WordMatch, FeatureGroup::Medical});
    append(treeColumns, {"pmi", "surprisal"});
    return {
        groundedColumns(plan),
        {{.name = "probe_all", .inputs = all, .rate = 4e-4, .decay = 120},
         {.name = "probe_evidence", .inputs = {{}, {{}, Reach::Before}, {{}, Reach::After}}, .rate = 2e-3, .decay = 20},
         {.inputs = all, .rate = 6e-4, .decay = 40}},
        treeColumns};
}

HeadSet combinedHeads(const LayerPlan& shape) {
    const GroundedPlan plan{shape};
    Names treeColumns = namesInAll({FeatureGroup::WordKind, FeatureGroup::WordMatch, FeatureGroup::Medical});
    treeColumns.insert(treeColumns.end(), encoder_plan::verdicts.begin(), encoder_plan::verdicts.end());
    Names columns = treeColumns;
    std::ranges::transform(encoder_plan::matchedStates, std::back_inserter(columns), encoder_plan::matchName);
    for (const std::string& name : plan.lowerColumns()) {
        columns.push_back(std::string(lowerPrefix) + name);
    }
    const std::string state = state_table::state(plan.keptState());
    std::vector<HeadInput> all{{state}, {state, Reach::Before}, {state, Reach::After}, {}};
    for (const int index : encoder_plan::keptStates) {
        all.push_back({encoder_plan::stateTable(index)});
    }
    // One head for both models did better than one for each.
    return {columns,
            {{.name = "probe_all", .inputs = all, .rate = 4e-4, .decay = 40, .epochs = 12},
             {.inputs = all, .rate = 6e-4, .decay = 40}},
            treeColumns};
}

HeadSet sourceBlindHeads(const LayerPlan& shape) {
    const int index = GroundedPlan{shape}.keptState();
    const std::string state = state_table::state(index) + "-" + state_table::shift(index);
    Names columns = namesInAll({FeatureGroup::WordKind, FeatureGroup::Medical});
    append(columns, {"rank_without_bhc", "baseline_prob"});
    HeadRecipe recipe = groundedHeads(shape).recipes.front();
    recipe.name = "probe_blind";
    recipe.inputs = {{state}, {state, Reach::Before}, {state, Reach::After}, {}};
    return {columns, {recipe}, columns};
}

std::vector<std::string> columnsOf(const HeadSet& heads) {
    Names names;
    for (const HeadRecipe& recipe : heads.recipes) {
        if (!recipe.name.empty()) {
            names.push_back(recipe.name);
            for (const Pooling& pooling : poolings) {
                names.push_back(pooling.nameOf(recipe.name));
            }
        }
    }
    append(names, heads.treeColumns);
    return names;
}

bool readsStates(const std::vector<HeadInput>& inputs) {
    return std::ranges::any_of(inputs, [](const HeadInput& input) { return !input.table.empty(); });
}

} // namespace revprobe
