#include "ui/evaluation/curve_charts.h"

#include "core/evaluation/curves.h"

namespace revprobe::ui {
namespace {

using Shape = Chart::Series::Shape;

QString tr(const char* text) {
    return EvaluationView::tr(text);
}

Chart emptyChart(const char* name, const QString& title, const QString& across, const QString& up) {
    const std::pair unit(0.0, 1.0);
    return {.name = name,
            .title = title,
            .x = {across, {}, unit},
            .y = {up, {}, unit},
            .columns = {tr("Run"), across, up, tr("Lowest score"), tr("Tokens")}};
}

Picks tokensScored(const ScoredPairs& pairs, float lowest, float highest) {
    Picks picks;
    for (const ScoredPair& pair : pairs) {
        for (std::size_t token = 0; token < pair.scores.size(); ++token) {
            if (pair.scores[token] >= lowest && pair.scores[token] <= highest) {
                picks.push_back({pair.document.key, pair.tokens[token].span});
            }
        }
    }
    return picks;
}

void addCurve(Chart& chart, const QList<Evaluated>& all, qsizetype which, Shape shape,
              const std::vector<CurvePoint>& points) {
    // Closer than this, points cannot be told apart on a screen, and make drawing slow.
    constexpr double leastStep = 0.002;
    Chart::Series line{shape, seriesColour(which), all.size() > 1 ? all[which].name : QString()};
    for (const CurvePoint& point : points) {
        if (line.items.isEmpty() || &point == &points.back() ||
            (line.items.last().place.topLeft() - QPointF(point.x, point.y)).manhattanLength() >= leastStep) {
            line.items << Chart::Item{
                pointAt(point.x, point.y),
                {all[which].name, point.x, point.y, point.lowest, qlonglong{point.items}},
                [pairs = all[which].pairs, point] { return tokensScored(*pairs, point.lowest, point.highest); }};
        }
    }
    chart.series << line;
}

} // namespace

std::array<Chart, 3> curveCharts(const QList<Evaluated>& all) {
    std::array charts{emptyChart("precision-recall", tr("Precision and recall"), tr("Recall"), tr("Precision")),
                      emptyChart("roc", tr("ROC"), tr("False positive rate"), tr("Recall")),
                      emptyChart("calibration", tr("Calibration"), tr("Mean score"), tr("Share unsupported"))};
    double chance = 0;
    for (qsizetype which = 0; which < all.size(); ++which) {
        const std::vector<Scored> scores = pooledScores(*all[which].pairs);
        chance =
            static_cast<double>(std::ranges::count(scores, true, &Scored::label)) / static_cast<double>(scores.size());
        addCurve(charts[0], all, which, Shape::Line, precisionRecallCurve(scores));
        addCurve(charts[1], all, which, Shape::Line, rocCurve(scores));
        if (all[which].probabilities) {
            addCurve(charts[2], all, which, Shape::DottedLine, calibrationCurve(scores));
        }
    }
    for (Chart& chart : charts) {
        if (!chart.series.isEmpty()) {
            chart.series.prepend({Shape::Rules,
                                  Qt::gray,
                                  {},
                                  {{&chart == charts.data() ? QRectF(0, chance, 1, 0) : QRectF(0, 0, 1, 1)}},
                                  true});
        }
    }
    return charts;
}

} // namespace revprobe::ui
