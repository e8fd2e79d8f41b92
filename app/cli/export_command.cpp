#include "app/cli/commands.h"
#include "core/base/files.h"
#include "ui/experiments/paper_figures.h"
#include "ui/reports/report.h"

#include <QApplication>

namespace revprobe::cli {
namespace {

/// Qt can draw while this exists.
class Offscreen {
public:
    Offscreen() {
        // Whatever the desktop asks for: there may be no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        application_.emplace(count_, words_.data());
    }

private:
    std::string name_ = "revprobe-cli";
    std::array<char*, 2> words_{name_.data(), nullptr};
    int count_ = 1;
    std::optional<QApplication> application_;
};

void writeReport(const Project& project, const ui::ReportOptions& options, std::ostream& out, const Job& job) {
    const Offscreen qt;
    if (!options.research) {
        ui::writeReport(project, options, {}, out, job);
        return;
    }
    const Scorer scorer = Scorer::require(project);
    const auto reportData =
        ReportData::of(project, options.exporting.documents, thresholdFor(options.exporting, &scorer), job);
    ui::writeReport(project, options, {&reportData, ui::drawFigures(reportData)}, out, job);
}

} // namespace

void writeFigures(const Experiment& experiment, const std::filesystem::path& folder) {
    const Offscreen qt;
    ui::writeFigures(experiment, folder);
}

void runExport(const Arguments& arguments, Console& console) {
    writeExport(Project::open(arguments.project), arguments, console);
}

void writeExport(const Project& project, const Arguments& arguments, Console& console) {
    ExportOptions options{arguments.format.empty() ? "jsonl" : arguments.format, arguments.features,
                          arguments.threshold, arguments.thresholdName};
    options.documents = chosenDocuments(project, arguments);
    const auto write = [&](std::ostream& out, const Job& job) {
        ui::isReportFormat(options.format)
            ? writeReport(project, {options, arguments.report == "research", arguments.withSource}, out, job)
            : exportProject(project, options, out, job);
    };
    if (arguments.toStandardOutput()) {
        write(console.out(), {.onWarning = console.job().onWarning});
    } else if (!ui::isReportFormat(options.format)) {
        exportProject(project, options, std::filesystem::path(arguments.output), console.job());
        console.out();
    } else {
        checkOutputFile(arguments.output);
        replacePrivateFile(arguments.output, [&](std::ostream& out) { write(out, console.job()); });
        console.out();
    }
}

} // namespace revprobe::cli
