#include "ui/window/report_tasks.h"

#include "core/base/files.h"
#include "core/research/report_data.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/review/review_dialogs.h"
#include "ui/start/places.h"

namespace revprobe::ui {

ReportTasks::ReportTasks(OpenProject& open, ProjectTasks& tasks, QWidget* window)
    : QObject(window), open_(open), tasks_(tasks), window_(window) {}

void ReportTasks::askAndReport(bool research, std::optional<Key> current, const std::vector<Key>& selected) {
    const ReportOptions suggested{.exporting = {.threshold = open_.threshold()}, .research = research};
    askForReport(window_, suggested, current, selected, [this](const ReportOptions& options) {
        const QString format = toQString(options.exporting.format);
        chooseNewFile(
            window_, tr("Save the report"),
            besideProject(open_.project().file(), format == "findings" ? "-findings.csv" : "-report." + format),
            [=, this](const QString& file) { report(options, file); });
    });
}

void ReportTasks::report(const ReportOptions& options, const QString& file) {
    const auto write = [=, this](const QList<Figure>& figures, const std::shared_ptr<ReportData>& reportData) {
        tasks_.read(tr("Writing the report"), [=, this](const Project& project, const Job& job) -> Worker::Sequel {
            checkOutputFile(toPath(file));
            replacePrivateFile(toPath(file), [&](std::ostream& out) {
                if (isReportFormat(options.exporting.format)) {
                    writeReport(project, options, {reportData.get(), figures}, out, job);
                } else {
                    exportProject(project, options.exporting, out, job);
                }
            });
            return [=, this] { emit tasks_.done(tr("Saved to %1").arg(file)); };
        });
    };
    if (!options.research || !isReportFormat(options.exporting.format)) {
        write({}, nullptr);
        return;
    }
    tasks_.read(tr("Explaining"), [=](const Project& project, const Job& job) -> Worker::Sequel {
        const auto reportData = std::make_shared<ReportData>(
            ReportData::of(project, options.exporting.documents, *options.exporting.threshold, job));
        // Plots are widgets, which only the window's thread may draw.
        return [=] { write(drawFigures(*reportData), reportData); };
    });
}

} // namespace revprobe::ui
