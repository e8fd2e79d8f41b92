#pragma once

#include <string>

namespace revprobe {

/// Notes are often wrapped at some 70 columns. This turns into spaces the line breaks that only such wrapping explains.
/// The length, and so every offset, stays the same.
std::string joinHardWraps(std::string text);

/// Its cells stand between bars.
bool isTableRow(std::string_view line);

} // namespace revprobe
