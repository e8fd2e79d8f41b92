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
    return imageTag(printedPng(plot, size), size, chart.title);
}

QString tableOf(const QString& name, std::span<const AuditRow> rows, bool withLetters) {
    QList<QStringList> cells;
    for (const AuditRow& row : rows) {
        constexpr int longestName = 28;
        const QString title = translated(row.title);
        cells.append(
            {(title.size() > longestName ? title.left(longestName / 2) + "…" + title.right(longestName / 2) : title)
                     .toHtmlEscaped() +
                 (withLetters ? " (" + QString::number(row.letters) + ")" : QString()),
             escaped(describe(row.confirmed)), escaped(describe(row.expected))});
    }
    return htmlTable({name.toHtmlEscaped(), tr("Confirmed"), tr("Expected")}, cells, {36, 32, 32})
        .replace(R"(cellpadding="4")", R"(cellpadding="1" class="dense")");
}

QString sideBySide(const QStringList& parts) {
    QString html = R"(<table width="100%" cellspacing="0" cellpadding="4"><tr>)";
    for (const QString& part : parts) {
        html += QString(R"(<td class="figure" width="%1%" valign="top">)").arg(100 / parts.size()) + part + "</td>";
    }
    return html + "</tr></table>\n";
}

QString headline(const QString& name, const std::optional<Rate>& rate, const Message& basis) {
    return "<b>" + name + "</b><br><span class=\"big\">" + escaped(describe(rate)) + "</span><br>" + escaped(basis);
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
        const QString by = toQString(audit.by);
        html += sideBySide(
            {pictureOf(ratesChart(tr("By %1").arg(by), groups), {325, 100 + 12 * static_cast<int>(groups.size())}),
             tableOf(tr("%1 (letters)").arg(by), groups, true)});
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
