#include "core/evidence/grounded_plan.h"

#include <algorithm>

namespace revprobe {
namespace {

std::vector<std::string> namesOf(const char* prefix, const auto& values, const std::string& suffix) {
    std::vector<std::string> names;
    names.reserve(values.size());
    for (const char* value : values) {
        names.push_back(prefix + (value + suffix));
    }
    return names;
}

} // namespace

std::vector<Span> GroundedPlan::bands() const {
    const int count = std::min(6, shape.blocks);
    std::vector<Span> result;
    result.reserve(count);
    for (int band = 0; band < count; ++band) {
        result.push_back({band * shape.blocks / count, (band + 1) * shape.blocks / count});
    }
    return result;
}

std::vector<int> GroundedPlan::alignedStates() const {
    std::vector<int> states;
    std::ranges::transform(bands(), std::back_inserter(states), &Span::start);
    return states;
}

int GroundedPlan::lowerDepth() const {
    const std::vector<Span> all = bands();
    return std::ranges::upper_bound(all, keptState(), {}, &Span::end)->end;
}

std::vector<std::string> GroundedPlan::lowerColumns() const {
    std::vector<std::string> names;
    for (int number = 0; const Span band : bands()) {
        if (band.end <= lowerDepth()) {
            std::ranges::copy(focusNames(number++), std::back_inserter(names));
            std::ranges::copy(alignmentNames(band.start), std::back_inserter(names));
        }
    }
    std::erase_if(names, [](const std::string& name) { return name.starts_with("align_unprompted"); });
    return names;
}

std::vector<std::string> focusNames(int band) {
    return namesOf("focus_", focusValues, "_b" + std::to_string(band + 1));
}

std::vector<std::string> alignmentNames(int state) {
    return namesOf("align_", alignmentValues, "_l" + std::to_string(state));
}

std::string steadinessName(int band) {
    return "steadiness_b" + std::to_string(band + 1);
}

std::string state_table::state(int index) {
    return "state_l" + std::to_string(index);
}

std::string state_table::shift(int index) {
    return "shift_l" + std::to_string(index);
}

} // namespace revprobe
