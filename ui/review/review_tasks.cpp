#include "ui/review/review_tasks.h"

#include "core/workflow/documents/import.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/merge.h"
#include "core/workflow/training/learn.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/reports/letter.h"
#include "ui/review/pair_dialog.h"
#include "ui/review/queue.h"
#include "ui/review/review_dialogs.h"
#include "ui/start/places.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>

namespace revprobe::ui {
namespace {

QString describe(const ApprovedText& outgoing) {
    if (outgoing.errorsLeft > 0) {
        return ReviewTasks::tr("Confirmed errors that are still in the text: %1.").arg(outgoing.errorsLeft);
    }
    return isDone(outgoing.status) ? ReviewTasks::tr("It is the approved text.")
                                   : ReviewTasks::tr("It is a draft, which is not approved yet.");
}

} // namespace

ReviewTasks::ReviewTasks(OpenProject& open, ProjectTasks& tasks, ReviewPage& page)
    : QObject(&page), open_(open), tasks_(tasks), page_(page) {}

void ReviewTasks::askAndCheckPair() {
    const bool intoOpen = open_.isOpen() && !isSample(fromPath(open_.project().file()));
    const QString file = intoOpen ? fromPath(open_.project().file()) : pastedPairsProject();
    auto* dialog = new PairDialog(file, page_.window());
    const auto add = [=, this] {
        Document document = dialog->pair();
        if (document.id.empty()) {
            document.id = QDateTime::currentDateTime().toString("MM-dd HH:mm").toStdString();
        }
        const Key key = addPair(Project::openOrCreate(toPath(file)), std::move(document));
        tasks_.load(toPath(file), {}, [=, this] {
            page_.queue().goTo(key);
            emit pairAdded();
            tasks_.probe({.only = {key}});
        });
    };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { attempt(page_.window(), add); });
    dialog->open();
}

void ReviewTasks::checkAgain() {
    page_.session().addCorrectedVersion();
    tasks_.probe({.only = {page_.session().editor()->result().document.key}});
}

void ReviewTasks::withOutgoingText(const QString& action, const std::function<void(const ApprovedText&)>& use) {
    // Read anew, since a colleague may have signed off or deleted it while it was shown.
    const ReviewEditor editor(open_.project(), page_.session().editor()->result().document.key,
                              page_.session().reviewer().toStdString());
    const ApprovedText outgoing = editor.outgoingText();
    QStringList doubts;
    if (outgoing.errorsLeft > 0) {
        doubts << tr("Confirmed errors that are still in the text: %1.").arg(outgoing.errorsLeft);
    }
    if (outgoing.status == ReviewStatus::Disputed) {
        doubts << tr("The reviewers differ. Until that is settled, the words that they differ on stay as they were.");
    }
    if (editor.hasUnapprovedCorrections()) {
        doubts << tr("This is the text that was signed off. Your own corrections join it when you sign off.");
    }
    if (doubts.isEmpty()) {
        use(outgoing);
    } else {
        confirm(
            &page_, tr("This text is not ready to send."), doubts.join("\n\n"), action, [=] { use(outgoing); }, true);
    }
}

void ReviewTasks::copyCorrectedText() {
    withOutgoingText(tr("Copy all the same"), [this](const ApprovedText& outgoing) {
        QGuiApplication::clipboard()->setText(toQString(outgoing.text));
        emit done(tr("Copied.") + " " + describe(outgoing));
    });
}

void ReviewTasks::saveCorrectedText() {
    withOutgoingText(tr("Save all the same"), [this](const ApprovedText& outgoing) {
        const QDir folder = QFileInfo(fromPath(open_.project().file())).absoluteDir();
        const std::string& id = page_.session().editor()->result().document.content.id;
        const auto save = [=, this](const QString& file) {
            saveLetter(outgoing, toPath(file));
            emit done(tr("Saved to %1").arg(file) + ". " + describe(outgoing));
        };
        chooseNewFile(&page_, tr("Save the corrected summary"), folder.filePath(letterFileName(id, outgoing)), save,
                      tr("Word (*.docx);;PDF (*.pdf);;Text (*.txt)"));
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
            [copy](Engine& /*engine*/, const Project& project, const Job& job) {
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
    tasks_.read(tr("Reading the reviews"), [this](const Project& project, const Job& job) -> Worker::Sequel {
        return [this, overview = overviewOfReviews(project, job)] { showOverview(&page_, overview); };
    });
}

void ReviewTasks::learn() {
    tasks_.read(tr("Learning"), [this](const Project& project, const Job& job) -> Worker::Sequel {
        const auto retraining = open_.engine().use(job, [&](Engine& engine) {
            return std::make_shared<Retraining>(learnFromReviews(engine, project, {}, job));
        });
        return [this, retraining] {
            askWhichDetector(&page_, *retraining, [this, retraining] {
                tasks_.change(tr("Scoring"), [retraining](Engine& engine, const Project& project, const Job& job) {
                    probeAgain(engine, project, adoptDetector(project, retraining->detector, job), {}, job);
                    return tr("Scored with the new detector.");
                });
            });
        };
    });
}

} // namespace revprobe::ui
