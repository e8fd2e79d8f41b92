#include "ui/plots/plot.h"

#include "core/base/files.h"
#include "core/workflow/export/export.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/plots/chart_layout.h"
#include "ui/plots/drawing.h"
#include "ui/plots/series_plottable.h"

#include <QBuffer>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

namespace revprobe::ui {
namespace {

Drawing drawingOf(QCustomPlot& plot, QSize size) {
    return [&plot, size](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized);
        painter.setMode(QCPPainter::pmNonCosmetic);
        wrapLegend(plot, size.width());
        plot.toPainter(&painter, size.width(), size.height());
        wrapLegend(plot, plot.width());
    };
}

} // namespace

Plot::Plot(const QPalette& colours, const QFont& lettering) : plot_(new QCustomPlot), menu_(new QToolButton(this)) {
    setPalette(colours);
    setFont(lettering);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(plot_);
    setMinimumSize(220, 140);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->setContextMenuPolicy(Qt::ActionsContextMenu);
    menu_->setText("⋯");
    menu_->setAutoRaise(true);
    menu_->setPopupMode(QToolButton::InstantPopup);
    menu_->setStyleSheet("QToolButton::menu-indicator { image: none; }");
    menu_->setAccessibleName(tr("Plot menu"));
    menu_->setToolTip(tr("Save the plot. The wheel zooms, a drag pans, and a double click shows all."));
    menu_->raise();
    addActions();
    connect(plot_, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) { pressed_ = event->position(); });
    connect(plot_, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && (event->position() - pressed_).manhattanLength() < 4) {
            click(pressed_);
        }
    });
    connect(plot_, &QCustomPlot::mouseDoubleClick, this, &Plot::showAll);
    present({});
}

void Plot::addActions() {
    for (const auto& [text, ending] : {std::pair{tr("Save as &PNG…"), ".png"},
                                       {tr("Save as P&DF…"), ".pdf"},
                                       {tr("Save as &SVG…"), ".svg"},
                                       {tr("Save as &CSV…"), ".csv"}}) {
        plot_->addAction(text, this, [this, ending] {
            chooseNewFile(this, tr("Save the plot"), chart_.name + ending,
                          [this](const QString& file) { save(toPath(file)); });
        });
    }
    for (const auto& [text, factor] : {std::pair{tr("Zoom &in"), 0.6}, {tr("Zoom &out"), 1 / 0.6}}) {
        plot_->addAction(text, this, [this, factor] {
            plot_->xAxis->scaleRange(chart_.x.zooms ? factor : 1);
            plot_->yAxis->scaleRange(chart_.y.zooms ? factor : 1);
            plot_->replot();
        });
    }
    plot_->addAction(tr("Show &all"), this, &Plot::showAll);
    menu_->addActions(plot_->actions());
}

void Plot::present(Chart chart, bool keepZoom) {
    const std::pair ranges(plot_->xAxis->range(), plot_->yAxis->range());
    chart_ = std::move(chart);
    layOutChart(*plot_, chart_);
    if (keepZoom) {
        plot_->xAxis->setRange(ranges.first);
        plot_->yAxis->setRange(ranges.second);
    }
    wrapLegend(*plot_, width());
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::showAll() {
    fitChart(*plot_, chart_);
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

QPixmap Plot::toPixmap(QSize size, double scale) const {
    wrapLegend(*plot_, size.width());
    const QPixmap picture = plot_->toPixmap(size.width(), size.height(), scale);
    wrapLegend(*plot_, width());
    return picture;
}

QByteArray Plot::toSvg(QSize size) const {
    return svgOf(drawingOf(*plot_, size), size, logicalDpiX());
}

void Plot::save(const std::filesystem::path& file, QSize size) const {
    const QString ending = fromPath(file.extension()).toLower();
    size = size.isEmpty() ? this->size() : size;
    QBuffer picture;
    if (ending == ".png") {
        toPixmap(size, 2).toImage().convertToFormat(QImage::Format_RGB888).save(&picture, "PNG");
    } else if (ending == ".pdf") {
        picture.setData(pdfOf(drawingOf(*plot_, size), size, logicalDpiX()));
    } else if (ending == ".svg") {
        picture.setData(toSvg(size));
    } else if (ending != ".csv") {
        throw Error("%1: a plot is saved as .png, .pdf, .svg or .csv.", file);
    }
    checkOutputFile(file);
    replacePrivateFile(file, [&](std::ostream& out) {
        ending == ".csv" ? chart_.writeCsv(out) : void(out.write(picture.data().data(), picture.size()));
    });
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

QPoint Plot::pixelOf(QPointF place) const {
    plot_->replot();
    return QPointF(plot_->xAxis->coordToPixel(place.x()), plot_->yAxis->coordToPixel(place.y())).toPoint();
}

QWidget* Plot::canvas() const {
    return plot_;
}

QPalette Plot::paperColours() {
    return {Qt::black, Qt::white, Qt::white, Qt::gray, Qt::gray, Qt::black, Qt::white};
}

const Chart::Item* Plot::itemAt(QPointF point) const {
    std::pair<const Chart::Item*, double> nearest{nullptr, 8};
    for (int i = 0; i < plot_->plottableCount() && plot_->axisRect()->rect().contains(point.toPoint()); ++i) {
        if (const auto found = static_cast<SeriesPlottable*>(plot_->plottable(i))->itemNear(point);
            found.second <= nearest.second) {
            nearest = found;
        }
    }
    return nearest.first;
}

void Plot::click(QPointF point) {
    const Chart::Item* found = itemAt(point);
    if (found == nullptr) {
        return;
    }
    // Told later, since an answer may replace what QCustomPlot is still passing the event to.
    QTimer::singleShot(0, this, [this, item = *found] {
        attempt(this, [&] {
            emit clicked(item.row);
            if (item.picks) {
                emit picked(item.picks());
            }
        });
    });
}

bool Plot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Chart::Item* item = itemAt(help->pos());
    QToolTip::showText(help->globalPos(), item != nullptr ? plainToolTip(chart_.describe(*item)) : QString(), this);
    return true;
}

void Plot::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    menu_->setGeometry(width() - 23, 1, 22, 20);
    wrapLegend(*plot_, width());
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace revprobe::ui
