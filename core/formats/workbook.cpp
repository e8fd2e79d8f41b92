#include "core/formats/formats.h"
#include "core/formats/workbook_cells.h"

namespace revprobe {
namespace {

struct Sheet {
    std::string name, part;
    TableHeader header;
    std::size_t headerRow = 0;
};

/// Repeats the value of merged cells, which only the first of them stores.
class MergedCells {
public:
    MergedCells(const ZipArchive& archive, const std::string& part) {
        forEachInPart(archive, part, "mergeCell", [&](pugi::xml_node merge) {
            const std::string_view range = merge.attribute("ref").value();
            const Range cells{CellPlace::of(range), CellPlace::of(range.substr(range.find(':') + 1))};
            if (cells.first.column > 0) {
                coming_.emplace(cells.first.row, cells);
            }
            return true;
        });
    }

    /// For each row in turn.
    void fill(SheetRow& row, std::size_t number, WorkbookCells& cells) {
        std::erase_if(open_, [&](const Range& range) { return range.last.row < number; });
        for (auto [next, end] = coming_.equal_range(number); next != end; ++next) {
            Range& range = open_.emplace_back(next->second);
            const std::size_t column = range.first.column - 1;
            range.text = column < row.cells.size() ? row.cells[column] : "";
            range.notes = row.remarks.notes[column];
        }
        for (const Range& range : open_) {
            cells.count(sizeof range);
            for (std::size_t column = range.first.column; column <= range.last.column && !range.text.empty();
                 ++column) {
                cells.count(sizeof(std::string) + range.text.size());
                row.cells.resize(std::max(row.cells.size(), column));
                row.cells[column - 1] = range.text;
                row.remarks.notes[column - 1] = range.notes;
            }
        }
    }

private:
    struct Range {
        CellPlace first, last;
        std::string text;
        std::vector<ImportNote> notes;
    };

    std::multimap<std::size_t, Range> coming_; ///< By their first row.
    std::vector<Range> open_;
};

class Workbook {
public:
    Workbook(const ZipArchive& archive, const ReadOptions& options)
        : archive_(archive), options_(options), cells_(archive) {}

    Sheet chooseSheet() {
        pugi::xml_document book;
        pugi::xml_document links;
        parsePart(book, "xl/workbook.xml");
        parsePart(links, "xl/_rels/workbook.xml.rels");
        std::map<std::string, std::string> parts;
        std::string names;
        for (const pugi::xml_node entry : childNamed(book.document_element(), "sheets").children()) {
            if (const std::string name = entry.attribute("name").value(); !name.empty()) {
                const std::string part = links.document_element()
                                             .find_child_by_attribute("Id", attributeNamed(entry, "id"))
                                             .attribute("Target")
                                             .value();
                parts[name] = part.starts_with('/') ? part.substr(1) : "xl/" + part;
                outline_.sheets.push_back(name);
                names += (names.empty() ? "\"" : ", \"") + name + "\"";
            }
        }
        offerHeaders(outline_, {}, false, options_);
        if (!options_.sheet.empty()) {
            std::erase_if(parts,
                          [&](const auto& each) { return plainHeader(each.first) != plainHeader(options_.sheet); });
        }
        if (parts.empty()) {
            throw Error("there is no such sheet, only %1", names);
        }
        std::vector<Sheet> fitting;
        for (const auto& [name, part] : parts) {
            if (std::optional<Sheet> sheet = findHeader(name, part)) {
                fitting.push_back(std::move(*sheet));
            }
        }
        if (fitting.size() > 1) {
            throw Error("several sheets hold pairs. Choose one of %1 with --sheet", names);
        }
        if (fitting.empty()) {
            throw Error(TableHeader::whyNone(options_, outline_));
        }
        return std::move(fitting.front());
    }

    /// Those under the header.
    void forEachRowOf(const Sheet& sheet, const std::function<void(const SheetRow&, std::size_t)>& visit) {
        MergedCells merged(archive_, sheet.part);
        forEachRow(sheet.part, [&](SheetRow row, std::size_t number) {
            merged.fill(row, number, cells_);
            if (number > sheet.headerRow) {
                visit(row, number);
            }
            return true;
        });
    }

private:
    void parsePart(pugi::xml_document& document, const std::string& name) const {
        if (const auto part = archive_.read(name); !part || !parseXml(document, *part)) {
            throw Error("it is not an .xlsx workbook or a Word document, or a damaged one. Unpack any other archive, "
                        "and import the folder");
        }
    }

    void forEachRow(const std::string& part, const std::function<bool(SheetRow, std::size_t)>& visit) {
        if (!archive_.has(part)) {
            throw Error("the workbook is damaged");
        }
        cells_.startSheet();
        std::size_t number = 0;
        forEachInPart(archive_, part, "row", [&](pugi::xml_node row) {
            number = std::max<std::size_t>(row.attribute("r").as_uint(), number + 1);
            return visit(cells_.read(row, number), number);
        });
    }

    std::optional<Sheet> findHeader(const std::string& name, const std::string& part) {
        std::optional<Sheet> sheet;
        bool confirmed = false;
        int above = 0;
        forEachRow(part, [&](const SheetRow& row, std::size_t number) {
            confirmed = sheet && sheet->header.isConfirmed(row.cells, options_);
            if (confirmed) {
                return false;
            }
            offerHeaders(outline_, row.cells, false, options_);
            const std::optional<TableHeader> header = TableHeader::of(row.cells, options_);
            offerHeaders(outline_, row.cells, header && row.cells.size() > 1, options_);
            if (header) {
                sheet = {name, part, *header, number};
            }
            confirmed = header && header->namesSummary();
            return !confirmed && above++ <= mostRowsAboveHeader;
        });
        return confirmed ? sheet : std::nullopt;
    }

    const ZipArchive& archive_;
    const ReadOptions& options_;
    WorkbookCells cells_;
    TableOutline outline_;
};

} // namespace

Corpus readWorkbook(const ZipArchive& archive, const std::filesystem::path& file, const ReadOptions& options,
                    const Job& job) {
    std::string sheetName;
    const auto place = [&](std::size_t row) { return Message(R"(%1, sheet "%2", row %3)", file, sheetName, row); };
    Collector collector(file, place, 0, job, options);
    // What the receiver of the records throws is not about this file.
    bool inRow = false;
    try {
        Workbook book(archive, options);
        const Sheet sheet = book.chooseSheet();
        sheetName = sheet.name;
        collector.nameFormat(sheet.header.formatName("Excel"));
        collector.numberRepeats();
        book.forEachRowOf(sheet, [&](const SheetRow& row, std::size_t number) {
            inRow = true;
            sheet.header.read(row.cells, number, collector, row.remarks);
            inRow = false;
        });
    } catch (const Error& error) {
        if (inRow) {
            throw;
        }
        throw Error("%1: %2", file, error.message());
    }
    return collector.finishCorpus();
}

} // namespace revprobe
