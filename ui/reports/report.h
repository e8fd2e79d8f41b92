#pragma once

#include "core/workflow/export/export.h"

#include <QByteArray>
#include <QFont>
#include <QList>
#include <QSize>
#include <QString>

namespace revprobe {
struct ReportData;
} // namespace revprobe

namespace revprobe::ui {

struct ReportOptions {
    ExportOptions exporting; ///< Its format is "html" or "pdf".
    bool research = false;
    bool withSource = false;
    bool forAuthor = false; ///< In place of the clinical report: what to mend, a page for each letter.
};

inline bool isReportFormat(std::string_view format) {
    return format == "html" || format == "pdf";
}

/// A plot on white. Two stand side by side on a page.
struct Figure {
    static constexpr QSize size{325, 250};

    QString section;
    QString caption;
    QByteArray svg;
};

QFont printedPlotFont();

/// Only in the thread of the QApplication.
QList<Figure> drawFigures(const ReportData& reportData);

/// What only a research report needs.
struct ResearchParts {
    const ReportData* reportData = nullptr;
    QList<Figure> figures;
};

/// In any thread. A PDF needs a QGuiApplication.
void writeReport(const Project& project, const ReportOptions& options, const ResearchParts& research, std::ostream& out,
                 const Job& job = {});

} // namespace revprobe::ui
