#include "ui/plots/drawing.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace revprobe::ui {

QByteArray svgOf(const Drawing& draw, QSize size, int resolution) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(resolution);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    draw(generator);
    // Only Qt knows its own name for the default font.
    return QByteArray(buffer.data()).replace(R"(font-family="Sans Serif")", R"(font-family="sans-serif")");
}

QByteArray pdfOf(const Drawing& draw, QSize size, int resolution) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    // A pixel of the drawing is a dot of the page, so that fonts keep their size.
    writer.setResolution(resolution);
    writer.setPageSize(QPageSize(QSizeF(size) / resolution, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    draw(writer);
    return buffer.data();
}

} // namespace revprobe::ui
