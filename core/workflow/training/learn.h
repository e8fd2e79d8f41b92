#pragma once

#include "core/workflow/training/train.h"

namespace revprobe {

/// A detector that has learned from the reviews, and what that changed.
struct Retraining {
    StoredDetector detector;
    bool adapted = false; ///< From a detector that was trained elsewhere; else it was trained anew.
    /// On the signed-off documents, each scored by a model that did not train on it.
    std::optional<Assessment> before;
    Assessment after;
};

/// Leaves the project's detector and scores as they are: `adoptDetector` takes the new one.
Retraining learnFromReviews(Engine& engine, const Project& project, const TrainOptions& options, const Job& job = {});

} // namespace revprobe
