#include "core/text/hard_wraps.h"

#include "core/text/offsets.h"

#include <algorithm>
#include <cctype>
#include <ranges>

namespace revprobe {
namespace {

int widthOf(std::string_view text) {
    return TextOffsets(text).size();
}

/// Empty if the line starts with a bullet, an item's number or a heading.
std::string_view firstWord(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t\r"));
    if (word.empty()) {
        return {};
    }
    const auto first = static_cast<unsigned char>(word.front());
    const bool numbered = std::isdigit(first) != 0 && word.find_first_not_of("0123456789") == word.size() - 1 &&
                          (word.ends_with('.') || word.ends_with(')')) && word.size() < line.size();
    const auto pastLetters =
        std::ranges::find_if(line, [](unsigned char each) { return std::isalpha(each) == 0 && each != ' '; });
    const bool heading = std::isupper(first) != 0 && pastLetters != line.end() && *pastLetters == ':';
    return (std::isalnum(first) != 0 || first == '_' || first == '(') && !numbered && !heading ? word : "";
}

} // namespace

bool isTableRow(std::string_view line) {
    return line.find(" |") != std::string_view::npos || line.starts_with('|');
}

std::string joinHardWraps(std::string text) {
    std::vector<std::string_view> lines;
    int width = 0;
    for (const auto line : std::views::split(text, '\n')) {
        width = std::max(width, widthOf(lines.emplace_back(line.begin(), line.end())));
    }
    if (width < 55 || width > 100) {
        return text;
    }
    constexpr int raggedness = 5;
    for (std::size_t line = 0; line + 1 < lines.size(); ++line) {
        if (const int word = widthOf(firstWord(lines[line + 1])); word > 0 && !isTableRow(lines[line]) &&
                                                                  !isTableRow(lines[line + 1]) &&
                                                                  widthOf(lines[line]) + word + raggedness >= width) {
            const std::size_t end = lines[line + 1].data() - text.data() - 1;
            text[end] = ' ';
            if (lines[line].ends_with('\r')) {
                text[end - 1] = ' ';
            }
        }
    }
    return text;
}

} // namespace revprobe
