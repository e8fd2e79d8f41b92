#pragma once

#include "core/base/job.h"
#include "core/formats/documents/shown_text.h"

namespace revprobe {

bool looksLikePdf(std::string_view bytes);
/// Throws an Error for a scan, and for a file that needs a password.
ShownText readPdf(std::string_view bytes, const Job& job);

} // namespace revprobe
