#include "core/evaluation/held_out.h"

#include <algorithm>

namespace revprobe {

HeldOutResult HeldOutResult::of(std::span<const Scored> scores, const Confusion& confusion, int documents) {
    return {averagePrecision(scores), revprobe::auroc(scores), confusion, documents};
}

std::int64_t HeldOutResult::tokens() const {
    return confusion.truePositives + confusion.falsePositives + confusion.falseNegatives + confusion.trueNegatives;
}

double HeldOutResult::prevalence() const {
    return static_cast<double>(confusion.truePositives + confusion.falseNegatives) /
           static_cast<double>(std::max<std::int64_t>(1, tokens()));
}

} // namespace revprobe
