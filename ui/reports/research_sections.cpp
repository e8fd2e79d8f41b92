#include "core/research/report_data.h"
#include "core/text/offsets.h"
#include "ui/reading/marks.h"
#include "ui/reports/sections.h"

namespace revprobe::ui {
namespace {

/// The letters tell the marks apart in grey.
QString marked(Mark mark, const QString& html, const QString& score = {}) {
    constexpr std::array letters{"", "TP", "FP", "FN", "", "label"};
    constexpr std::array styles{"", "tp", "fp", "fn", "open", "elsewhere"};
    const auto index = static_cast<std::size_t>(mark);
    return QString("<span class=\"") + styles[index] + "\">" + html + "</span><sup>" +
           (QString(letters[index]) + " " + score).trimmed().replace(' ', "&nbsp;") + "</sup>";
}

QString markedSummary(const DocumentResult& result, float threshold) {
    const TextOffsets text(result.document.content.summary);
    QString html;
    int written = 0;
    for (std::size_t token = 0; token < result.tokens.size();) {
        const Mark mark = markOf(result, token, threshold);
        Span run = result.tokens[token].span;
        float highest = -1;
        for (; token < result.tokens.size() && markOf(result, token, threshold) == mark; ++token) {
            run.end = result.tokens[token].span.end;
            highest = result.scores.empty() ? highest : std::max(highest, result.scores[token]);
        }
        // The bytes of one character can be several tokens.
        run = text.trimmed({std::max(run.start, written), std::max(run.end, written)});
        if (mark != Mark::None && !run.empty()) {
            html += escaped(text.slice({written, run.start})) +
                    marked(mark, escaped(text.slice(run)), highest < 0 ? QString() : decimal(highest));
            written = run.end;
        }
    }
    return html + escaped(text.slice({written, text.size()}));
}

QString cellOf(const Figure& figure) {
    return R"(<td class="figure" width="50%" valign="top">)" + imageTag(figure.svg, Figure::size, figure.caption) +
           R"(<br><span class="note">)" + figure.caption.toHtmlEscaped() + "</span></td>";
}

} // namespace

QString ReportSections::researchOverview(const ResearchParts& parts) const {
    QStringList legend;
    for (const Mark mark : {Mark::TruePositive, Mark::FalsePositive, Mark::FalseNegative, Mark::Flag}) {
        legend << marked(mark, nameOf(mark));
    }
    QString html =
        paragraph(tr("Marks: %1, in a summary without labels. The number is the highest score in a run of tokens.")
                      .arg(legend.join(" · ")),
                  "note") +
        "<h2>" + tr("Metrics") + "</h2>";
    if (const auto& metrics = parts.reportData->metrics) {
        const Confusion& counts = metrics->confusion;
        html +=
            paragraph(tr("Over the %1 tokens of %2 labelled summaries. None is scored by a model that trained on it.")
                          .arg(metrics->items)
                          .arg(metrics->documents) +
                      " " + translated(metrics->labelsUsed())) +
            htmlTable({"AUPRC", tr("Chance"), "AUROC", tr("Precision"), tr("Recall"), "F1", "TP", "FP", "FN"},
                      {{decimal(*metrics->auprc.value, 3), decimal(metrics->prevalence(), 3),
                        decimal(*metrics->auroc.value, 3), decimal(counts.precision()), decimal(counts.recall()),
                        decimal(counts.f1()), QString::number(counts.truePositives),
                        QString::number(counts.falsePositives), QString::number(counts.falseNegatives)}});
    } else {
        html +=
            paragraph(tr("There are none: these summaries have no labelled spans that the detector did not train on."));
    }
    QString section;
    for (qsizetype i = 0; i < parts.figures.size(); i += 2) {
        if (const QString& own = parts.figures[i].section; std::exchange(section, own) != own && !own.isEmpty()) {
            html += "<h2>" + own + "</h2>";
        }
        html += R"(<table width="100%" cellspacing="0" cellpadding="4"><tr>)" + cellOf(parts.figures[i]) +
                (i + 1 < parts.figures.size() ? cellOf(parts.figures[i + 1]) : QString()) + "</tr></table>\n";
    }
    return html;
}

QString ReportSections::researchDocument(Key key) const {
    const DocumentResult result = DocumentResult::load(project, key);
    QString note;
    if (result.checked() && scorer->wasTrainedOn(result.document)) {
        note = paragraph(tr("The detector trained on this text, so these scores flatter it."), "note");
    } else if (result.fold) {
        note = paragraph(tr("Out-of-fold scores."), "note");
    } else if (result.labels.empty()) {
        note = paragraph(tr("Not labelled."), "note");
    }
    return "<h2>" + escaped(result.document.content.id) + "</h2>" + noticeBlock(result.checkStatus()) + note +
           textBlock(markedSummary(result, threshold)) + source(result.document.content);
}

} // namespace revprobe::ui
