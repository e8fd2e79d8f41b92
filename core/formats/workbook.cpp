#include "core/formats/formats.h"
#include "core/formats/limits.h"
#include "core/formats/table.h"
#include "core/formats/xml.h"
#include "core/formats/zip_archive.h"

#include <charconv>

namespace revprobe {
namespace {

struct Sheet {
    std::string name;
    std::vector<std::pair<std::size_t, TableHeader::Row>> rows; ///< Those under the header, with their numbers.
    std::optional<TableHeader> header;
};

void parsePart(pugi::xml_document& document, const ZipArchive& archive, const std::string& name) {
    if (const auto part = archive.read(name); !part || !parseXml(document, *part)) {
        throw Error(
            "it is not an .xlsx workbook, or a damaged one. Unpack any other archive, and for .docx files import "
            "their folder");
    }
}

/// Without the guides to pronunciation. A control character is written as "_x000D_", and such an underscore too.
std::string textOfString(pugi::xml_node string) {
    std::string text;
    walk(string, [&](pugi::xml_node node) {
        text += localName(node.name()) == "t" ? textIn(node) : "";
        return localName(node.name()) == "r";
    });
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned code = 0;
        const bool escaped = text.size() - at >= 7 && text.compare(at, 4, "_x00") == 0 && text[at + 6] == '_' &&
                             std::from_chars(&text[at + 4], &text[at + 6], code, 16).ptr == &text[at + 6] &&
                             code < 0x80;
        plain += escaped ? static_cast<char>(code) : text[at];
        at += escaped ? 6 : 0;
    }
    return plain;
}

/// Adds their size to `bytes`, since a few bytes of a sheet can name a long string or a far column many times over.
TableHeader::Row cellsOf(pugi::xml_node row, const std::vector<std::string>& shared, std::size_t& bytes) {
    TableHeader::Row cells;
    for (const pugi::xml_node cell : row.children()) {
        if (localName(cell.name()) != "c") {
            continue;
        }
        std::size_t column = 0;
        for (const char* letter = cell.attribute("r").value();
             *letter >= 'A' && *letter <= 'Z' && column <= limits::columns; ++letter) {
            column = 26 * column + *letter - 'A' + 1;
        }
        const std::string_view type = cell.attribute("t").value();
        const pugi::xml_node value = childNamed(cell, "v");
        const std::size_t number = value.text().as_uint();
        if (column > limits::columns || (type == "s" && number >= shared.size())) {
            throw Error("the workbook is damaged");
        }
        std::string text = type == "s"           ? shared[number]
                           : type == "inlineStr" ? textOfString(childNamed(cell, "is"))
                                                 : textIn(value);
        if (column == 0 || !text.empty()) {
            const std::size_t count = std::max(column, cells.size() + 1);
            bytes += (count - cells.size()) * sizeof(std::string) + text.size();
            if (bytes > limits::archiveBytes) {
                throw Error("the sheet holds more than the limit of %1 MB. Save so large a table as CSV",
                            limits::archiveBytes / limits::megabyte);
            }
            cells.resize(count);
            cells.back() = std::move(text);
        }
    }
    return cells;
}

Sheet readSheet(const ZipArchive& archive, const std::string& part, const std::vector<std::string>& shared,
                TableOutline& outline, const ReadOptions& options) {
    pugi::xml_document document;
    parsePart(document, archive, part.starts_with('/') ? part.substr(1) : "xl/" + part);
    Sheet sheet;
    std::size_t number = 0;
    std::size_t bytes = 0;
    int above = 0;
    for (const pugi::xml_node row : childNamed(document.document_element(), "sheetData").children()) {
        if (localName(row.name()) != "row") {
            continue;
        }
        number = row.attribute("r").as_uint(number + 1);
        if (sheet.header) {
            sheet.rows.emplace_back(number, cellsOf(row, shared, bytes));
        } else if (above++ <= mostRowsAboveHeader) {
            const TableHeader::Row cells = cellsOf(row, shared, bytes);
            offerHeaders(outline, cells, false, options);
            sheet.header = TableHeader::of(cells, options);
            offerHeaders(outline, cells, sheet.header.has_value(), options);
        }
    }
    return sheet;
}

Sheet chooseSheet(const ZipArchive& archive, const ReadOptions& options) {
    pugi::xml_document book;
    pugi::xml_document links;
    pugi::xml_document strings;
    parsePart(book, archive, "xl/workbook.xml");
    parsePart(links, archive, "xl/_rels/workbook.xml.rels");
    parseXml(strings, archive.read("xl/sharedStrings.xml").value_or(""));
    std::vector<std::string> shared;
    for (const pugi::xml_node string : strings.document_element().children()) {
        if (localName(string.name()) == "si") {
            shared.push_back(textOfString(string));
        }
    }
    const auto entries = childNamed(book.document_element(), "sheets").children();
    TableOutline outline;
    for (const pugi::xml_node entry : entries) {
        if (localName(entry.name()) == "sheet") {
            outline.sheets.emplace_back(entry.attribute("name").value());
        }
    }
    offerHeaders(outline, {}, false, options);
    std::vector<Sheet> fitting;
    std::string names;
    bool named = false;
    for (const pugi::xml_node entry : entries) {
        const std::string name = entry.attribute("name").value();
        names += name.empty() ? "" : (names.empty() ? "\"" : ", \"") + name + "\"";
        if (name.empty() || (!options.sheet.empty() && plainHeader(options.sheet) != plainHeader(name))) {
            continue;
        }
        named = true;
        const auto link = links.document_element().find_child_by_attribute("Id", attributeNamed(entry, "id"));
        if (Sheet sheet = readSheet(archive, link.attribute("Target").value(), shared, outline, options);
            sheet.header) {
            sheet.name = name;
            fitting.push_back(std::move(sheet));
        }
    }
    if (!named || fitting.size() > 1) {
        throw Error(named ? translatable("several sheets hold pairs. Choose one of %1 with --sheet")
                          : translatable("there is no such sheet, only %1"),
                    names);
    }
    return fitting.empty() ? throw Error(TableHeader::whyNone(options)) : std::move(fitting.front());
}

} // namespace

Corpus readWorkbook(const ZipArchive& archive, const ReadOptions& options, const Job& job) {
    Sheet sheet;
    try {
        sheet = chooseSheet(archive, options);
    } catch (const Error& error) {
        throw Error("%1: %2", archive.file(), error.message());
    }
    const auto place = [&](std::size_t row) {
        return Message(R"(%1, sheet "%2", row %3)", archive.file(), sheet.name, row);
    };
    Collector collector(archive.file(), place, sheet.rows.empty() ? 0 : sheet.rows.back().first + 1, job, options);
    collector.nameFormat(sheet.header->formatName("Excel"));
    for (const auto& [number, row] : sheet.rows) {
        sheet.header->read(row, number, collector);
    }
    return collector.finishCorpus();
}

} // namespace revprobe
