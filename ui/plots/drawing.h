#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>

class QPaintDevice;

/// Vector pictures of whatever paints itself at a size in pixels.
namespace revprobe::ui {

/// The function begins and ends its own painter on the device.
using Drawing = std::function<void(QPaintDevice&)>;

/// `resolution` is the dots an inch that the drawing's fonts expect.
QByteArray svgOf(const Drawing& draw, QSize size, int resolution);
QByteArray pdfOf(const Drawing& draw, QSize size, int resolution);

} // namespace revprobe::ui
