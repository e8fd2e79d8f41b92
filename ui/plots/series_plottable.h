#pragma once

#include "ui/plots/chart.h"

#include <qcustomplot.h>

namespace revprobe::ui {

/// Draws one series of a chart, whose items each have a colour of their own. The plot owns it.
class SeriesPlottable : public QCPAbstractPlottable {
public:
    SeriesPlottable(QCustomPlot* plot, Chart::Series series, QColor ink);

    /// The nearest that has a row, with its distance in pixels; null if there is none.
    std::pair<const Chart::Item*, double> itemNear(QPointF point) const;

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }
    QCPRange getKeyRange(bool& found, QCP::SignDomain) const override;
    QCPRange getValueRange(bool& found, QCP::SignDomain, const QCPRange&) const override;

protected:
    void draw(QCPPainter* painter) override;
    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override;

private:
    QLineF diagonalOf(const Chart::Item& item) const;
    void drawItem(QCPPainter* painter, const Chart::Item& item, const QLineF& diagonal, QRegion& lettered) const;
    QPen linePen() const;

    const Chart::Series series_;
    QColor ink_;
};

} // namespace revprobe::ui
