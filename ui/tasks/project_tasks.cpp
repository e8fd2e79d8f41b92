#include "ui/tasks/project_tasks.h"

#include "core/detector/classifiers/catboost_helper.h"
#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/evidence/feature_sets.h"
#include "core/nn/known_models.h"
#include "core/workflow/audit/retention.h"
#include "core/workflow/examples.h"
#include "core/workflow/vocabularies.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/dialogs/model_chooser.h"
#include "ui/dialogs/train_dialog.h"
#include "ui/dialogs/vocabulary_dialog.h"
#include "ui/start/places.h"
#include "ui/tasks/next_step.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>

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
    : open_(open), worker_(worker), window_(window) {
    constexpr int pause = 100;
    idleCheck_.setInterval(pause);
    connect(&open, &OpenProject::aboutToLeave, this,
            [this] { QTimer::singleShot(0, this, [this] { waiting_.clear(); }); });
    connect(&idleCheck_, &QTimer::timeout, this, [this] {
        if (waiting_.empty() || !open_.isOpen()) {
            idleCheck_.stop();
        } else if (!worker_.busy() && QApplication::activeModalWidget() == nullptr) {
            attempt(window_, [this] { probe({.only = std::exchange(waiting_, {})}); });
        }
    });
}

void ProjectTasks::checkWhenIdle(Key document) {
    waiting_.insert(document);
    idleCheck_.start();
}

void ProjectTasks::load(const std::filesystem::path& file, const QString& report, const std::function<void()>& next) {
    // What a task changed must be shown, whether or not Cancel was pressed.
    const bool stoppable = !open_.isOpen() || open_.project().file() != file;
    worker_.start(tr("Reading the project"), [=, this](const Job& job) -> Worker::Sequel {
        const Project project = Project::open(file);
        if (stoppable) {
            deleteExpired(project, job);
        }
        return [=, this, rows = DocumentRow::loadAll(project, stoppable ? job : Job{job.onProgress})] {
            open_.show(file, rows);
            rememberProject(fromPath(file));
            if (!report.isEmpty()) {
                emit done(report);
            }
            if (next) {
                next();
            }
        };
    });
}

void ProjectTasks::change(const QString& title, const Change& work, const std::function<void()>& next) {
    change(open_.project().file(), title, work, next);
}

void ProjectTasks::change(const std::filesystem::path& file, const QString& title, const Change& work,
                          const std::function<void()>& next) {
    worker_.start(
        title,
        [=, this](const Job& job) -> Worker::Sequel {
            const QString report =
                open_.engine().use(job, [&](Engine& engine) { return work(engine, Project::open(file), job); });
            return [=, this] { load(file, report, next); };
        },
        [=, this] { load(file); });
}

void ProjectTasks::read(const QString& title, const std::function<Worker::Sequel(const Project&, const Job&)>& work) {
    worker_.start(title,
                  [work, file = open_.project().file()](const Job& job) { return work(Project::open(file), job); });
}

void ProjectTasks::openFiles(const QStringList& files) {
    const QString& first = files.first();
    if (first.endsWith(projectExtension) || Project::looksLikeOne(toPath(first))) {
        load(toPath(first));
    } else {
        const bool intoOpen = open_.isOpen() && takesNewPairs(open_.project().file());
        const std::filesystem::path project =
            intoOpen ? open_.project().file() : toPath(projectFileFor(QDir::cleanPath(first)));
        // JSON needs no choices, unless some of its records are bad.
        if (looksLikeJsonFile(toPath(first))) {
            importInto(project, files, OnConflict::Refuse, {.emptyLabels = EmptyLabels::Ask});
        } else {
            askAndImport(project, files);
        }
    }
}

void ProjectTasks::askAndImport(const std::filesystem::path& project, const QStringList& files) {
    openDialog(new ImportDialog(files, window_),
               [=, this](const ReadOptions& options) { importInto(project, files, OnConflict::Refuse, options); });
}

void ProjectTasks::openSample() {
    load(toPath(sampleProject()),
         tr("These 20 pairs are fictional and model-labelled. They were new to the detector."));
}

