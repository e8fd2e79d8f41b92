#pragma once

#include <string>

namespace revprobe {

/// A file's bytes as UTF-8 without a byte-order mark. UTF-16 and UTF-32 are recognised by their mark, or by the
/// zero bytes of a first ASCII character. What cannot be decoded stays invalid, for findInvalidUtf8 to locate.
std::string decodeToUtf8(std::string bytes);

} // namespace revprobe
