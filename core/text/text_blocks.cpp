#include "core/text/text_blocks.h"

#include "core/text/hard_wraps.h"
#include "core/text/pieces.h"

#include <algorithm>
#include <span>

namespace revprobe {
namespace {

std::vector<std::string> linesOf(std::string_view text) {
    constexpr std::size_t nonCharacter = 3;
    std::vector<std::string> lines(1);
    while (!text.empty()) {
        const bool isNoCharacter = text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF");
        const char first = text.front();
        if (std::string_view("\n\r\v\f").find(first) != std::string_view::npos) {
            lines.emplace_back();
        } else {
            lines.back() += isNoCharacter || (static_cast<unsigned char>(first) < ' ' && first != '\t') ? ' ' : first;
        }
        text.remove_prefix(isNoCharacter ? nonCharacter : 1 + (text.starts_with("\r\n") ? 1 : 0));
    }
    return lines;
}

/// Markdown has one under a table's head.
bool isRule(const std::string& row) {
    return row.find("---") != std::string::npos && row.find_first_not_of("|-: ") == std::string::npos;
}

TextTable tableOf(std::span<const std::string> rows) {
    const bool framed = std::ranges::all_of(
        rows, [](std::string_view row) { return row.starts_with('|') && withoutBlanks(row.substr(1)).ends_with('|'); });
    TextTable table;
    std::size_t columns = 1;
    for (const std::string& row : rows) {
        if (table.size() == 1 && isRule(row)) {
            continue;
        }
        const std::string inner = framed ? row.substr(1, row.rfind('|') - 1) : row;
        std::vector<std::string>& cells = table.emplace_back();
        for (const auto cell : std::views::split(inner, '|')) {
            cells.emplace_back(withoutBlanks({cell.begin(), cell.end()}));
        }
        columns = std::max(columns, cells.size());
    }
    for (std::vector<std::string>& cells : table) {
        cells.resize(columns);
    }
    return table;
}

} // namespace

bool fitsInTable(std::string_view line) {
    constexpr int mostBars = 12;
    return isTableRow(line) && std::ranges::count(line, '|') <= mostBars;
}

std::vector<TextBlock> blocksOf(std::string_view text) {
    const std::vector<std::string> lines = linesOf(text);
    std::vector<TextBlock> blocks;
    for (auto line = lines.begin(); line != lines.end();) {
        if (const auto end = std::find_if_not(line, lines.end(), fitsInTable); end - line >= 2) {
            blocks.emplace_back(tableOf({line, end}));
            line = end;
        } else {
            blocks.emplace_back(*line++);
        }
    }
    return blocks;
}

} // namespace revprobe