void ProjectTasks::importInto(const std::filesystem::path& project, const QStringList& files, OnConflict onConflict,
                              const ReadOptions& options) {
    worker_.start(tr("Importing"), [=, this](const Job& job) -> Worker::Sequel {
        std::vector<std::filesystem::path> paths;
        std::ranges::transform(files, std::back_inserter(paths), toPath);
        try {
            const ImportResult result = importPairs(project, paths, onConflict, job, options);
            return [=, this] {
                load(project,
                     tr("Pairs added: %1, updated: %2, already there: %3. Saved in %4")
                             .arg(result.added)
                             .arg(result.updated)
                             .arg(result.unchanged)
                             .arg(fromPath(project)) +
                         (result.skipped > 0 ? ". " + tr("Bad records left out: %1").arg(result.skipped) : QString()),
                     [this] {
                         if (mayProbeOnImport_ && probeOnImport() &&
                             NextStep::of(open_).action == NextStep::Action::Probe) {
                             probe({});
                         }
                     });
            };
        } catch (const BadRecords& bad) {
            // The dialog previews the first file.
            QStringList badFirst = files;
            badFirst.move(std::max<qsizetype>(0, files.indexOf(fromPath(bad.file))), 0);
            return [=, this] { askAndImport(project, badFirst); };
        } catch (const ReviewsAtStake& stake) {
            return [=, this, cause = translated(stake.message())] {
                confirm(
                    window_, tr("Replace summaries that have been reviewed?"), cause, tr("Retire the reviews"),
                    [=, this] { importInto(project, files, OnConflict::UpdateAndRetire, options); }, true);
            };
        } catch (const ImportConflict& conflict) {
            return [=, this, cause = translated(conflict.message())] {
                confirm(
                    window_, tr("Replace the pairs in %1 that have the same ids?").arg(fromPath(project.filename())),
                    cause, tr("Replace"), [=, this] { importInto(project, files, OnConflict::Update, options); }, true);
            };
        }
    });
}

void ProjectTasks::askAndProbe() {
    worker_.start(tr("Looking at this machine"), [this](const Job&) -> Worker::Sequel {
        return [this, hardware = detectHardware()] {
            openDialog(new ModelChooser(hardware, open_.project().measurements().last(), window_),
                       [this](const ProbeOptions& options) { probe(options); });
        };
    });
}

void ProjectTasks::withModel(const ProbeOptions& options, const std::function<void()>& next) {
    const std::vector<ModelRequest> requests = modelsFor(open_.project(), options);
    worker_.start(tr("Looking for the model"), [=, this](const Job& job) -> Worker::Sequel {
        std::int64_t bytes = 0;
        QStringList names;
        for (const ModelRequest& request : requests) {
            if (const std::int64_t size = downloadSize(request, job); size > 0) {
                bytes += size;
                names << toQString(request.name);
            }
        }
        job.throwIfStopped();
        if (bytes == 0) {
            return next;
        }
        return [=, this] {
            confirm(window_,
                    tr("Download %1 (%2)?").arg(QLocale().createSeparatedList(names), toQString(formatBytes(bytes))),
                    tr("It is kept in your Hugging Face cache, so this happens once. None of your text is sent.") +
                        (options.model.empty() && names.first() == defaultModel
                             ? " " + tr("For a smaller model, cancel and choose Detector > Probe.")
                             : QString()),
                    tr("Download"), next);
        };
    });
}

void ProjectTasks::withClassifiers(const std::vector<std::string>& classifiers, const std::function<void()>& next) {
    if (std::ranges::count(classifiers, catBoostClassifier) == 0 || hasCatBoost()) {
        next();
        return;
    }
    confirm(window_, tr("Set up CatBoost?"),
            tr("CatBoost trains only from Python. It is downloaded once, into a Python environment of its own in your "
               "cache folder, which takes about 800 MB. None of your text is sent."),
            tr("Set up"), [=, this] {
                worker_.start(tr("Setting up CatBoost"), [next](const Job& job) {
                    setUpCatBoost(job);
                    return next;
                });
            });
}

