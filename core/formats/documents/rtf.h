#pragma once

#include "core/formats/documents/shown_text.h"

namespace revprobe {

bool looksLikeRtf(std::string_view bytes);
/// Our own, because pandoc drops page headers and reads "µg" in the Symbol font as "mg".
ShownText readRtf(std::string_view rtf);

} // namespace revprobe
