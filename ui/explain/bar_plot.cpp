#include "ui/explain/bar_plot.h"

#include "ui/common/text.h"

#include <qcustomplot.h>

#include <QToolTip>
#include <QVBoxLayout>

namespace revprobe::ui {
namespace {

constexpr double halfHeight = 0.36;

void addBar(QCustomPlot* plot, const BarPlot::Bar& bar, double row, const QColor& ink) {
    auto* box = new QCPItemRect(plot);
    box->topLeft->setCoords(bar.from, row - halfHeight);
    box->bottomRight->setCoords(bar.to, row + halfHeight);
    box->setPen(QPen(bar.colour, bar.from == bar.to ? 3 : 1));
    box->setBrush(bar.colour);

    auto* figure = new QCPItemText(plot);
    figure->position->setCoords(std::max(bar.from, bar.to), row);
    figure->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    figure->setPadding({6, 0, 0, 0});
    figure->setClipToAxisRect(false);
    figure->setText(bar.figure);
    figure->setFont(plot->font());
    figure->setColor(ink);
}

} // namespace

BarPlot::BarPlot(const QString& axisName, const QPalette& colours, const QFont& lettering) : plot_(new QCustomPlot) {
    setPalette(colours);
    setFont(lettering);
    const QColor ink = palette().color(QPalette::Text);
    QColor faint = ink;
    faint.setAlpha(35);
    plot_->setBackground(palette().base());
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setTickLabelFont(font());
        axis->setTickLabelColor(ink);
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
    }
    plot_->xAxis->setLabel(axisName);
    plot_->xAxis->setLabelFont(font());
    plot_->xAxis->setLabelColor(ink);
    plot_->xAxis->grid()->setPen(QPen(faint, 0));
    plot_->xAxis->grid()->setZeroLinePen(QPen(faint, 0));
    plot_->yAxis->grid()->setVisible(false);
    plot_->yAxis->setRangeReversed(true);
    plot_->axisRect()->setMinimumMargins({8, 6, fontMetrics().horizontalAdvance("+00.000"), 4});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(plot_);
    setMinimumSize(300, 160);
}

void BarPlot::setBars(const QList<Bar>& bars, bool joined) {
    bars_ = bars;
    plot_->clearItems();
    const QColor ink = palette().color(QPalette::Text);
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    QCPRange range(bars.value(0).from, bars.value(0).from);
    for (int row = 0; row < bars.size(); ++row) {
        names->addTick(row, bars[row].name);
        range.expand(bars[row].from);
        range.expand(bars[row].to);
        if (joined && row + 1 < bars.size()) {
            auto* link = new QCPItemLine(plot_);
            link->start->setCoords(bars[row].to, row);
            link->end->setCoords(bars[row].to, row + 1);
            link->setPen(QPen(Qt::gray, 1));
            link->setAntialiased(false);
        }
        addBar(plot_, bars[row], row, ink);
    }
    const double margin = std::max(range.size(), 1e-3) * 0.02;
    plot_->xAxis->setRange(range.lower - margin, range.upper + margin);
    plot_->yAxis->setTicker(names);
    plot_->yAxis->setRange(-0.6, static_cast<double>(bars.size()) - 0.4);
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

QPixmap BarPlot::toPixmap(QSize size, double scale) const {
    return plot_->toPixmap(size.width(), size.height(), scale);
}

bool BarPlot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = bars_.value(qRound(plot_->yAxis->pixelToCoord(help->pos().y()))).toolTip;
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), this);
    return true;
}

} // namespace revprobe::ui
