#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "core/base/files.h"
#include "core/research/report_data.h"
#include "core/text/words.h"
#include "ui/experiments/paper_figures.h"
#include "ui/reports/report.h"
#include "ui/reports/summary_figure.h"

namespace revprobe::cli {
namespace {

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

ExportOptions Arguments::exporting() const {
    ExportOptions options{format, features, threshold, thresholdName, {}, withHeads};
    const std::map<std::string, std::string> byEnding{
        {".html", "html"}, {".htm", "html"}, {".pdf", "pdf"}, {".npz", "npz"}, {".jsonl", "jsonl"}};
    const auto named = byEnding.find(foldCase(std::filesystem::path(output).extension().string()));
    if (format.empty() && named != byEnding.end()) {
        options.format = named->second;
    }
    return options;
}

void writeFigures(const Experiment& experiment, const std::filesystem::path& folder) {
    const Offscreen qt;
    ui::writeFigures(experiment, folder);
}

void runFigure(const Arguments& arguments, Console& /*console*/) {
    const Project project = Project::open(arguments.project);
    const Scorer scorer = Scorer::require(project);
    const Offscreen qt;
    ui::saveSummaryFigure(DocumentResult::load(project, chosenDocuments(project, arguments).front()),
                          thresholdFor(arguments.exporting(), &scorer), arguments.output);
}

void runExport(const Arguments& arguments, Console& console) {
    writeExport(Project::open(arguments.project), arguments, console);
}

void writeExport(const Project& project, const Arguments& arguments, Console& console) {
    ExportOptions options = arguments.exporting();
    if (options.format.empty()) {
        // Only `check` comes here, and of the tables it means its findings.
        options.format = foldCase(arguments.output).ends_with(".csv") ? "findings" : "jsonl";
    }
    options.documents = chosenDocuments(project, arguments);
    const auto write = [&](std::ostream& out, const Job& job) {
        if (ui::isReportFormat(options.format)) {
            writeReport(project,
                        {options, arguments.report == "research", arguments.withSource, arguments.report == "author"},
                        out, job);
        } else {
            exportProject(project, options, out, job);
        }
    };
    if (arguments.toStandardOutput()) {
        write(console.data(), {.onWarning = console.job().onWarning});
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
