#include "ui/review/review_tasks.h"

#include "core/base/files.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/merge.h"
#include "core/workflow/training/learn.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/review/queue.h"
#include "ui/review/review_dialogs.h"
#include "ui/start/places.h"

#include <QDateTime>

namespace revprobe::ui {

ReviewTasks::ReviewTasks(OpenProject& open, Worker& worker, ProjectTasks& tasks, ReviewPage& page)
    : QObject(&page), open_(open), worker_(worker), tasks_(tasks), page_(page) {}

void ReviewTasks::read(const QString& title, const std::function<Worker::Sequel(const Project&, const Job&)>& work) {
    worker_.start(title,
                  [work, file = open_.project().file()](const Job& job) { return work(Project::open(file), job); });
}

void ReviewTasks::askAndCheckPair() {
    const bool intoOpen = open_.isOpen() && !isSample(fromPath(open_.project().file()));
    const QString file = intoOpen ? fromPath(open_.project().file()) : pastedPairsProject();
    askForPair(page_.window(), file, [=, this](Document document) {
        if (document.id.empty()) {
            document.id = QDateTime::currentDateTime().toString("MM-dd HH:mm").toStdString();
        }
        const Key key = addPair(Project::openOrCreate(toPath(file)), std::move(document));
        tasks_.load(toPath(file), {}, [=, this] {
            page_.queue().goTo(key);
            emit pairAdded();
            tasks_.probe({.only = {key}});
        });
    });
}

void ReviewTasks::checkAgain() {
    page_.session().addCorrectedVersion();
    tasks_.probe({.only = {page_.session().editor()->result().document.key}});
}

void ReviewTasks::saveCorrectedText() {
    chooseNewFile(&page_, tr("Save the corrected summary"), besideProject(open_.project().file(), "-corrected.txt"),
                  [this, text = page_.session().editor()->correctedText().text](const QString& file) {
                      checkOutputFile(toPath(file));
                      replacePrivateFile(toPath(file), [&](std::ostream& out) { out << text; });
                      emit done(tr("Saved to %1").arg(file));
                  });
}

void ReviewTasks::showHistory() {
    const StoredDocument& document = page_.session().editor()->result().document;
    showHistoryOf(&page_, toQString(document.content.id), historyOf(open_.project(), document.key), [this] {
        chooseNewFile(&page_, tr("Export the history"), besideProject(open_.project().file(), "-history.csv"),
                      [this](const QString& file) {
                          // Not in the worker, which may be probing.
                          exportProject(open_.project(), {"history"}, toPath(file));
                          emit done(tr("Exported to %1").arg(file));
                      });
    });
}

void ReviewTasks::askAndMerge() {
    const auto merge = [this](const QString& copy) {
        tasks_.change(
            tr("Merging"),
            [copy](const Project& project, const Job& job) {
                const MergeResult result = mergeReviews(project, toPath(copy), job);
                return tr("Lines of history added: %1, on %2 summaries.").arg(result.events).arg(result.documents);
            },
            [this] { showAgreement(); });
    };
    chooseFiles(&page_, tr("Merge a colleague's copy"), tr("RevProbe projects (*.revprobe)"), QFileDialog::ExistingFile,
                [=, this](const QStringList& files) {
                    confirm(&page_, tr("Merge %1?").arg(QFileInfo(files.first()).fileName()),
                            tr("Its decisions join this project's history for good, under their reviewers' names. "
                               "Yours stay as they are."),
                            tr("Merge"), [=] { merge(files.first()); });
                });
}

void ReviewTasks::showAgreement() {
    read(tr("Reading the reviews"), [this](const Project& project, const Job& job) -> Worker::Sequel {
        return [this, overview = overviewOfReviews(project, job)] { showOverview(&page_, overview); };
    });
}

void ReviewTasks::learn() {
    read(tr("Learning"), [this](const Project& project, const Job& job) -> Worker::Sequel {
        return [this, retraining = std::make_shared<Retraining>(learnFromReviews(project, {}, job))] {
            askWhichDetector(&page_, *retraining, [this, retraining] {
                tasks_.change(tr("Scoring"), [retraining](const Project& project, const Job& job) {
                    probeAgain(project, adoptDetector(project, retraining->detector, job), {}, job);
                    return tr("Scored with the new detector.");
                });
            });
        };
    });
}

void ReviewTasks::askAndReport(bool research, std::optional<Key> current, const std::vector<Key>& selected) {
    const ReportOptions suggested{.exporting = {.threshold = open_.threshold()}, .research = research};
    askForReport(page_.window(), suggested, current, selected, [this](const ReportOptions& options) {
        const QString format = toQString(options.exporting.format);
        chooseNewFile(
            page_.window(), tr("Save the report"),
            besideProject(open_.project().file(), format == "findings" ? "-findings.csv" : "-report." + format),
            [=, this](const QString& file) { report(options, file); });
    });
}

void ReviewTasks::report(const ReportOptions& options, const QString& file) {
    const auto write = [=, this](const QList<Figure>& figures, const std::shared_ptr<ReportData>& reportData) {
        read(tr("Writing the report"), [=, this](const Project& project, const Job& job) -> Worker::Sequel {
            checkOutputFile(toPath(file));
            replacePrivateFile(toPath(file), [&](std::ostream& out) {
                isReportFormat(options.exporting.format)
                    ? writeReport(project, options, {reportData.get(), figures}, out, job)
                    : exportProject(project, options.exporting, out, job);
            });
            return [=, this] { emit done(tr("Saved to %1").arg(file)); };
        });
    };
    if (!options.research || !isReportFormat(options.exporting.format)) {
        write({}, nullptr);
        return;
    }
    read(tr("Explaining"), [=](const Project& project, const Job& job) -> Worker::Sequel {
        const auto reportData = std::make_shared<ReportData>(
            ReportData::of(project, options.exporting.documents, *options.exporting.threshold, job));
        // Plots are widgets, which only the window's thread may draw.
        return [=] { write(drawFigures(*reportData), reportData); };
    });
}

} // namespace revprobe::ui
