#include "ui/reports/audit_report.h"

#include "core/audit/audit_text.h"
#include "core/base/files.h"
#include "ui/plots/plot.h"
#include "ui/reports/audit_charts.h"
#include "ui/reports/pages.h"
#include "ui/reports/sections.h"

namespace revprobe::ui {
namespace {

/// So many fit on the page.
constexpr std::size_t mostGroups = 14;

QString tr(const char* text) {
    return ReportSections::tr(text);
}

QString pictureOf(const Chart& chart, QSize size) {
    Plot plot(Plot::paperColours(), printedPlotFont());
    plot.present(chart);
    return imageTag(plot.toSvg(size), size, chart.title);
}

QString tableOf(const QString& name, std::span<const AuditRow> rows, bool withLetters, int nameWidth = 36) {
    QList<QStringList> cells;
    for (const AuditRow& row : rows) {
        constexpr int longestName = 64;
        const QString title = translated(row.title);
        cells.append(
            {(title.size() > longestName ? title.left(longestName / 2) + "…" + title.right(longestName / 2) : title)
                     .toHtmlEscaped() +
                 (withLetters ? " (" + QString::number(row.letters) + ")" : QString()),
             escaped(describe(row.confirmed)), escaped(describe(row.expected))});
    }
    return htmlTable({name.toHtmlEscaped(), tr("Confirmed"), tr("Expected")}, cells,
                     {nameWidth, (100 - nameWidth) / 2, (100 - nameWidth) / 2})
        .replace(R"(cellpadding="4")", R"(cellpadding="1" class="dense")");
}

/// @param widths In per cent. Equal if there are none.
QString sideBySide(const QStringList& parts, const QList<qsizetype>& widths = {}) {
    QString html = R"(<table width="100%" cellspacing="0" cellpadding="4"><tr>)";
    for (int place = 0; const QString& part : parts) {
        html +=
            QString(R"(<td class="figure" width="%1%" valign="top">)").arg(widths.value(place++, 100 / parts.size())) +
            part + "</td>";
    }
    return html + "</tr></table>\n";
}

QString headline(const QString& name, const std::optional<Rate>& rate, const Message& basis) {
    return "<b>" + name + "</b><br><span class=\"big\">" + escaped(describe(rate)) + "</span><br>" + escaped(basis);
}

QString groupsOf(const QString& by, std::vector<AuditRow> groups) {
    Chart chart = ratesChart(tr("By %1").arg(by), groups);
    // Long names do not fit twice, and cut short they may read alike. The plot then has the table's numbers.
    const bool numbered = std::ranges::any_of(chart.y.names, [](const QString& name) { return name.size() > 20; });
    for (int place = 0; numbered && place < std::ssize(groups); ++place) {
        chart.y.names[place] = QString::number(place + 1);
        groups[place].title = Message("%1. %2", place + 1, groups[place].title);
    }
    const int plotWidth = numbered ? 30 : 50;
    return sideBySide({pictureOf(chart, {650 * plotWidth / 100, 100 + 12 * static_cast<int>(groups.size())}),
                       tableOf(tr("%1 (letters)").arg(by), groups, true, numbered ? 54 : 36)},
                      {plotWidth, 100 - plotWidth});
}

QString pageOf(const Audit& audit, const QString& title) {
    QString html =
        "<h1>" + title + "</h1>" +
        sideBySide({headline(tr("Confirmed errors a letter"), audit.overall.confirmed, describeConfirmed(audit)),
                    headline(tr("Expected errors a letter"), audit.overall.expected, describeExpected(audit))});
    std::vector<Chart> charts{controlChart(audit, true), controlChart(audit, false)};
    std::erase_if(charts, [](const Chart& chart) { return chart.series.isEmpty(); });
    QStringList months;
    for (const Chart& chart : charts) {
        months << pictureOf(chart, {650 / static_cast<int>(charts.size()), 190});
    }
    html += months.isEmpty() ? QString() : sideBySide(months);
    if (const std::vector<AuditRow> groups = largestOf(audit.groups, mostGroups); !groups.empty()) {
        html += groupsOf(toQString(audit.by), groups);
        if (groups.size() < audit.groups.size()) {
            html += paragraph(tr("These are the %1 largest of %2 groups. The CSV has all.")
                                  .arg(groups.size())
                                  .arg(audit.groups.size()),
                              "note");
        }
    }
    for (const Message& line : audit.comparison ? describe(*audit.comparison) : std::vector<Message>()) {
        html += paragraph(escaped(line), "note");
    }
    QStringList remarks;
    for (const Message& remark : remarksOn(audit)) {
        remarks << escaped(remark);
    }
    return html + sideBySide({tableOf(tr("Kind"), audit.kinds, false),
                              tableOf(tr("Severity"), audit.severities, false) + "<br><span class=\"note\">" +
                                  remarks.join(' ') + "</span>"});
}

} // namespace

void saveAudit(const Audit& audit, const QString& project, const std::filesystem::path& file) {
    const QString ending = fromPath(file.extension()).toLower();
    if (ending != ".pdf" && ending != ".html" && ending != ".csv") {
        throw Error("%1: an audit is saved as .pdf, .html or .csv.", file);
    }
    checkOutputFile(file);
    replacePrivateFile(file, [&](std::ostream& out) {
        if (ending == ".csv") {
            writeAuditCsv(audit, out);
            return;
        }
        const QString title = tr("Audit of %1").arg(project.toHtmlEscaped());
        writePages(
            ending.mid(1).toStdString(), title, imprint(),
            [&](const SectionWriter& write) { write(pageOf(audit, title), {}); }, out);
    });
}

} // namespace revprobe::ui
