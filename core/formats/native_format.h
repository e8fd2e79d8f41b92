#pragma once

#include "core/document/document.h"

#include <span>
#include <string>
#include <vector>

namespace revprobe {

/// One line of the native layout, without the newline; reading it gives an equal document.
/// `flags` is null for a document that was not scored.
std::string toNativeLine(const Document& document, const std::vector<Flag>* flags,
                         std::span<const Omission> omissions = {});

} // namespace revprobe
