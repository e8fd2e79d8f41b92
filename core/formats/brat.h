#pragma once

#include "core/formats/collector.h"

namespace revprobe {

/// Our export puts an empty file of this ending beside an empty .ann file, which brat also makes for an unread text.
inline constexpr const char* bratCleanEnding = ".clean";

/// From the .ann file beside a text's own. Unset without one.
std::optional<std::vector<Label>> bratLabels(const std::filesystem::path& file, const std::string& text,
                                             Collector& collector);

} // namespace revprobe
