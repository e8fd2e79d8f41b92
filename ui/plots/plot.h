#pragma once

#include "ui/plots/chart.h"

#include <QWidget>

class QCustomPlot;
class QToolButton;

namespace revprobe::ui {

/// A chart in QCustomPlot. The wheel zooms, a drag pans, a double click shows all, and its menu saves it.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const QPalette& colours = {}, const QFont& lettering = {});

    /// With `keepZoom`, for a chart that differs only in what it marks.
    void present(Chart chart, bool keepZoom = false);
    const Chart& chart() const { return chart_; }

    /// As PNG, PDF, SVG or CSV, by the file's ending. An empty size is the widget's. Throws an Error.
    void save(const std::filesystem::path& file, QSize size = {}) const;
    QByteArray toSvg(QSize size) const;
    QPixmap toPixmap(QSize size, double scale) const;

    /// Where in `canvas` a place of the chart is drawn.
    QPoint pixelOf(QPointF place) const;
    QWidget* canvas() const;

    /// Black on white, for print.
    static QPalette paperColours();

signals:
    void picked(const Picks& picks);
    /// With the item's row.
    void clicked(const QVariantList& row);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addActions();
    void showAll();
    void click(QPointF point);
    const Chart::Item* itemAt(QPointF point) const;

    QCustomPlot* plot_;
    QToolButton* menu_;
    Chart chart_;
    QPointF pressed_;
};

} // namespace revprobe::ui
