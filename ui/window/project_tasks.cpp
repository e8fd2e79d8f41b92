#include "ui/window/project_tasks.h"

#include "core/detector/detector_file.h"
#include "core/workflow/import.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/dialogs/model_chooser.h"
#include "ui/dialogs/train_dialog.h"
#include "ui/start/places.h"

namespace revprobe::ui {
namespace {

template <typename Dialog, typename Accepted>
void openDialog(Dialog* dialog, const Accepted& accepted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, accepted] { attempt(dialog->parentWidget(), [&] { accepted(dialog->options()); }); });
    dialog->open();
}

} // namespace

ProjectTasks::ProjectTasks(OpenProject& open, Worker& worker, QWidget* window)
    : open_(open), worker_(worker), window_(window) {}

void ProjectTasks::load(const std::filesystem::path& file, const QString& report) {
    // What a task changed must be shown, whether or not Cancel was pressed.
    const bool stoppable = !open_.isOpen() || open_.project().file() != file;
    worker_.start(tr("Reading the project"), [=, this](const Job& job) -> Worker::Sequel {
        return [=, this, rows = DocumentRow::loadAll(Project::open(file), stoppable ? job : Job{job.onProgress})] {
            open_.show(file, rows);
            rememberProject(fromPath(file));
            if (!report.isEmpty()) {
                emit done(report);
            }
        };
    });
}

void ProjectTasks::change(const QString& title, const Change& work) {
    const std::filesystem::path file = open_.project().file();
    worker_.start(
        title,
        [=, this](const Job& job) -> Worker::Sequel {
            return [=, this, report = work(Project::open(file), job)] { load(file, report); };
        },
        [=, this] { load(file); });
}

void ProjectTasks::openFiles(const QStringList& files) {
    const QString& first = files.first();
    if (first.endsWith(projectExtension) || Project::looksLikeOne(toPath(first))) {
        load(toPath(first));
    } else {
        const bool intoOpen = open_.isOpen() && !isSample(fromPath(open_.project().file()));
        importInto(intoOpen ? open_.project().file() : toPath(projectFileFor(first)), files, false);
    }
}

void ProjectTasks::openSample() {
    load(toPath(sampleProject()), tr("These 20 pairs are fictional and model-labelled. The smallest model scored them, "
                                     "so expect many false alarms and misses."));
}

void ProjectTasks::importInto(const std::filesystem::path& project, const QStringList& files, bool update) {
    worker_.start(tr("Importing"), [=, this](const Job& job) -> Worker::Sequel {
        std::vector<std::filesystem::path> paths;
        std::ranges::transform(files, std::back_inserter(paths), toPath);
        try {
            const ImportResult result = importPairs(project, paths, update, job);
            return [=, this] {
                load(project, tr("Pairs added: %1, updated: %2, already there: %3. Saved in %4")
                                  .arg(result.added)
                                  .arg(result.updated)
                                  .arg(result.unchanged)
                                  .arg(fromPath(project)));
            };
        } catch (const ImportConflict& conflict) {
            return [=, this, cause = translated(conflict.message())] {
                confirm(
                    window_, tr("Replace the pairs in %1 that have the same ids?").arg(fromPath(project.filename())),
                    cause, tr("Replace"), [=, this] { importInto(project, files, true); }, true);
            };
        }
    });
}

void ProjectTasks::askAndProbe() {
    worker_.start(tr("Looking at this machine"), [this](const Job&) -> Worker::Sequel {
        return [this, hardware = detectHardware()] {
            openDialog(new ModelChooser(hardware, open_.project().runs().last(), window_),
                       [this](const ProbeOptions& options) { checkDownload(options); });
        };
    });
}

void ProjectTasks::checkDownload(const ProbeOptions& options, const QString& detectorFile) {
    const ModelRequest request = modelFor(open_.project(), options);
    worker_.start(tr("Looking for the model"), [=, this](const Job& job) -> Worker::Sequel {
        const std::int64_t bytes = downloadSize(request, job);
        job.throwIfStopped();
        if (bytes == 0) {
            return [=, this] { probe(options, detectorFile); };
        }
        return [=, this] {
            confirm(window_, tr("Download %1 (%2)?").arg(toQString(request.name), toQString(formatBytes(bytes))),
                    tr("It is kept in your Hugging Face cache, so this happens once. None of your text is sent."),
                    tr("Download"), [=, this] { probe(options, detectorFile); });
        };
    });
}

void ProjectTasks::probe(const ProbeOptions& options, const QString& detectorFile) {
    change(tr("Preparing the model"), [=, this](const Project& project, const Job& job) {
        const auto scorer = Scorer::active(project);
        const ProbeResult result = probeProject(project, options, job, [&](Key document) {
            worker_.post([this, row = DocumentRow::load(project, document, scorer)] { open_.updateRow(row); });
        });
        worker_.post([this, refused = result.refused] { open_.setRefusedPairs(refused); });
        if (!detectorFile.isEmpty()) {
            adoptDetector(project, toPath(detectorFile), job);
        }
        return tr("Pairs probed: %1, already up to date: %2.").arg(result.probed).arg(result.alreadyProbed);
    });
}

void ProjectTasks::askAndTrain() {
    openDialog(new TrainDialog(open_.project().runs().last().value(), window_), [this](const TrainOptions& options) {
        change(tr("Training"), [options](const Project& project, const Job& job) {
            const HeldOutResult result = trainProject(project, options, job).outOfFold;
            return tr("Trained on %1 documents. Out-of-fold AUPRC %2, where chance is %3.")
                .arg(result.documents)
                .arg(decimal(result.auprc.value_or(0), 3), decimal(result.prevalence(), 3));
        });
    });
}

void ProjectTasks::score() {
    change(tr("Scoring"), [](const Project& project, const Job& job) {
        return tr("Pairs scored: %1.").arg(scoreProject(project, job).scored);
    });
}

void ProjectTasks::loadDetector(const QString& file) {
    const Detector detector = readDetector(toPath(file));
    if (const auto run = open_.project().runs().last(); !run || !detector.refusal(run->instrument).empty()) {
        const ProbeOptions options{detector.instrument.model, detector.instrument.revision, {}, Precision::Auto};
        confirm(window_, tr("Probe with %1?").arg(toQString(options.model)),
                tr("This detector needs the pairs probed with that model."), tr("Probe"),
                [=, this] { checkDownload(options, file); });
        return;
    }
    change(tr("Scoring"), [file](const Project& project, const Job& job) {
        return tr("Pairs scored: %1.").arg(adoptDetector(project, toPath(file), job).scored);
    });
}

void ProjectTasks::exportTo(const QString& format, const QString& file) {
    const ExportOptions options{.format = format.toStdString(), .threshold = open_.threshold()};
    worker_.start(tr("Exporting"), [=, this, project = open_.project().file()](const Job& job) -> Worker::Sequel {
        exportProject(Project::open(project), options, toPath(file), job);
        return [=, this] { emit done(tr("Exported to %1").arg(file)); };
    });
}

} // namespace revprobe::ui
