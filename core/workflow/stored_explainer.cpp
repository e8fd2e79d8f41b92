#include "core/workflow/stored_explainer.h"

#include "core/workflow/vocabularies.h"

namespace revprobe {

std::unique_ptr<FlagExplainer> explainerFor(const Project& project, const Scorer* scorer,
                                            const DocumentResult& result) {
    return std::make_unique<FlagExplainer>(result, lexiconOf(project), attentionOf(project, result), [scorer, &result] {
        return scorer != nullptr ? scorer->explainerOf(result) : std::nullopt;
    });
}

} // namespace revprobe
