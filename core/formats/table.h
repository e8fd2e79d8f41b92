#pragma once

#include "core/formats/collector.h"
#include "core/formats/roles.h"

namespace revprobe {

/// A title or notes may stand above the header.
inline constexpr int mostRowsAboveHeader = 20;

/// Makes the row the outline's headers if it has more cells than those, or is a header.
void offerHeaders(TableOutline& outline, const std::vector<std::string>& row, bool isHeader,
                  const ReadOptions& options);

/// What a workbook knows of a row beside its texts.
struct RowRemarks {
    std::map<std::size_t, Message> faults; ///< By column.
    std::map<std::size_t, std::vector<ImportNote>> notes;
    bool hidden = false;
};

/// Makes pairs of the rows under a header.
class TableHeader {
public:
    using Row = std::vector<std::string>;

    /// Unset if the row is not a header that names a source. Throws an Error if it names a text twice.
    static std::optional<TableHeader> of(const Row& row, const ReadOptions& options);
    /// Lists the outline's headers if they are plainly that, and no patient text.
    static Message whyNone(const ReadOptions& options, const TableOutline& outline);

    /// Without a summary, it takes a whole note in a row below, or MIMIC's headers, to be one.
    bool isConfirmed(const Row& next, const ReadOptions& options) const;
    bool namesSummary() const { return columnOf(Role::Summary).has_value(); }
    const char* formatName(const char* otherwise) const;
    /// An empty row is passed over.
    void read(const Row& row, std::size_t offset, Collector& collector, const RowRemarks& remarks = {}) const;

private:
    std::optional<std::size_t> columnOf(Role role) const { return columns_[static_cast<std::size_t>(role)]; }
    bool hasRole(std::size_t column) const;
    Document textsOf(const Row& row, const RowRemarks& remarks, const Collector& collector) const;
    Document documentOf(const Row& row, const RowRemarks& remarks, Collector& collector) const;

    Row names_;
    std::array<std::optional<std::size_t>, roleNames.size()> columns_;
    std::vector<std::size_t> sources_;
};

} // namespace revprobe
