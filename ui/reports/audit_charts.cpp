#include "ui/reports/audit_charts.h"

#include "core/audit/audit_text.h"
#include "ui/reports/sections.h"

#include <QDate>

namespace revprobe::ui {
namespace {

using Shape = Chart::Series::Shape;

constexpr QColor confirmedColour(0xA2, 0x55, 0xC0);
constexpr QColor expectedColour(0x3D, 0x8B, 0x99);
constexpr QColor signalColour(0xE0, 0x58, 0x30);

QString tr(const char* text) {
    return ReportSections::tr(text);
}

std::function<Picks()> picksOf(const AuditRow& row) {
    return [documents = row.documents] {
        Picks picks;
        std::ranges::transform(documents, std::back_inserter(picks), [](Key document) { return Pick{document}; });
        return picks;
    };
}

QDate firstDayOf(const std::string& month) {
    return QDate::fromString(toQString(month) + "-01", Qt::ISODate);
}

QString signalText(ControlChart::Signal signal) {
    return QStringList{tr("Within the limits"), tr("Above the upper limit"), tr("Below the lower limit"),
                       tr("Eight months or more on one side")}
        .at(static_cast<qsizetype>(signal));
}

} // namespace

Chart ratesChart(const QString& title, std::span<const AuditRow> rows) {
    Chart chart{.name = "audit",
                .title = title,
                .x = {.title = tr("Errors a letter"), .zooms = false},
                .y = {.zooms = false},
                .columns = {tr("Name"), tr("Figure"), tr("Errors a letter"), tr("Letters")}};
    constexpr qsizetype longestName = 34;
    for (const AuditRow& row : rows) {
        const QString name = translated(row.title).simplified();
        chart.y.names << (name.size() > longestName ? name.left(longestName / 2) + "…" + name.right(longestName / 2)
                                                    : name);
    }
    const bool both = std::ranges::any_of(rows, [](const AuditRow& row) { return row.confirmed && row.expected; });
    double highest = 0;
    const auto add = [&](std::optional<Rate> AuditRow::* figure, const QString& name, QColor colour, double shift) {
        Chart::Series intervals{Shape::Rules, colour, {}, {}, figure == &AuditRow::expected};
        Chart::Series dots{Shape::Dots, colour, name};
        for (double y = both ? shift : 0; const AuditRow& row : rows) {
            if (const std::optional<Rate>& rate = row.*figure) {
                const auto [low, high] = rate->interval.value_or(std::pair(rate->value, rate->value));
                intervals.items.append({QRectF(low, y, high - low, 0)});
                dots.items.append({pointAt(rate->value, y),
                                   {translated(row.title), name, translated(describe(rate)), rate->letters},
                                   picksOf(row)});
                // One vague figure must not squeeze all others into a corner.
                highest = std::max(highest, std::min(high, 2 * rate->value + 1));
            }
            ++y;
        }
        if (!dots.items.isEmpty()) {
            chart.series << intervals << dots;
        }
    };
    add(&AuditRow::confirmed, tr("Confirmed"), confirmedColour, -0.15);
    add(&AuditRow::expected, tr("Expected"), expectedColour, 0.15);
    chart.x.range = {0, std::max(highest, 0.1)};
    return chart;
}

Chart controlChart(const Audit& audit, bool confirmed) {
    const ControlChart& control = confirmed ? audit.confirmedByMonth : audit.expectedByMonth;
    Chart chart{.name = "audit-months",
                .title =
                    confirmed ? tr("Confirmed errors a letter, by month") : tr("Expected errors a letter, by month"),
                .columns = {tr("Month"), tr("Errors a letter"), tr("Letters"), tr("Lower limit"), tr("Upper limit"),
                            tr("Signal")}};
    if (control.points.empty()) {
        return chart;
    }
    // A month without letters keeps its place, so that time runs evenly.
    for (QDate month = firstDayOf(control.points.front().month);
         month.isValid() && month <= firstDayOf(control.points.back().month); month = month.addMonths(1)) {
        chart.x.names << month.toString("yyyy-MM");
    }
    Chart::Series limits{Shape::Rules, neutralColour, tr("Limits of chance"), {}, true};
    Chart::Series line{Shape::DottedLine, confirmed ? confirmedColour : expectedColour};
    Chart::Series signalled{Shape::Dots, signalColour, tr("More than chance")};
    double highest = 0.1;
    for (const ControlChart::Point& point : control.points) {
        const auto x = static_cast<double>(chart.x.names.indexOf(toQString(point.month)));
        limits.items.append({QRectF(x - 0.5, point.lowerLimit, 1, 0)});
        limits.items.append({QRectF(x - 0.5, point.upperLimit, 1, 0)});
        line.items.append({pointAt(x, point.value),
                           {toQString(point.month), decimal(point.value), point.letters, decimal(point.lowerLimit),
                            decimal(point.upperLimit), signalText(point.signal)},
                           picksOf(*std::ranges::find(audit.months, point.month, &AuditRow::key))});
        if (point.signal != ControlChart::Signal::None) {
            signalled.items.append({pointAt(x, point.value)});
        }
        highest = std::max({highest, point.value, point.upperLimit});
    }
    const QRectF centre(-0.5, control.centre, static_cast<double>(chart.x.names.size()), 0);
    chart.series = {{Shape::Rules, neutralColour, tr("Mean"), {{centre}}}, limits, line};
    if (!signalled.items.isEmpty()) {
        chart.series << signalled;
    }
    chart.y = {.range = std::pair(0.0, highest), .zooms = false};
    return chart;
}

std::vector<AuditRow> largestOf(std::vector<AuditRow> rows, std::size_t count) {
    if (rows.size() > count) {
        std::ranges::stable_sort(rows, std::greater(), &AuditRow::letters);
        rows.resize(count);
        std::ranges::sort(rows, {}, &AuditRow::key);
    }
    return rows;
}

} // namespace revprobe::ui
