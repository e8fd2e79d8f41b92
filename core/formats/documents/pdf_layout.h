#pragma once

#include "core/formats/documents/pdf_lines.h"

namespace revprobe::pdf {

/// Puts a page's lines in the order of reading: a column of prose after another, and a table row by row.
ShownText textOfPage(std::span<const Line> lines, const Page& page);

} // namespace revprobe::pdf
