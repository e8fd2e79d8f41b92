#pragma once

#include "core/evaluation/metrics.h"

namespace revprobe {

/// Pooled over the tokens of documents that their classifier did not train on.
struct HeldOutResult {
    std::optional<double> auprc, auroc;
    Confusion confusion;
    int documents = 0;

    static HeldOutResult of(std::span<const Scored> scores, const Confusion& confusion, int documents);

    std::int64_t tokens() const;
    /// The share of labelled tokens, which is the AUPRC of chance.
    double prevalence() const;
};

} // namespace revprobe
