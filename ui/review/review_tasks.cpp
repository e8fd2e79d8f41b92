#include "ui/review/review_tasks.h"

#include "core/base/files.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/merge.h"
#include "core/workflow/training/learn.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/dialogs/key_fields.h"
#include "ui/reports/letter.h"
#include "ui/review/letter_pane.h"
#include "ui/review/pair_dialog.h"
#include "ui/review/queue.h"
#include "ui/review/review_dialogs.h"
#include "ui/review/sign_off_dialog.h"
#include "ui/settings/reviewer.h"
#include "ui/start/places.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>

namespace revprobe::ui {
namespace {

QString describe(const ApprovedText& outgoing) {
    if (outgoing.errorsLeft > 0) {
        return ReviewTasks::tr("Confirmed errors that are still in the text: %1.").arg(outgoing.errorsLeft);
    }
    if (outgoing.outcome == LetterOutcome::Returned) {
        return ReviewTasks::tr("It was returned to its author.");
    }
    return isDone(outgoing.status) ? ReviewTasks::tr("It is the approved text.")
                                   : ReviewTasks::tr("It is a draft, which is not approved yet.");
}

} // namespace

ReviewTasks::ReviewTasks(OpenProject& open, ProjectTasks& tasks, ReviewPage& page)
    : QObject(&page), open_(open), tasks_(tasks), page_(page) {
    connect(&page.letter(), &LetterPane::rewritten, this, &ReviewTasks::checkShownLetter);
}

void ReviewTasks::askAndCheckPair() {
    const bool intoOpen = open_.isOpen() && takesNewPairs(open_.project().file());
    const QString destination = intoOpen ? fromPath(open_.project().file()) : pastedPairsProject();
    auto* dialog = new PairDialog(destination, page_.window());
    const auto add = [=, this] {
        Document document = dialog->pair();
        if (document.id.empty()) {
            document.id = QDateTime::currentDateTime().toString("MM-dd HH:mm").toStdString();
        }
        const std::filesystem::path file = dialog->wantsSaving() ? toPath(destination) : unsavedProject;
        // Held until the window has it open, since an unsaved project lasts only while somebody does.
        const auto project = std::make_shared<Project>(Project::openOrCreate(file));
        const Key key = addPair(*project, std::move(document));
        tasks_.load(file, {}, [this, key, project] {
            page_.queue().goTo(key);
            emit pairAdded();
            if (!project->documents().alertsOf(key).preventChecking()) {
                tasks_.probe({.only = {key}});
            }
        });
    };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { attempt(page_.window(), add); });
    dialog->open();
}

void ReviewTasks::askForName() {
    auto* name = new QLineEdit(reviewerName());
    name->setAccessibleName(tr("Your name"));
    name->selectAll();
    openForm(&page_, tr("Who is reviewing?"),
             {plainLabel(tr("Each decision is saved with your account, %1, and with this name:").arg(accountName())),
              name, noteLabel(tr("Under another name you count as another reviewer."))},
             tr("Save"), [=, this] { page_.session().setReviewer(name->text().simplified()); });
}

void ReviewTasks::askForKeys() {
    std::vector<Key> documents = page_.queue().selected();
    if (documents.empty()) {
        documents = {page_.session().editor()->result().document.key};
    }
    const auto keysOf = [this](Key document) {
        return std::ranges::lower_bound(open_.rows(), document, {}, &DocumentRow::key)->keys;
    };
    PairKeys common = keysOf(documents.front());
    for (const Key document : documents) {
        for (PairKeys own = keysOf(document); auto& [name, value] : common) {
            value = own[name] == value ? value : "";
        }
    }
    ui::askForKeys(&page_, tr("Date and keys of the selected letters: %1").arg(documents.size()), common,
                   [=, this](const PairKeys& changes) {
                       open_.project().transaction([&] {
                           for (const Key document : documents) {
                               open_.project().documents().setKeys(document, changes);
                           }
                       });
                       tasks_.load(open_.project().file());
                   });
}

void ReviewTasks::checkAgain() {
    page_.session().rewrite(page_.session().editor()->draft());
    checkShownLetter();
}

void ReviewTasks::checkShownLetter() {
    tasks_.checkWhenIdle(page_.session().editor()->result().document.key);
}

void ReviewTasks::askAndSignOff() {
    ReviewSession& session = page_.session();
    auto* dialog = new SignOffDialog(session, &page_);
    const auto sign = [this, dialog, &session, shown = session.textAfterSignOff().text] {
        if (!session.editable() || session.textAfterSignOff().text != shown) {
            throw Error("The letter changed while you were reading it. Nothing was signed off.");
        }
        const QString id = toQString(session.editor()->result().document.content.id);
        const std::optional<SignOff> said = dialog->said();
        if (said) {
            session.signOff(*said);
        } else {
            session.countersign();
        }
        if (dialog->wantsFile() && said && said->outcome == LetterOutcome::Returned) {
            savePageForAuthor();
        } else if (dialog->wantsFile()) {
            saveCorrectedText();
        }
        emit done(page_.queue().goToNextUndone() ? tr("Signed off %1. Z takes that back.").arg(id)
                                                 : tr("Signed off %1, the last in this queue.").arg(id));
    };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { attempt(&page_, sign); });
    dialog->open();
}

QString ReviewTasks::inProjectsFolder(const QString& name) const {
    return QFileInfo(besideProject(open_.project().file(), {})).dir().filePath(name);
}

void ReviewTasks::savePageForAuthor() {
    const StoredDocument& document = page_.session().editor()->result().document;
    const auto save = [this, key = document.key](const QString& file) {
        const char* format = file.endsWith(".html", Qt::CaseInsensitive) ? "html" : "pdf";
        checkOutputFile(toPath(file));
        replacePrivateFile(toPath(file), [&](std::ostream& out) {
            writeReport(open_.project(),
                        {.exporting = {.format = format, .threshold = open_.threshold(), .documents = {key}},
                         .forAuthor = true},
                        {}, out);
        });
        emit done(tr("Saved to %1").arg(file));
    };
    chooseNewFile(&page_, tr("Save a page for the author"),
                  inProjectsFolder(tr("%1 (for the author)").arg(safeFileName(document.content.id)) + ".pdf"), save,
                  "PDF (*.pdf);;HTML (*.html)");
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
    if (outgoing.outcome == LetterOutcome::Returned) {
        doubts << tr("It was returned to its author.");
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
    const std::string id = page_.session().editor()->result().document.content.id;
    withOutgoingText(tr("Save all the same"), [this, id](const ApprovedText& outgoing) {
        const auto save = [=, this](const QString& file) {
            saveLetter(outgoing, toPath(file));
            emit done(tr("Saved to %1").arg(file) + ". " + describe(outgoing));
        };
        chooseNewFile(&page_, tr("Save the corrected summary"), inProjectsFolder(letterFileName(id, outgoing)), save,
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
