#include "ui/plots/chart_layout.h"

#include "ui/plots/series_plottable.h"

namespace revprobe::ui {
namespace {

/// A name at each whole number, or at as many as have room.
class NameTicker : public QCPAxisTicker {
public:
    NameTicker(const QCPAxis* axis, QStringList names) : axis_(axis), names_(std::move(names)) {}

protected:
    QVector<double> createTickVector(double, const QCPRange& range) override {
        const QSize room = axis_->parentPlot()->viewport().size();
        // The axis's own length depends on its labels, so most of the plot's stands in for it.
        const double pixels = axis_->orientation() == Qt::Horizontal ? 0.8 * room.width() : room.height() - 30;
        const double lines = pixels / (0.9 * QFontMetrics(axis_->tickLabelFont()).height());
        const int step = std::max(1, qCeil(range.size() / std::max(1.0, lines)));
        QVector<double> ticks;
        for (int index = 0; index < names_.size(); index += step) {
            ticks << index;
        }
        return ticks;
    }

    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return names_.value(qRound(tick)); }

private:
    const QCPAxis* axis_;
    QStringList names_;
};

void style(QCPAxis* axis, const QCustomPlot& plot, const QString& title) {
    const QColor ink = plot.palette().color(QPalette::Text);
    axis->setLabel(title);
    axis->setLabelFont(plot.font());
    axis->setLabelColor(ink);
    axis->setTickLabelFont(plot.font());
    axis->setTickLabelColor(ink);
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setNumberFormat("g");
    axis->grid()->setPen(QPen(faded(ink, 30), 0));
    axis->grid()->setZeroLinePen(QPen(faded(ink, 70), 0));
}

void layOutAxis(QCPAxis* axis, const QCustomPlot& plot, const Chart::Axis& wanted) {
    const bool named = !wanted.names.isEmpty();
    style(axis, plot, wanted.title);
    axis->setTicker(QSharedPointer<QCPAxisTicker>(named ? new NameTicker(axis, wanted.names) : new QCPAxisTicker));
    axis->grid()->setVisible(!named);
    axis->setRangeReversed(named && axis == plot.yAxis);
    axis->setTickLabelRotation(named && axis == plot.xAxis ? -60 : 0);
}

void addScale(QCustomPlot& plot, const Chart::Scale& wanted, int row) {
    auto* scale = new QCPColorScale(&plot);
    plot.plotLayout()->addElement(row, 1, scale);
    QCPColorGradient gradient;
    for (qsizetype i = 0; i < wanted.colours.size(); ++i) {
        gradient.setColorStopAt(static_cast<double>(i) / static_cast<double>(wanted.colours.size() - 1),
                                wanted.colours[i]);
    }
    scale->setGradient(gradient);
    scale->setDataRange({wanted.low, wanted.high});
    scale->setBarWidth(10);
    scale->setRangeDrag(false);
    scale->setRangeZoom(false);
    for (QCPAxis* edge : scale->axis()->axisRect()->axes()) {
        edge->setBasePen(Qt::NoPen);
    }
    style(scale->axis(), plot, wanted.title);
    auto* margins = plot.findChild<QCPMarginGroup*>();
    margins = margins != nullptr ? margins : new QCPMarginGroup(&plot);
    plot.axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
}

void addLegend(QCustomPlot& plot, const QColor& ink) {
    QCPLegend* legend = nullptr;
    for (int i = 0; i < plot.plottableCount(); ++i) {
        if (plot.plottable(i)->name().isEmpty()) {
            continue;
        }
        if (legend == nullptr) {
            legend = new QCPLegend;
            plot.plotLayout()->insertRow(0);
            plot.plotLayout()->addElement(0, 0, legend);
            plot.plotLayout()->setRowStretchFactor(0, 0.001);
            legend->setBorderPen(Qt::NoPen);
            legend->setBrush(Qt::NoBrush);
            legend->setFont(plot.font());
            legend->setTextColor(ink);
            legend->setIconSize(22, 12);
            legend->setIconTextPadding(4);
            legend->setRowSpacing(1);
            legend->setMargins({12, 4, 24, 0});
        }
        plot.plottable(i)->addToLegend(legend);
    }
}

} // namespace

void layOutChart(QCustomPlot& plot, const Chart& chart) {
    QCPLayoutGrid* grid = plot.plotLayout();
    for (int index = grid->elementCount() - 1; index >= 0; --index) {
        if (grid->elementAt(index) != nullptr && grid->elementAt(index) != plot.xAxis->axisRect()) {
            grid->removeAt(index);
        }
    }
    grid->simplify();
    grid->setRowSpacing(0);
    plot.clearPlottables();
    plot.setAutoAddPlottableToLegend(false);
    plot.setBackground(plot.palette().base());

    const QColor ink = plot.palette().color(QPalette::Text);
    for (const Chart::Series& series : chart.series) {
        new SeriesPlottable(&plot, series, ink);
    }
    layOutAxis(plot.xAxis, plot, chart.x);
    layOutAxis(plot.yAxis, plot, chart.y);
    const Qt::Orientations zooming =
        (chart.x.zooms ? Qt::Horizontal : Qt::Orientations()) | (chart.y.zooms ? Qt::Vertical : Qt::Orientations());
    plot.axisRect()->setRangeZoom(zooming);
    plot.axisRect()->setRangeDrag(zooming);
    const bool figures = std::ranges::any_of(chart.series, [](const Chart::Series& series) {
        return series.shape == Chart::Series::Shape::Bars && !series.items.value(0).label.isEmpty();
    });
    plot.axisRect()->setMinimumMargins({8, 8, figures ? 8 + plot.fontMetrics().horizontalAdvance("+00.000") : 24, 4});
    if (chart.scale) {
        addScale(plot, *chart.scale, 0);
    }
    addLegend(plot, ink);
    if (!chart.title.isEmpty()) {
        QFont bold = plot.font();
        bold.setBold(true);
        auto* title = new QCPTextElement(&plot, chart.title, bold);
        title->setTextColor(ink);
        title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
        title->setMargins({10, 6, 24, 2});
        title->setMinimumSize(1, 0); // A long title is cut, and does not push the plot out of its widget.
        grid->insertRow(0);
        grid->addElement(0, 0, title);
    }
    fitChart(plot, chart);
}

void fitChart(QCustomPlot& plot, const Chart& chart) {
    for (const auto& [axis, wanted] : {std::pair(plot.xAxis, &chart.x), {plot.yAxis, &chart.y}}) {
        if (!wanted->names.isEmpty() && !wanted->range) {
            axis->setRange(-0.55, static_cast<double>(wanted->names.size()) - 0.45);
            continue;
        }
        axis->setRange(0, 1);
        wanted->range ? axis->setRange(wanted->range->first, wanted->range->second) : axis->rescale();
        axis->scaleRange(1.05);
    }
}

void wrapLegend(QCustomPlot& plot, int width) {
    for (QCPLayoutElement* element : plot.plotLayout()->elements(false)) {
        if (auto* legend = qobject_cast<QCPLegend*>(element)) {
            int widest = 1;
            for (int i = 0; i < plot.plottableCount(); ++i) {
                widest = std::max(widest, plot.fontMetrics().horizontalAdvance(plot.plottable(i)->name()) + 40);
            }
            legend->setWrap(std::max(1, (width - 36) / widest));
            legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        }
    }
}

} // namespace revprobe::ui
