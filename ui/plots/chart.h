#pragma once

#include "core/store/database.h"
#include "core/text/span.h"

#include <QColor>
#include <QList>
#include <QRectF>
#include <QVariant>

namespace revprobe::ui {

/// A token, by its characters, which do not depend on the model.
struct Pick {
    Key document = 0;
    Span span;
};

using Picks = std::vector<Pick>;

/// What a Plot draws. Its tool tips and its CSV both come from the items' rows.
struct Chart {
    struct Axis {
        QString title;
        QStringList names; ///< For 0, 1, 2 and so on, in place of numbers; from the top down.
        std::optional<std::pair<double, double>> range; ///< Else all items.
        bool zooms = true;
    };

    struct Item {
        QRectF place;     ///< In the axes' units. A dot, or a point of a line, has no size.
        QVariantList row; ///< One value for each of `columns`. Without it, the item is only drawn.
        std::function<Picks()> picks;
        QColor colour; ///< Else the series'.
        QString label; ///< Beside a bar, above a column, or inside a cell that has room for it.
    };

    struct Series {
        /// A rule leads from one corner of its place to the other.
        enum class Shape { Bars, Columns, Cells, Frames, Dots, Line, DottedLine, Rules };

        Shape shape;
        QColor colour; ///< If invalid, that of text.
        QString name;  ///< In the legend, if it has one.
        QList<Item> items;
        bool dashed = false;
    };

    /// The meaning of the items' own colours.
    struct Scale {
        QString title;
        double low = 0, high = 1;
        QList<QColor> colours;

        QColor colourOf(double value) const;
    };

    QString name; ///< For its files.
    QString title;
    Axis x, y;
    QStringList columns;
    QList<Series> series;
    std::optional<Scale> scale;

    QString describe(const Item& item) const;
    void writeCsv(std::ostream& out) const;
};

/// Not red, green or blue, which mean outcomes in the text.
inline constexpr QColor raisingColour(0xE0, 0x82, 0x14);
inline constexpr QColor loweringColour(0x80, 0x73, 0xAC);
inline constexpr QColor neutralColour(0x77, 0x77, 0x77);
inline constexpr QColor amountColour(0x3D, 0x8B, 0x99);

/// Colours that readers with a colour weakness can tell apart.
QColor seriesColour(qsizetype index);
QColor faded(QColor colour, int opacity);

inline QRectF pointAt(double x, double y) {
    return {x, y, 0, 0};
}

inline QRectF barAt(double row, double from, double to, double thickness = 0.72) {
    return {from, row - thickness / 2, to - from, thickness};
}

inline QRectF cellAt(double column, double row) {
    return {column - 0.5, row - 0.5, 1, 1};
}

} // namespace revprobe::ui
