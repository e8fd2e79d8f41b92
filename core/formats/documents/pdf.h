#pragma once

#include "core/base/job.h"
#include "core/formats/documents/pdf_words.h"

namespace revprobe {

bool looksLikePdf(std::string_view bytes);
/// Throws an Error for a scan, and for a file that needs a password.
ShownText readPdf(std::string_view bytes, const Job& job);
/// Gives running headers and footers once, and leaves out page numbers.
ShownText textOfPages(std::vector<pdf::Page> pages);

} // namespace revprobe
