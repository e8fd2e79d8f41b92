#pragma once

#include <string_view>
#include <vector>

namespace revprobe::pdf {

/// In points, from the top left of the page.
struct Box {
    double left = 0, top = 0, right = 0, bottom = 0;

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    bool contains(double x, double y) const { return left <= x && x <= right && top <= y && y <= bottom; }
};

struct Glyph {
    double x = 0, y = 0; ///< Where it starts on its baseline.
    bool white = false;
    std::size_t shapesBefore = 0;
};

struct Shape {
    Box box;
    bool white = false;
    bool covers = false; ///< A black or white box, which hides what was drawn before it.
};

/// What is drawn on a page. It tells which of the page's words are struck or cannot be seen.
struct Drawing {
    std::vector<Glyph> glyphs; ///< From the top down.
    std::vector<Box> rules;    ///< Lines, level or upright.
    std::vector<Shape> shapes; ///< In the order of drawing.
    std::vector<Box> pictures;
    bool whole = true; ///< False if blended layers were passed over.

    /// From what pdftocairo writes.
    static Drawing fromSvg(std::string_view svg);
};

} // namespace revprobe::pdf
