#pragma once

#include <iosfwd>
#include <string_view>

namespace revprobe {

/// A .docx file of A4 pages, with a paragraph for each line and tables for rows with bars. `header`, unless it is
/// empty, stands in bold on every page.
void writeWord(std::string_view text, std::string_view header, std::ostream& out);

} // namespace revprobe
