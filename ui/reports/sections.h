#pragma once

#include "core/facts/comparison.h"
#include "ui/common/html.h"
#include "ui/common/notices.h"
#include "ui/reports/report.h"

#include <QCoreApplication>

namespace revprobe::ui {

/// The parts of a report, as HTML with the classes of its style sheet.
struct ReportSections {
    const Project& project;
    const ReportOptions& options;
    const Scorer* scorer; ///< Null if the project has no detector.
    float threshold;

    QString clinicalOverview(std::span<const Key> documents, const Job& job) const;
    QString clinicalDocument(Key key) const;
    static QString clinicalLegend();
    QString pageForAuthor(Key key) const;
    static QString medicines(const std::vector<MedicineRow>& rows, bool corrected, const std::string& id);
    QString researchOverview(const ResearchParts& parts) const;
    QString researchDocument(Key key) const;
    /// Empty unless it was asked for.
    QString source(const Document& document) const;

    Q_DECLARE_TR_FUNCTIONS(revprobe::ui::ReportSections)
};

/// Empty for a pair that was checked like any other.
inline QString noticeBlock(const CheckStatus& status) {
    const auto block = [](const QString& text, const char* style) {
        return text.isEmpty() ? text : paragraph(text.toHtmlEscaped(), style);
    };
    return block(describeNotices(status), "alert") + block(describeImportNotes(status.importNotes), "note");
}

inline QString imageTag(const QByteArray& svg, QSize size, const QString& description) {
    return QString(R"(<img width="%1" height="%2" alt=")").arg(size.width()).arg(size.height()) +
           description.toHtmlEscaped() + R"(" src="data:image/svg+xml;base64,)" + svg.toBase64() + R"(">)";
}

/// Text that keeps its line breaks.
inline QString textBlock(const QString& html) {
    return R"(<table width="100%" cellspacing="0" cellpadding="9"><tr><td class="text">)" +
           QString(html).replace('\n', "<br>") + "</td></tr></table>\n";
}

} // namespace revprobe::ui
