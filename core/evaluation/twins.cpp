#include "core/evaluation/twins.h"

#include <unordered_map>

namespace revprobe {

std::vector<std::optional<std::size_t>> findTwins(std::span<const Document* const> documents) {
    std::unordered_map<std::string_view, std::size_t> withErrors;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        if (documents[i]->labels && !documents[i]->labels->empty()) {
            withErrors.emplace(documents[i]->summary, i);
        }
    }
    std::vector<std::optional<std::size_t>> originals;
    originals.reserve(documents.size());
    for (const Document* document : documents) {
        const auto found = withErrors.find(document->summary);
        const bool twin = document->labels && document->labels->empty() && found != withErrors.end() &&
                          documents[found->second]->source != document->source;
        originals.push_back(twin ? std::optional(found->second) : std::nullopt);
    }
    return originals;
}

} // namespace revprobe
