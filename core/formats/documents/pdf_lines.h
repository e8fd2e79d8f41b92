#pragma once

#include "core/formats/documents/pdf_words.h"
#include "core/formats/documents/text_builder.h"

#include <span>

namespace revprobe::pdf {

struct Line {
    std::vector<Word> words; ///< From left to right.
    double baseline = 0;
    double height = 0; ///< Of the tallest word.

    double left() const { return words.front().box.left; }
    double right() const { return words.back().box.right; }
    /// With a bullet or an item's number.
    bool startsItem() const;
    /// Leaves the line open.
    void addTo(TextBuilder& text) const;
    std::string text() const;
};

/// From the top down.
std::vector<Line> linesOf(std::vector<Word> words);

/// Joins the lines that were only wrapped at the margin `right`.
void addParagraphs(TextBuilder& text, std::span<const Line> lines, double right);
/// Joins them all, as in a table's cell.
void addAsOneLine(TextBuilder& text, std::span<const Line> lines);

} // namespace revprobe::pdf
