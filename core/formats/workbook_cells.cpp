#include "core/formats/workbook_cells.h"

#include "core/formats/limits.h"

#include <unicode/unistr.h>
#include <zlib.h>

#include <charconv>
#include <sstream>

namespace revprobe {
namespace {

constexpr std::size_t shortestDeflated = 200;

/// Any character may be written as "_x000D_", and an underscore before such letters is.
std::string unescaped(const std::string& text) {
    constexpr std::size_t escapeSize = 7;
    if (text.find("_x") == std::string::npos) {
        return text;
    }
    icu::UnicodeString units;
    std::size_t copied = 0;
    for (std::size_t at = text.find("_x"); at != text.npos && text.size() - at >= escapeSize;
         at = text.find("_x", at + 1)) {
        std::uint16_t unit = 0;
        if (at >= copied && text[at + 6] == '_' &&
            std::from_chars(&text[at + 2], &text[at + 6], unit, 16).ptr == &text[at + 6]) {
            units.append(icu::UnicodeString::fromUTF8(text.substr(copied, at - copied))).append(char16_t{unit});
            copied = at + escapeSize;
        }
    }
    std::string plain;
    return units.append(icu::UnicodeString::fromUTF8(text.substr(copied))).toUTF8String(plain);
}

/// Of a font, or of a run's properties.
Look lookOf(pugi::xml_node font) {
    const pugi::xml_node strike = childNamed(font, "strike");
    const std::string_view align = attributeNamed(childNamed(font, "vertAlign"), "val");
    Look look{.struck = !strike.empty() && strike.attribute("val").as_bool(true)};
    if (align == "superscript" || align == "subscript") {
        look.script = align == "superscript" ? Look::Script::Super : Look::Script::Sub;
    }
    look.font =
        symbolFontNamed(attributeNamed(childNamed(font, childNamed(font, "name").empty() ? "rFont" : "name"), "val"));
    return look;
}

bool changesText(const Look& look) {
    return look.struck || look.script != Look::Script::Normal || look.font != SymbolFont::None;
}

using Runs = std::vector<std::pair<std::string, Look>>;

/// Without the guides to pronunciation.
Runs runsOf(pugi::xml_node string, const Look& ofCell) {
    Runs runs{{unescaped(textIn(childNamed(string, "t"))), ofCell}};
    for (const pugi::xml_node run : string.children()) {
        if (const pugi::xml_node own = childNamed(run, "rPr"); localName(run.name()) == "r") {
            runs.emplace_back(unescaped(textIn(childNamed(run, "t"))), own.empty() ? ofCell : lookOf(own));
        }
    }
    return runs;
}

/// Plain text stays exactly as it is, since labels may count its characters.
ShownText textOf(const Runs& runs) {
    if (std::ranges::none_of(runs, changesText, &Runs::value_type::second)) {
        ShownText plain;
        for (const auto& [text, look] : runs) {
            plain.text += text;
        }
        return plain;
    }
    TextBuilder shown;
    for (const auto& [text, look] : runs) {
        shown.add(text, look);
    }
    return shown.finish();
}

std::string deflated(const std::string& text) {
    uLongf size = compressBound(text.size());
    std::string bytes(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
                  text.size(), Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    return bytes.substr(0, size);
}

std::string inflated(const std::string& bytes, uLongf size) {
    std::string text(size, '\0');
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                   bytes.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    return text;
}

} // namespace

void forEachInPart(const ZipArchive& archive, const std::string& part, std::string_view name,
                   const std::function<bool(pugi::xml_node)>& visit) {
    if (const ZipArchive::Reader reader = archive.open(part); reader && !forEachElement(reader, name, visit)) {
        throw Error("the workbook is damaged");
    }
}

CellPlace CellPlace::of(std::string_view name) {
    CellPlace place;
    for (; !name.empty() && name[0] >= 'A' && name[0] <= 'Z'; name.remove_prefix(1)) {
        place.column = 26 * place.column + name[0] - 'A' + 1;
        if (place.column > limits::columns) {
            throw Error("the workbook is damaged");
        }
    }
    std::from_chars(name.data(), name.data() + name.size(), place.row);
    return place;
}

std::string CellPlace::name() const {
    std::string written = std::to_string(row);
    for (std::size_t rest = column; rest > 0; rest = (rest - 1) / 26) {
        written.insert(0, 1, static_cast<char>('A' + (rest - 1) % 26));
    }
    return written;
}

WorkbookCells::WorkbookCells(const ZipArchive& archive) {
    forEachInPart(archive, "xl/sharedStrings.xml", "si", [&](pugi::xml_node string) {
        const bool hasRuns = !childNamed(string, "r").empty();
        std::ostringstream xml;
        if (hasRuns) {
            string.print(xml, "", pugi::format_raw);
        }
        const std::string text = hasRuns ? xml.str() : textOf(runsOf(string, {})).text;
        shared_.push_back({text.size() < shortestDeflated ? text : deflated(text), text.size(), hasRuns});
        return true;
    });
    pugi::xml_document styles;
    parseXml(styles, archive.read("xl/styles.xml").value_or(""));
    std::vector<Look> fonts;
    for (const pugi::xml_node font : childNamed(styles.document_element(), "fonts").children()) {
        if (font.type() == pugi::node_element) {
            fonts.push_back(lookOf(font));
        }
    }
    for (const pugi::xml_node style : childNamed(styles.document_element(), "cellXfs").children()) {
        if (const std::size_t font = style.attribute("fontId").as_uint(); style.type() == pugi::node_element) {
            looks_.push_back(font < fonts.size() ? fonts[font] : Look());
        }
    }
}

ShownText WorkbookCells::textOfCell(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    const std::size_t style = cell.attribute("s").as_uint();
    const Look look = style < looks_.size() ? looks_[style] : Look();
    if (type == "inlineStr") {
        return textOf(runsOf(childNamed(cell, "is"), look));
    }
    const pugi::xml_node value = childNamed(cell, "v");
    if (type != "s") {
        return textOf({{unescaped(textIn(value)), look}});
    }
    if (value.text().as_uint() >= shared_.size()) {
        throw Error("the workbook is damaged");
    }
    const auto& [bytes, size, hasRuns] = shared_[value.text().as_uint()];
    const std::string text = size < shortestDeflated ? bytes : inflated(bytes, size);
    pugi::xml_document string;
    return textOf(hasRuns && parseXml(string, text) ? runsOf(string.document_element(), look) : Runs{{text, look}});
}

void WorkbookCells::count(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > limits::archiveBytes) {
        throw Error("the sheet holds more than the limit of %1 MB. Save so large a table as CSV",
                    limits::archiveBytes / limits::megabyte);
    }
}

SheetRow WorkbookCells::read(pugi::xml_node row, std::size_t number) {
    SheetRow read{.remarks = {.hidden = row.attribute("hidden").as_bool()}};
    std::size_t column = 0;
    for (const pugi::xml_node cell : row.children()) {
        if (localName(cell.name()) != "c") {
            continue;
        }
        column = std::max(CellPlace::of(cell.attribute("r").value()).column, column + 1);
        ShownText shown = textOfCell(cell);
        const std::string_view type = cell.attribute("t").value();
        // A formula whose result is an empty text has the type "str".
        if (type == "e") {
            read.remarks.faults[column - 1] =
                Message("the cell %1 holds an error, such as #N/A", CellPlace{number, column}.name());
        } else if (!childNamed(cell, "f").empty() && type != "str" && textIn(childNamed(cell, "v")).empty()) {
            read.remarks.faults[column - 1] =
                Message("the cell %1 holds a formula without its value. Open the workbook and save it again",
                        CellPlace{number, column}.name());
        }
        if (!shown.notes.empty()) {
            read.remarks.notes[column - 1] = std::move(shown.notes);
        }
        if (!shown.text.empty()) {
            count((column - read.cells.size()) * sizeof(std::string) + shown.text.size());
            read.cells.resize(column);
            read.cells.back() = std::move(shown.text);
        }
    }
    return read;
}

} // namespace revprobe
