#pragma once

#include "core/formats/documents/text_builder.h"
#include "core/formats/table.h"
#include "core/formats/xml.h"
#include "core/formats/zip_archive.h"

namespace revprobe {

/// Visits the elements of one name in a part, if there is such a part. Throws an Error if it is broken.
void forEachInPart(const ZipArchive& archive, const std::string& part, std::string_view name,
                   const std::function<bool(pugi::xml_node)>& visit);

struct CellPlace {
    std::size_t row = 0;    ///< From 1; 0 if none is given.
    std::size_t column = 0; ///< Likewise.

    /// Of a name such as "B7".
    static CellPlace of(std::string_view name);
    std::string name() const;
};

struct SheetRow {
    TableHeader::Row cells;
    RowRemarks remarks;
};

/// Reads a workbook's cells as Excel shows them.
class WorkbookCells {
public:
    explicit WorkbookCells(const ZipArchive& archive);

    SheetRow read(pugi::xml_node row, std::size_t number);
    /// Counts text against the limit, since a few bytes of a sheet can name a long string many times over.
    void count(std::size_t bytes);
    void startSheet() { bytes_ = 0; }

private:
    /// Deflated unless it is short, so that a large workbook's strings fit in memory.
    struct SharedString {
        std::string bytes;
        std::size_t size = 0;
        bool hasRuns = false; ///< Then it is XML.
    };

    ShownText textOfCell(pugi::xml_node cell) const;

    std::vector<SharedString> shared_;
    std::vector<Look> looks_; ///< By a cell's style.
    std::size_t bytes_ = 0;
};

} // namespace revprobe
