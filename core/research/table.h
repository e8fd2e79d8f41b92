#pragma once

#include "core/base/phrasing.h"
#include "core/evaluation/intervals.h"

#include <iosfwd>
#include <string>

namespace revprobe {

struct Table {
    /// Text, or a figure with what is known around it.
    struct Cell {
        std::string text;
        Estimate estimate;
        std::optional<double> published;

        /// "0.512 (0.470 to 0.561) [0.548]"
        std::string written() const { return writtenIn({}); }
        std::string writtenIn(const Phrasing& say) const;
    };

    std::string name; ///< For its files.
    std::string caption;
    std::vector<std::string> header;
    std::vector<std::vector<Cell>> rows;

    void dropEmptyColumns();

    /// Intervals and published figures get columns of their own.
    void writeCsv(std::ostream& out) const;
    void writeMarkdown(std::ostream& out) const;
    /// Needs the packages booktabs and adjustbox.
    void writeLatex(std::ostream& out) const;
};

} // namespace revprobe
