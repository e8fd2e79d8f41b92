#include "core/formats/documents/text_builder.h"

#include "core/formats/limits.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace revprobe {
namespace {

using Kind = ImportNote::Kind;

constexpr std::string_view whiteSpace = " \t\r\n\f";

bool isSpace(char letter) {
    return whiteSpace.find(letter) != std::string_view::npos;
}

void append(std::string& text, char32_t character) {
    icu::UnicodeString(static_cast<UChar32>(character)).toUTF8String(text);
}

/// Without what only steers the layout.
void appendPlainly(std::string& text, char32_t character) {
    constexpr std::array ligatures{"ff", "fi", "fl", "ffi", "ffl"};
    if (character - U'ﬀ' < ligatures.size()) {
        text += ligatures.at(character - U'ﬀ');
    } else if (character == U'\u00A0' || character == U'\u202F') {
        text += ' ';
    } else if (character == U'\u2011') {
        text += '-';
    } else if (character != U'\u00AD' && character != U'\u200B' && character != U'\uFEFF' && character != U'\0') {
        append(text, character);
    }
}

/// "10⁹" must not become "109", while "1st", "B12" and "HER2+" read best on the line.
std::string scripted(const std::string& text, Look::Script script, bool afterDigit) {
    constexpr std::string_view plain = "0123456789+-() ";
    const std::u32string_view signs = script == Look::Script::Super ? U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ " : U"₀₁₂₃₄₅₆₇₈₉₊₋₍₎ ";
    if (text.empty() || script == Look::Script::Normal || (script == Look::Script::Sub && !afterDigit)) {
        return text;
    }
    if (text.find_first_not_of(plain) != std::string::npos || text.find_first_of("0123456789") == std::string::npos) {
        const bool ordinal = std::ranges::count(std::array{"st", "nd", "rd", "th"}, stripped(text)) > 0;
        const bool apart = !ordinal && std::isalnum(static_cast<unsigned char>(text.front())) != 0;
        return apart ? "^" + text : text;
    }
    std::string raised;
    for (const char letter : text) {
        append(raised, signs[plain.find(letter)]);
    }
    return raised;
}

std::string asOneLine(std::string_view cell) {
    std::string line;
    for (const char letter : stripped(cell)) {
        if (!isSpace(letter)) {
            line += letter;
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    return line;
}

} // namespace

std::string& TextBuilder::target() {
    for (Table& table : tables_ | std::views::reverse) {
        if (!table.row.empty()) {
            return table.row.rbegin()->second.text;
        }
    }
    return shown_.text;
}

void TextBuilder::write(std::string_view text) {
    written_ += text.size();
    if (written_ > limits::recordBytes) {
        throw Error("its text is longer than the limit of %1 MB", limits::recordBytes / limits::megabyte);
    }
    target() += text;
}

void TextBuilder::add(std::string_view text, const Look& look) {
    if (!look.isShown()) {
        if (text.find_first_not_of(whiteSpace) != std::string_view::npos) {
            note(look.struck ? Kind::Struck : Kind::Hidden);
        }
        gapLeft_ = gapLeft_ || (look.struck && std::ranges::any_of(text, isSpace));
        return;
    }
    const TextOffsets characters(text);
    std::string shown;
    for (int at = 0; at < characters.size(); ++at) {
        const char32_t character = shownCharacter(characters.at(at), look.font);
        if (character == unknownSymbol) {
            note(Kind::UnknownSymbol);
        }
        appendPlainly(shown, character);
    }
    if (shown.empty()) {
        return;
    }
    if (!mark_.empty()) {
        write(std::exchange(mark_, {}) + " ");
    }
    const char last = target().empty() ? '\n' : target().back();
    if (std::exchange(gapLeft_, false)) {
        if (isSpace(last) && shown.starts_with(' ')) {
            shown.erase(0, 1);
        } else if (!isSpace(last) && std::isalnum(static_cast<unsigned char>(shown.front())) != 0) {
            write(" ");
        }
    }
    write(scripted(shown, look.script, last >= '0' && last <= '9'));
}

void TextBuilder::addCollapsed(std::string_view text, const Look& look) {
    std::string collapsed;
    bool afterSpace = target().empty() || isSpace(target().back());
    for (const char letter : text) {
        if (!isSpace(letter)) {
            collapsed += letter;
        } else if (!afterSpace) {
            collapsed += ' ';
        }
        afterSpace = isSpace(letter);
    }
    add(collapsed, look);
}

void TextBuilder::addCheckBox(bool ticked, const Look& look) {
    add(ticked ? "☒" : "☐", {.struck = look.struck, .hidden = look.hidden});
}

void TextBuilder::addShown(ShownText part) {
    addNotes(shown_.notes, std::move(part.notes));
    startLine();
    write(part.text);
    startLine();
}

void TextBuilder::addAfterLine(ShownText part) {
    addNotes(shown_.notes, std::move(part.notes));
    if (!part.text.empty()) {
        written_ += part.text.size();
        write({});
        afterLine_ += part.text + "\n";
    }
}

void TextBuilder::note(ImportNote::Kind kind, std::string detail) {
    addNotes(shown_.notes, {{kind, std::move(detail)}});
}

void TextBuilder::endLine() {
    target().erase(target().find_last_not_of(" \t") + 1);
    write("\n");
    if (!inTable()) {
        shown_.text += std::exchange(afterLine_, {});
    }
}

void TextBuilder::startLine() {
    if (!target().empty() && !target().ends_with('\n')) {
        endLine();
    }
}

void TextBuilder::startTable() {
    if (tables_.size() >= limits::nesting) {
        throw Error("its tables are nested more than %1 levels deep", limits::nesting);
    }
    startLine();
    if (inTable()) {
        tables_.back().holdsTable = true;
    }
    tables_.emplace_back();
}

void TextBuilder::placeCell(Cell cell) {
    Table& table = tables_.back();
    if (table.row.size() >= limits::columns) {
        throw Error("the row has more than the limit of %1 cells", limits::columns);
    }
    const std::string text = std::exchange(cell.text, {});
    const int first = std::exchange(table.column, table.column + cell.columns);
    table.row[first] = std::move(cell);
    ++written_;
    write(text);
}

void TextBuilder::continueCellsFromAbove() {
    const Table& table = tables_.back();
    for (auto above = table.above.find(table.column); above != table.above.end() && above->second.rowsBelow > 0;
         above = table.above.find(table.column)) {
        placeCell({above->second.text, above->second.columns, above->second.rowsBelow - 1});
    }
}

void TextBuilder::startCell(int columns, int rows) {
    if (!inTable()) {
        startLine();
        return;
    }
    continueCellsFromAbove();
    placeCell({{}, std::clamp(columns, 1, static_cast<int>(limits::columns)), std::max(rows, 1) - 1});
}

void TextBuilder::repeatCellAbove(int columns) {
    const std::string text = inTable() ? tables_.back().above[tables_.back().column].text : "";
    startCell(columns);
    write(text);
}

void TextBuilder::endRow() {
    if (!inTable() || tables_.back().row.empty()) {
        return;
    }
    continueCellsFromAbove();
    Table& table = tables_.back();
    table.above = std::exchange(table.row, {});
    table.column = 0;
    // Such a row only lays out the page.
    const bool layout = std::exchange(table.holdsTable, false) || table.above.size() == 1;
    std::string line;
    for (const auto& [column, cell] : table.above) {
        if (column > 0) {
            line += layout ? "\n" : " | ";
        }
        line += layout ? std::string(stripped(cell.text)) : asOneLine(cell.text);
    }
    if (line.find_first_not_of(" |\n") != std::string::npos) {
        addShown({std::string(stripped(line))});
    }
}

void TextBuilder::endTable() {
    if (!inTable()) {
        return;
    }
    endRow();
    tables_.pop_back();
    if (!inTable()) {
        shown_.text += std::exchange(afterLine_, {});
    }
}

ShownText TextBuilder::finish() {
    while (inTable()) {
        endTable();
    }
    endLine();
    shown_.text = std::string(stripped(shown_.text));
    return std::move(shown_);
}

bool isPageNumber(std::string_view line) {
    constexpr std::size_t longest = 30;
    std::string words = line.size() <= longest ? plainHeader(line) : "";
    const std::size_t digits = std::erase_if(words, [](char letter) { return letter >= '0' && letter <= '9'; });
    std::erase(words, ' ');
    const bool bare = words.empty() && digits <= 3 && line.find('.') == std::string_view::npos;
    return digits > 0 && (bare || words == "page" || words == "pageof");
}

ShownText withMargins(const std::vector<ShownText>& headers, ShownText body, const std::vector<ShownText>& footers) {
    TextBuilder all;
    std::set<std::string> seen;
    const auto addMargins = [&](const std::vector<ShownText>& margins) {
        for (const ShownText& margin : margins) {
            all.addShown({{}, margin.notes});
            for (const auto each : std::views::split(margin.text, '\n')) {
                std::string line(each.begin(), each.end());
                if (!isPageNumber(line) && seen.insert(line).second) {
                    all.addShown({std::move(line)});
                }
            }
        }
    };
    addMargins(headers);
    all.addShown(std::move(body));
    addMargins(footers);
    return all.finish();
}

} // namespace revprobe
