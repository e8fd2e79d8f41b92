#include "ui/explain/bar_plot.h"

namespace revprobe::ui {

BarPlot::BarPlot(QString axisName, const QPalette& colours, const QFont& lettering)
    : Plot(colours, lettering), axisName_(std::move(axisName)) {}

void BarPlot::setBars(const QList<Bar>& bars, bool joined) {
    bars_ = bars;
    Chart chart{.name = objectName().isEmpty() ? "bars" : objectName(),
                .x = {axisName_},
                .columns = joined ? QStringList{tr("Name"), tr("Step"), tr("Up to"), tr("Meaning")}
                                  : QStringList{tr("Name"), tr("Value"), tr("Meaning")}};
    Chart::Series links{Chart::Series::Shape::Rules, Qt::gray};
    Chart::Series boxes{Chart::Series::Shape::Bars};
    for (int row = 0; row < bars.size(); ++row) {
        const auto& [name, from, to, figure, meaning, colour, picks] = bars[row];
        chart.y.names << name;
        boxes.items << Chart::Item{
            barAt(row, from, to), joined ? QVariantList{name, to - from, to, meaning} : QVariantList{name, to, meaning},
            picks, colour, figure};
        if (joined && row + 1 < bars.size()) {
            links.items << Chart::Item{QRectF(to, row, 0, 1)};
        }
    }
    chart.series = {links, boxes};
    present(std::move(chart));
}

} // namespace revprobe::ui
