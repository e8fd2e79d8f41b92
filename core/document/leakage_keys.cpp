#include "core/document/leakage_keys.h"

#include "core/base/digest.h"

#include <span>

namespace revprobe {
namespace {

std::uint64_t hashOf(std::string_view kind, std::string_view text) {
    return std::stoull(Digest().add(kind).add(text).finish().substr(0, 16), nullptr, 16);
}

} // namespace

LeakageKeys::LeakageKeys(const Document& document)
    : source(hashOf("source:", document.source)), summary(hashOf("summary:", document.summary)),
      group(document.group.empty() ? std::nullopt : std::optional(hashOf("group:", document.group))) {
    const std::vector<std::string_view> texts = document.sourceTexts();
    for (const std::string_view part : std::span(texts).subspan(1)) {
        parts.push_back(hashOf("source:", part));
    }
}

std::vector<std::uint64_t> LeakageKeys::ties() const {
    std::vector<std::uint64_t> all = parts;
    all.insert(all.begin(), source);
    if (group) {
        all.push_back(*group);
    }
    all.push_back(summary);
    return all;
}

} // namespace revprobe
