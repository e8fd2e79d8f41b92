#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// Cuts text into rows as RFC 4180 has them, with any separator and any line ends. Cells come out exactly as they are.
struct DelimitedReader {
    enum class Status { Ok, UnpairedQuote, TooManyCells };

    std::string_view text;
    char separator = ',';
    std::size_t at = 0;       ///< Where the next row starts, or where reading failed.
    bool spaced = false;      ///< A space follows each separator, and belongs to it.
    bool looseQuotes = false; ///< A cell with text after its closing quotation mark counts as not quoted.

    Status next(std::vector<std::string>& row);
};

} // namespace revprobe
