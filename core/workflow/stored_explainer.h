#pragma once

#include "core/engine/flag_explainer.h"
#include "core/workflow/scorer.h"

namespace revprobe {

/// For one version of a project's document. `scorer` may be null. The arguments must outlive what it returns.
std::unique_ptr<FlagExplainer> explainerFor(const Project& project, const Scorer* scorer, const DocumentResult& result);

} // namespace revprobe
