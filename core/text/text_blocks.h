#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace revprobe {

/// Rows of cells, all equally long.
using TextTable = std::vector<std::vector<std::string>>;
/// A line, or a table.
using TextBlock = std::variant<std::string, TextTable>;

/// Whether it is a table's row with few enough cells to stand across a page or a window.
bool fitsInTable(std::string_view line);

/// A text as a document lays it out. Two or more rows with bars between their cells are a table. Control characters,
/// which no document can hold, become spaces or end the line; tabs stay.
std::vector<TextBlock> blocksOf(std::string_view text);

} // namespace revprobe
