#include "ui/explain/bars.h"

#include "core/features/catalogue.h"
#include "ui/common/text.h"

namespace revprobe::ui {
namespace {

/// Not red, green or blue, which mean outcomes in the text.
constexpr QColor raising(0xE0, 0x82, 0x14);
constexpr QColor lowering(0x80, 0x73, 0xAC);
constexpr QColor neutral(0x77, 0x77, 0x77);

} // namespace

QList<BarPlot::Bar> waterfallBars(const Explanation& explanation, int named) {
    QList<BarPlot::Bar> bars{{BarPlot::tr("Base value"), explanation.base, explanation.base, decimal(explanation.base),
                              BarPlot::tr("The margin before any feature is known"), neutral}};
    const auto addStep = [&](const QString& name, double shap, const QString& meaning) {
        const double from = bars.last().to;
        bars << BarPlot::Bar{
            name, from, from + shap, QString::asprintf("%+.2f", shap), meaning, shap > 0 ? raising : lowering};
    };
    const auto& all = explanation.contributions;
    const auto first = std::span(all).first(std::min<std::size_t>(named, all.size()));
    for (const auto& [feature, value, shap] : first) {
        addStep(toQString(feature), shap,
                translated(describeFeature(feature).meaning) + ": " + QString::number(value, 'g', 4));
    }
    addStep(BarPlot::tr("%1 other features").arg(all.size() - first.size()), explanation.margin - bars.last().to, {});
    bars << BarPlot::Bar{
        BarPlot::tr("Margin"),
        explanation.margin,
        explanation.margin,
        decimal(explanation.margin),
        BarPlot::tr("Calibration turns this margin into the score %1").arg(decimal(explanation.score, 3)),
        neutral};
    return bars;
}

QList<BarPlot::Bar> importanceBars(const Columns& columns, std::span<const float> values, bool byGroup, int count,
                                   double scale, int places) {
    QList<BarPlot::Bar> bars;
    for (std::size_t column = 0; column < values.size(); ++column) {
        const FeatureDescription description = describeFeature(columns[column]);
        const QString name = byGroup ? translated(titleOf(description.group)) : toQString(columns[column]);
        auto bar = std::ranges::find(bars, name, &BarPlot::Bar::name);
        if (bar == bars.end()) {
            bar = bars.insert(
                bar, {name, 0, 0, {}, byGroup ? QString() : translated(description.meaning), QColor(0x3D, 0x8B, 0x99)});
        }
        bar->to += scale * values[column];
        bar->figure = decimal(bar->to, places);
    }
    std::ranges::stable_sort(bars, std::greater(), &BarPlot::Bar::to);
    return bars.mid(0, count);
}

} // namespace revprobe::ui
