#include "core/document/leakage_keys.h"

#include "core/base/digest.h"

namespace revprobe {
namespace {

std::uint64_t hashOf(std::string_view kind, std::string_view text) {
    return std::stoull(Digest().add(kind).add(text).finish().substr(0, 16), nullptr, 16);
}

} // namespace

LeakageKeys::LeakageKeys(const Document& document)
    : source(hashOf("source:", document.source)), summary(hashOf("summary:", document.summary)),
      group(document.group.empty() ? std::nullopt : std::optional(hashOf("group:", document.group))) {}

std::vector<std::uint64_t> LeakageKeys::ties() const {
    return group ? std::vector{source, *group, summary} : std::vector{source, summary};
}

} // namespace revprobe
