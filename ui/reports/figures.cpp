#include "core/research/report_data.h"
#include "ui/explain/bars.h"
#include "ui/reports/sections.h"

namespace revprobe::ui {
namespace {

QString tr(const char* text) {
    return ReportSections::tr(text);
}

QByteArray drawBars(const QString& axisName, const QList<BarPlot::Bar>& bars, bool joined = false) {
    BarPlot plot(axisName, Plot::paperColours(), printedPlotFont());
    plot.setBars(bars, joined);
    return plot.toSvg(Figure::size);
}

/// `chance` is a dashed line from the left edge to the right.
QByteArray drawCurve(const ReportData& reportData, const QString& across, const QString& up, QLineF chance,
                     const std::function<QPointF(const Confusion&)>& pointOf) {
    using Shape = Chart::Series::Shape;
    const auto itemOf = [&](const Confusion& counts) {
        const QPointF point = pointOf(counts);
        return Chart::Item{pointAt(point.x(), point.y())};
    };
    Chart::Series curve{Shape::Line, QColor(0x1F, 0x5F, 0x6B)};
    std::ranges::transform(reportData.curve, std::back_inserter(curve.items), itemOf);
    const std::pair unit(-0.02, 1.02);
    Plot plot(Plot::paperColours(), printedPlotFont());
    plot.present({.x = {across, {}, unit},
                  .y = {up, {}, unit},
                  .series = {{Shape::Rules, Qt::darkGray, {}, {{QRectF(chance.p1(), chance.p2())}}, true},
                             curve,
                             {Shape::Dots, Qt::black, {}, {itemOf(reportData.metrics->confusion)}}}});
    return plot.toSvg(Figure::size);
}

} // namespace

QFont printedPlotFont() {
    QFont font;
    font.setPixelSize(10);
    return font;
}

QList<Figure> drawFigures(const ReportData& reportData) {
    QList<Figure> figures;
    if (reportData.metrics) {
        const double chance = reportData.metrics->prevalence();
        figures << Figure{
            {},
            tr("Precision and recall. The dot is the threshold; the dashed line is chance."),
            drawCurve(reportData, tr("Recall"), tr("Precision"), {0, chance, 1, chance},
                      [](const Confusion& counts) { return QPointF(counts.recall(), counts.precision()); })};
        figures << Figure{
            {},
            tr("The ROC curve."),
            drawCurve(reportData, tr("False positive rate"), tr("Recall"), {0, 0, 1, 1}, [](const Confusion& counts) {
                return QPointF(Share{counts.falsePositives, counts.falsePositives + counts.trueNegatives}.value(),
                               counts.recall());
            })};
    }
    constexpr int mostBars = 12;
    const QString importance = tr("Importance");
    figures << Figure{importance, tr("The features that the trees rely on most."),
                      drawBars(tr("% of the total gain"),
                               importanceBars(reportData.columns, reportData.gain, false, mostBars, 100, 1))};
    figures << Figure{importance,
                      tr("The features that moved the margins of %1 tokens most.").arg(reportData.shapTokens),
                      drawBars(tr("Mean |SHAP| (log-odds)"),
                               importanceBars(reportData.columns, reportData.meanShap, false, mostBars, 1, 3))};
    for (const Explanation& explanation : reportData.highest) {
        figures << Figure{tr("SHAP values of the highest scores"),
                          tr("“%1”, token %2 of %3: score %4.")
                              .arg(toQString(explanation.words), QString::number(explanation.token),
                                   toQString(explanation.document), decimal(explanation.score)),
                          drawBars(tr("Margin (log-odds)"), waterfallBars(explanation, 8), true)};
    }
    return figures;
}

} // namespace revprobe::ui
