#include "ui/style/icons.h"

#include <QApplication>
#include <QPalette>

#include <array>

namespace revprobe::ui {
namespace {

/// SVG paths on a square of 20, in the order of Icon.
constexpr std::array paths{
    "M3 5h14M3 10h6M3 15h5M11 13.5l2.2 2.2L17.5 10",
    "M8.5 3a5.5 5.5 0 1 0 .01 0M12.5 12.5L17 17",
    "M7 3h6M8.2 3v5L3.8 16q-.3 1 .8 1h10.8q1.1 0 .8-1L11.8 8V3M6 12.5h8",
    "M3 3v14h14M6 13l3.5-4.5 3 2.5L17 5",
    "M5 2.5h7l3.5 3.5v11.5H5zM8 9.5h4.5M8 13h4.5",
    "M7 2.5h10v12H7zM4 5.5v12h10M10 6.5h4M10 10h4",
    "M10 2.5a7.5 7.5 0 1 0 .01 0M8.3 6.8v6.4l5-3.2z",
    "M2.5 4.5h5l2 2.3h8v9h-15z",
    "M4.5 2.5h11v15h-11zM7.5 14v-3M10 14V7M12.5 14V9.5",
    "M10 3a3.2 3.2 0 1 0 .01 0M3.5 17q.5-5 6.5-5t6.5 5",
    "M3 17l1-4 9.5-9.5 3 3L7 16zM11.5 5.5l3 3",
    "M16 7.5A6.5 6.5 0 1 0 16.3 12M16.5 3v4.5H12",
    "M10 3v9.5M6 9l4 4 4-4M3.5 14v3h13v-3",
    "M3.5 10.5L8 15l8.5-10",
    "M2 5h16v10H2zM5.5 8.5h.1M8.5 8.5h.1M11.5 8.5h.1M14.5 8.5h.1M6.5 12h7",
};

} // namespace

QIcon iconOf(Icon icon, QColor ink) {
    const auto drawn = [icon](const QColor& colour) {
        const QString svg = R"(<svg width="120" height="120" viewBox="0 0 20 20"><path d="%1" fill="none" stroke="%2" )"
                            R"(stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>)";
        return QPixmap::fromImage(
            QImage::fromData(svg.arg(paths.at(static_cast<std::size_t>(icon)), colour.name()).toUtf8(), "svg"));
    };
    QIcon result(drawn(ink.isValid() ? ink : QApplication::palette().color(QPalette::Text)));
    result.addPixmap(drawn(QApplication::palette().color(QPalette::Disabled, QPalette::Text)), QIcon::Disabled);
    return result;
}

} // namespace revprobe::ui