void ProjectTasks::probe(ProbeOptions options) {
    options.flagging = Flagging::BuiltInIfAny;
    const auto work = [=, this](Engine& engine, const Project& project, const Job& job) {
        auto scorer = Scorer::active(project);
        const ProbeResult result = probeProject(engine, project, options, job, [&](Key document) {
            if (const auto active = project.detectors().active(); active && (!scorer || scorer->key() != *active)) {
                // The built-in detector was adopted, so flags can show as they come.
                scorer = Scorer::active(project);
                worker_.post([this, file = project.file(), rows = DocumentRow::loadAll(project, {})] {
                    open_.show(file, rows);
                });
            }
            project.snapshot([&] {
                if (project.documents().has(document)) {
                    worker_.post([this, row = DocumentRow::load(project, document, scorer)] { open_.updateRow(row); });
                }
            });
        });
        worker_.post([this, refused = result.refused] { open_.setRefusedPairs(refused); });
        if (result.uncheckable > 0) {
            return tr("Pairs checked: %1. Pairs that cannot be checked: %2.")
                .arg(result.probed)
                .arg(result.uncheckable);
        }
        return !options.only.empty() && result.refused == 0
                   ? tr("Checked.")
                   : tr("Pairs checked: %1, already up to date: %2.").arg(result.probed).arg(result.alreadyProbed);
    };
    withModel(options, [=, this] { change(tr("Preparing the model"), work); });
}

void ProjectTasks::askAndTrain() {
    openDialog(
        new TrainDialog(open_.project().measurements().last().value(), window_), [this](const TrainOptions& options) {
            const auto work = [options](Engine& engine, const Project& project, const Job& job) {
                const Metrics result = trainProject(engine, project, options, job).outOfFold;
                if (Scorer::require(project).stored().origin == DetectorOrigin::BuiltIn) {
                    return tr("Your labels did not improve on the built-in detector, so it stays.");
                }
                return tr("Trained on %1 documents. Out-of-fold AUPRC %2, where chance is %3.")
                    .arg(result.documents)
                    .arg(decimal(result.auprc.value.value_or(0), 3), decimal(result.prevalence(), 3));
            };
            const auto train = [=, this] { change(tr("Training"), work); };
            withClassifiers({options.classifier}, [=, this] { options.withCorpus ? withModel({}, train) : train(); });
        });
}

void ProjectTasks::askAndTrainOnCorpus() {
    const ModelIdentity modelIdentity = requireMeasurements(open_.project()).modelIdentity;
    ProbeOptions options{modelIdentity.model, modelIdentity.revision, defaultFeatureSet,
                         parsePrecision(modelIdentity.precision)};
    const QString replacing = open_.scorer()
                                  ? " " + tr("It takes the place of the project's detector, to which you can go back.")
                                  : QString();
    if (const auto builtIn = builtInDetectorFor(modelIdentity)) {
        options.featureSet = builtIn->featureSet;
        options.successor = {.detector = *builtIn, .origin = DetectorOrigin::BuiltIn};
        confirm(window_, tr("Score with the built-in detector?"),
                tr("This model has a detector from the built-in corpus already.") + replacing, tr("Score"),
                [=, this] { probe(options); });
        return;
    }
    const auto work = [options](Engine& engine, const Project& project, const Job& job) {
        ProbeOptions scoring = options;
        scoring.successor = {.detector = trainOnCorpus(engine, options, {}, job), .origin = DetectorOrigin::BuiltIn};
        installDetector(scoring.successor->detector);
        probeProject(engine, project, scoring, job);
        return tr("Trained on the built-in corpus, and scored.");
    };
    confirm(
        window_, tr("Train a detector for %1?").arg(toQString(shortModelName(modelIdentity.model))),
        tr("The model reads about 2,000 fictional pairs first, which takes from minutes to hours and some gigabytes "
           "of your cache folder. You can stop, and go on later. All your projects can use the detector.") +
            replacing,
        tr("Train"), [=, this] { withModel(options, [=, this] { change(tr("Training"), work); }); });
}

void ProjectTasks::editVocabularies() {
    openDialog(new VocabularyDialog(open_.project().vocabularies().all(), window_),
               [this](const VocabularyDialog::Change& wanted) {
                   change(tr("Changing the vocabularies"), [wanted](Engine& /*engine*/, const Project& project,
                                                                    const Job& job) {
                       if (wanted.addedFile.isEmpty()) {
                           removeVocabulary(project, wanted.removedName.toStdString(), job);
                           return tr("Removed %1.").arg(wanted.removedName);
                       }
                       const StoredVocabulary added = addVocabulary(project, toPath(wanted.addedFile), job);
                       return tr("Added %1. Terms: %2.").arg(toQString(added.name), QLocale().toString(added.terms));
                   });
               });
}

