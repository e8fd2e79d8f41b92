#pragma once

#include "core/text/edits.h"

namespace revprobe {

/// The edits that turn one text into another, and leave as many of its words alone as they can. No edit splits a word.
std::vector<Edit> diffWords(std::string_view before, std::string_view after);

} // namespace revprobe
