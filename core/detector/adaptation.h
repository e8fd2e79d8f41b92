#pragma once

#include "core/detector/training.h"

namespace revprobe {

/// A labelled summary, as a finished detector reads it.
struct AdaptationExample {
    Example example; ///< Its tokens, labels, group and document.
    Matrix rows;
    std::vector<float> types;
};

/// Grows a few more trees on a detector, and sets its calibration and thresholds anew from five folds by group. Its
/// heads stay as they are, so it takes seconds, needs no hidden states, and keeps what many more pairs taught it.
Training adapt(const Detector& base, std::span<const AdaptationExample> examples, int seed, const Job& job = {});

} // namespace revprobe
