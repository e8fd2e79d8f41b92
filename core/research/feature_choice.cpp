#include "core/research/feature_choice.h"

#include "core/evidence/encoder_plan.h"

namespace revprobe {

void addColumns(TrainingPlan& plan, const Columns& columns) {
    std::ranges::copy(columns, std::back_inserter(plan.columns));
    if (!plan.heads.recipes.empty()) {
        std::ranges::copy(columns, std::back_inserter(plan.heads.columns));
        std::ranges::copy(columns, std::back_inserter(plan.heads.treeColumns));
    }
}

void keepGroups(TrainingPlan& plan, std::span<const std::string> groups) {
    const auto isUnwanted = [&](const std::string& feature) {
        return std::ranges::count(groups, keyOf(describeFeature(feature).group)) == 0;
    };
    HeadSet& heads = plan.heads;
    if (heads.recipes.empty()) {
        std::erase_if(plan.columns, isUnwanted);
    } else {
        std::erase_if(heads.columns, isUnwanted);
        std::erase_if(heads.treeColumns, isUnwanted);
        for (HeadRecipe& recipe : heads.recipes) {
            std::erase_if(recipe.inputs, [&](const HeadInput& input) {
                if (input.table.empty()) {
                    return heads.columns.empty();
                }
                return isUnwanted(input.table.starts_with(encoder_plan::statePrefix) ? encoderStateFeature
                                                                                     : decoderStateFeature);
            });
        }
        std::erase_if(heads.recipes, [](const HeadRecipe& recipe) { return recipe.inputs.empty(); });
        plan.columns = columnsOf(heads);
    }
    if (plan.columns.empty()) {
        throw Error("The feature set has nothing of the chosen groups.");
    }
}

} // namespace revprobe
