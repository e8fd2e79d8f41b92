#include "ui/explain/bars.h"

#include "core/evidence/catalogue.h"
#include "ui/common/text.h"

namespace revprobe::ui {

QList<BarPlot::Bar> waterfallBars(const Explanation& explanation, int named, bool byGroup) {
    QList<BarPlot::Bar> steps;
    for (const auto& [feature, value, shap] : explanation.contributions) {
        const FeatureDescription description = describeFeature(feature);
        const QString name = byGroup ? translated(titleOf(description.group)) : toQString(feature);
        if (const auto same = std::ranges::find(steps, name, &BarPlot::Bar::name); same != steps.end()) {
            same->to += shap;
        } else if (byGroup || steps.size() < named) {
            steps << BarPlot::Bar{name,
                                  0,
                                  shap,
                                  {},
                                  byGroup ? QString()
                                          : translated(description.meaning) + ": " + QString::number(value, 'g', 4)};
        }
    }
    std::ranges::stable_sort(steps, std::greater(), [](const BarPlot::Bar& step) { return std::abs(step.to); });
    const qsizetype others = (byGroup ? steps.size() : std::ssize(explanation.contributions)) - named;
    QList<BarPlot::Bar> bars{{BarPlot::tr("Base value"), explanation.base, explanation.base, decimal(explanation.base),
                              BarPlot::tr("The margin before any feature is known"), neutralColour}};
    const auto addStep = [&](const QString& name, double shap, const QString& meaning) {
        const double from = bars.last().to;
        bars << BarPlot::Bar{name,        from,
                             from + shap, QString::asprintf("%+.2f", shap),
                             meaning,     shap > 0 ? raisingColour : loweringColour};
    };
    for (const BarPlot::Bar& step : steps.mid(0, named)) {
        addStep(step.name, step.to, step.toolTip);
    }
    if (byGroup && others == 1) {
        addStep(steps.last().name, explanation.margin - bars.last().to, steps.last().toolTip);
    } else if (others > 0) {
        addStep((byGroup ? BarPlot::tr("%1 other groups") : BarPlot::tr("%1 other features")).arg(others),
                explanation.margin - bars.last().to, {});
    }
    bars << BarPlot::Bar{
        BarPlot::tr("Margin"),
        explanation.margin,
        explanation.margin,
        decimal(explanation.margin),
        BarPlot::tr("Calibration turns this margin into the score %1").arg(decimal(explanation.score, 3)),
        neutralColour};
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
            bar =
                bars.insert(bar, {name, 0, 0, {}, byGroup ? QString() : translated(description.meaning), amountColour});
        }
        bar->to += scale * values[column];
        bar->figure = decimal(bar->to, places);
    }
    std::ranges::stable_sort(bars, std::greater(), &BarPlot::Bar::to);
    return bars.mid(0, count);
}

} // namespace revprobe::ui
