#include "ui/plots/series_plottable.h"

namespace revprobe::ui {
namespace {

using enum Chart::Series::Shape;

QCPRange rangeOf(const QList<Chart::Item>& items, qreal (QRectF::*start)() const, qreal (QRectF::*end)() const) {
    QCPRange range(qInf(), qInf());
    range.upper = -qInf();
    for (const Chart::Item& item : items) {
        range.expand((item.place.*start)());
        range.expand((item.place.*end)());
    }
    return range;
}

} // namespace

SeriesPlottable::SeriesPlottable(QCustomPlot* plot, Chart::Series series, QColor ink)
    : QCPAbstractPlottable(plot->xAxis, plot->yAxis), series_(std::move(series)), ink_(ink) {
    setName(series_.name);
    setBrush(series_.colour.isValid() ? series_.colour : ink);
}

QCPRange SeriesPlottable::getKeyRange(bool& found, QCP::SignDomain) const {
    found = !series_.items.isEmpty();
    return rangeOf(series_.items, &QRectF::left, &QRectF::right);
}

QCPRange SeriesPlottable::getValueRange(bool& found, QCP::SignDomain, const QCPRange&) const {
    found = !series_.items.isEmpty();
    return rangeOf(series_.items, &QRectF::top, &QRectF::bottom);
}

QLineF SeriesPlottable::diagonalOf(const Chart::Item& item) const {
    return {coordsToPixels(item.place.left(), item.place.top()),
            coordsToPixels(item.place.right(), item.place.bottom())};
}

std::pair<const Chart::Item*, double> SeriesPlottable::itemNear(QPointF point) const {
    std::pair<const Chart::Item*, double> nearest{nullptr, qInf()};
    for (const Chart::Item& item : series_.items) {
        const QLineF diagonal = diagonalOf(item);
        const QRectF box = QRectF(diagonal.p1(), diagonal.p2()).normalized();
        const double down = std::max({box.top() - point.y(), point.y() - box.bottom(), 0.0});
        const double across = std::max({box.left() - point.x(), point.x() - box.right(), 0.0});
        // A dot on a box comes before the box, and a short bar can be reached from beside it.
        const double distance = series_.shape == Bars     ? 3 + down + std::min(across, 2.0)
                                : series_.shape == Frames ? 3 + down + across
                                                          : std::hypot(across, down);
        if (!item.row.isEmpty() && distance < nearest.second) {
            nearest = {&item, distance};
        }
    }
    return nearest;
}

QPen SeriesPlottable::linePen() const {
    return {brush(), series_.shape == Line || series_.shape == DottedLine ? 1.8 : 1.2,
            series_.dashed ? Qt::DashLine : Qt::SolidLine};
}

void SeriesPlottable::drawItem(QCPPainter* painter, const Chart::Item& item, const QLineF& diagonal,
                               QRegion& lettered) const {
    const QColor colour = item.colour.isValid() ? item.colour : brush().color();
    const QRectF box = QRectF(diagonal.p1(), diagonal.p2()).normalized();
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    switch (series_.shape) {
    case Bars:
        painter->drawRect(box.width() < 2 ? box.adjusted(-1, 0, 1, 0) : box);
        painter->setPen(ink_);
        // The figure of the longest bar lies in the margin.
        painter->setClipRect(clipRect().adjusted(0, 0, box.right() <= clipRect().right() ? 200 : 0, 0));
        painter->drawText(QRectF(box.right() + 6, box.center().y() - 50, 200, 100), Qt::AlignVCenter, item.label);
        painter->setClipRect(clipRect());
        break;
    case Columns: {
        painter->drawRect(box.width() < 2 ? box.adjusted(-1, 0, 1, 0) : box);
        QRect words = painter->fontMetrics().boundingRect(item.label).adjusted(-2, 0, 2, 0);
        words.moveCenter(QPointF(box.center().x(), box.top() - words.height() / 2.0).toPoint());
        if (!item.label.isEmpty() && !lettered.intersects(words)) {
            lettered += words;
            painter->setPen(ink_);
            painter->drawText(words, Qt::AlignCenter | Qt::TextDontClip, item.label);
        }
        break;
    }
    case Cells:
        painter->drawRect(box.width() > 12 ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box);
        if (!item.label.isEmpty() && painter->fontMetrics().horizontalAdvance(item.label) < box.width()) {
            painter->setPen(colour.alpha() > 170 ? Qt::white : ink_);
            painter->drawText(box, Qt::AlignCenter | Qt::TextDontClip, item.label);
        }
        break;
    case Frames:
        painter->setPen(linePen());
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(box);
        break;
    case Dots:
    case DottedLine: {
        const double radius = series_.items.size() > 200 ? 2 : 3.2;
        painter->drawEllipse(diagonal.p1(), radius, radius);
        break;
    }
    case Rules:
        painter->setPen(linePen());
        painter->drawLine(diagonal);
        break;
    case Line:
        break;
    }
}

void SeriesPlottable::draw(QCPPainter* painter) {
    painter->setFont(parentPlot()->font());
    painter->setAntialiasing(series_.shape != Cells && series_.shape != Bars);
    if (series_.shape == Line || series_.shape == DottedLine) {
        QPolygonF points;
        for (const Chart::Item& item : series_.items) {
            points << diagonalOf(item).p1();
        }
        painter->setPen(linePen());
        painter->drawPolyline(points);
    }
    QRegion lettered;
    const QRectF shown = QRectF(clipRect()).adjusted(-4, -4, 4, 4);
    for (const Chart::Item& item : series_.items) {
        if (const QLineF diagonal = diagonalOf(item);
            QRectF(diagonal.p1(), diagonal.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(shown)) {
            drawItem(painter, item, diagonal, lettered);
        }
    }
}

void SeriesPlottable::drawLegendIcon(QCPPainter* painter, const QRectF& rect) const {
    painter->setAntialiasing(true);
    painter->setPen(Qt::NoPen);
    painter->setBrush(faded(brush().color(), 255));
    if (series_.shape == Bars || series_.shape == Cells) {
        painter->drawRect(rect.adjusted(4, 2, -4, -2));
    } else if (series_.shape == Dots) {
        painter->drawEllipse(rect.center(), 4, 4);
    } else {
        painter->setPen(linePen());
        const bool upright = series_.shape == Rules && series_.items.value(0).place.width() == 0;
        painter->drawLine(upright ? QLineF(rect.center().x(), rect.top(), rect.center().x(), rect.bottom())
                                  : QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
    }
}

} // namespace revprobe::ui