void ProjectTasks::score() {
    if (const auto probing = probingForBuiltIn(open_.project())) {
        confirm(
            window_, tr("Check the pairs again?"),
            tr("The built-in detector needs every pair read again, which takes some seconds each. All decisions stay, "
               "and a signed-off summary can have new findings."),
            tr("Check again"), [=, this] { probe(*probing); });
        return;
    }
    change(tr("Scoring"), [](Engine& engine, const Project& project, const Job& job) {
        return tr("Pairs scored: %1.").arg(probeAgain(engine, project, scoreWithNewest(project, job), {}, job).scored);
    });
}

void ProjectTasks::loadDetector(const QString& file) {
    const Detector detector = readDetector(toPath(file));
    if (const auto measurementSet = open_.project().measurements().last();
        !measurementSet || !detector.refusal(measurementSet->modelIdentity).empty() ||
        !hasSources(*measurementSet, detector.sources())) {
        const ProbeOptions options{.model = detector.modelIdentity.model,
                                   .revision = detector.modelIdentity.revision,
                                   .featureSet = detector.featureSet,
                                   .precision = Precision::Auto,
                                   .successor = StoredDetector{.detector = detector}};
        confirm(window_, tr("Probe with %1?").arg(toQString(options.model)),
                tr("This detector needs the pairs probed with that model."), tr("Probe"),
                [=, this] { probe(options); });
        return;
    }
    change(tr("Scoring"), [file](Engine& engine, const Project& project, const Job& job) {
        return tr("Pairs scored: %1.")
            .arg(probeAgain(engine, project, adoptDetector(project, toPath(file), job), {}, job).scored);
    });
}

void ProjectTasks::askForEarlierDetector() {
    const Project& project = open_.project();
    const std::vector<Key> keys = project.detectors().all();
    if (keys.size() < 2) {
        throw Error("The project has had no other detector.");
    }
    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Detector"));
    for (const Key key : std::span(keys).subspan(1)) {
        choice->addItem(translated(Scorer(project, project.detectors().load(key)).title()));
    }
    openForm(
        window_, tr("Go back to an earlier detector"),
        {plainLabel(tr("The one in use is kept too, and all decisions stay.")), choice}, tr("Score"), [=, this] {
            change(tr("Scoring"), [key = keys.at(1 + choice->currentIndex())](Engine& engine, const Project& own,
                                                                              const Job& job) {
                return tr("Pairs scored: %1.")
                    .arg(probeAgain(engine, own, adoptDetector(own, own.detectors().load(key), job), {}, job).scored);
            });
        });
}

void ProjectTasks::askAndDelete(const std::vector<Key>& documents) {
    if (documents.empty()) {
        throw Error("Select the documents to delete first.");
    }
    const auto work = [documents](Engine& /*engine*/, const Project& project, const Job& job) {
        const Deletion deletion = deleteDocuments(project, {documents.begin(), documents.end()}, job);
        return deletion.finished ? tr("Documents deleted: %1.").arg(deletion.documents)
                                 : tr("The deletion is not finished.");
    };
    confirm(
        window_,
        documents.size() == 1
            ? tr("Delete “%1” for good?").arg(toQString(open_.project().documents().load(documents[0]).content.id))
            : tr("Delete %1 documents for good?").arg(documents.size()),
        tr("The text, the reviews and their history are purged from the project's file, with any experiment's run that "
           "tested it. Only the id and the time stay. This cannot be undone."),
        tr("Delete"),
        [=, this] {
            // No view may go on reading, or saving to, a document that is gone.
            const std::filesystem::path file = open_.project().file();
            window_->setFocus();
            // An unsaved project lasts only while somebody has it open.
            const auto held = file == unsavedProject ? std::make_shared<Project>(Project::open(file)) : nullptr;
            open_.close();
            change(file, tr("Deleting"), work, [held] {});
        },
        true);
}

void ProjectTasks::exportTo(const QString& format, const QString& file) {
    const ExportOptions options{.format = format.toStdString(), .threshold = open_.threshold()};
    worker_.start(tr("Exporting"), [=, this, project = open_.project().file()](const Job& job) -> Worker::Sequel {
        exportProject(Project::open(project), options, toPath(file), job);
        return [=, this] { emit done(tr("Exported to %1").arg(file)); };
    });
}

} // namespace revprobe::ui
