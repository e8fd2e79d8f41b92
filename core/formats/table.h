#pragma once

#include "core/formats/collector.h"
#include "core/formats/roles.h"

namespace revprobe {

/// A title or notes may stand above the header.
inline constexpr int mostRowsAboveHeader = 20;

/// Makes the row the outline's headers if it has more cells than those, or is a header.
void offerHeaders(TableOutline& outline, const std::vector<std::string>& row, bool isHeader,
                  const ReadOptions& options);

/// Makes pairs of the rows under a header.
class TableHeader {
public:
    using Row = std::vector<std::string>;

    /// Unset if the row is not a header that names the texts. Throws an Error if it names one of them twice.
    static std::optional<TableHeader> of(const Row& row, const ReadOptions& options);
    static Message whyNone(const ReadOptions& options);

    const char* formatName(const char* otherwise) const;
    /// An empty row is passed over.
    void read(const Row& row, std::size_t offset, Collector& collector) const;

private:
    Document documentOf(const Row& row) const;

    Row names_;
    std::array<std::optional<std::size_t>, roleNames.size()> columns_;
};

} // namespace revprobe
