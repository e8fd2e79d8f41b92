#include "ui/window/actions.h"

#include "core/engine/built_in.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/dialogs/card_dialog.h"
#include "ui/documents/document_list.h"
#include "ui/help/help_dialogs.h"
#include "ui/reading/summary_view.h"
#include "ui/start/places.h"
#include "ui/style/icons.h"
#include "ui/tasks/project_tasks.h"

#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>
#include <QUrl>

namespace revprobe::ui {
namespace {

/// Chinese puts a menu's letter in parentheses, which Qt would show on a button too.
void dropLetterFromButton(QAction& action) {
    static const QRegularExpression letter(R"(\(&\w\)…?)");
    if (action.text().contains(letter)) {
        action.setIconText(action.text().remove(letter));
    }
}

} // namespace

QAction* Actions::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, const QString& tip,
                      const std::function<void()>& run) {
    QAction* action = menu->addAction(text, keys, menu, [this, run] { attempt(&window_, run); });
    action->setObjectName(name);
    action->setStatusTip(tip);
    action->setToolTip(tip);
    dropLetterFromButton(*action);
    return action;
}

Actions::Actions(QMainWindow& window, OpenProject& open, ProjectTasks& tasks)
    : window_(window), open_(open), tasks_(tasks) {
    addFileMenu();
    addViewMenu();
    review_ = window_.menuBar()->addMenu(tr("&Review"));
    go_ = window_.menuBar()->addMenu(tr("&Go"));
    addDetectorMenu();
    addHelpMenu();
    toolBar_ = window_.addToolBar(tr("Tool bar"));
    toolBar_->setMovable(false);
    toolBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar_->setIconSize(QSize(1, 1) * (window_.fontMetrics().height() + 4));
    toolBar_->layout()->setSpacing(6);
    toolBar_->layout()->setContentsMargins(6, 2, 6, 4);
    for (const auto& [action, icon] : {std::pair{workspaces_[0], Icon::Review},
                                       {workspaces_[1], Icon::Research},
                                       {workspaces_[2], Icon::Experiments},
                                       {workspaces_[3], Icon::Audit},
                                       {checkPair_, Icon::Letter},
                                       {import_, Icon::Batch},
                                       {importFolder_, Icon::Folder},
                                       {openProject_, Icon::Folder},
                                       {sample_, Icon::Sample},
                                       {report_, Icon::Report}}) {
        action->setIcon(iconOf(icon));
        action->setIconVisibleInMenu(false);
    }
    toolBar_->toggleViewAction()->setVisible(false);
}

void Actions::addViewMenu() {
    QMenu* menu = view_ = window_.menuBar()->addMenu(tr("&View"));
    workspaces_ = {
        add(menu, "reviewWorkspace", tr("&Review"), {"Ctrl+1"}, tr("Decide on flags, and sign summaries off"),
            [this] { emit workspaceChosen(Workspace::Review); }),
        add(menu, "researchWorkspace", tr("Re&search"), {"Ctrl+2"}, tr("See tokens, scores, features and SHAP values"),
            [this] { emit workspaceChosen(Workspace::Research); }),
        add(menu, "experimentsWorkspace", tr("&Experiments"), {"Ctrl+3"},
            tr("Compare models, features and methods, and make the paper's tables"),
            [this] { emit workspaceChosen(Workspace::Experiments); }),
        add(menu, "auditWorkspace", tr("&Audit"), {"Ctrl+4"},
            tr("See the errors a letter by ward, summariser and month"),
            [this] { emit workspaceChosen(Workspace::Audit); })};
    for (QAction* action : workspaces_) {
        action->setCheckable(true);
    }
}

void Actions::addFileMenu() {
    const auto openChosen = [this](const QString& title, const QString& filter, QFileDialog::FileMode mode) {
        return [=, this] {
            chooseFiles(&window_, title, filter + ";;" + tr("All files (*)"), mode,
                        [this](const QStringList& files) { tasks_.openFiles(files); });
        };
    };
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    openProject_ =
        add(menu, "openProject", tr("&Open a project…"), QKeySequence::Open,
            tr("Go on with pairs and results that you saved before"),
            openChosen(tr("Open a project"), tr("RevProbe projects (*.revprobe)"), QFileDialog::ExistingFile));
    import_ = add(menu, "import", tr("&Import pairs…"), {"Ctrl+I"},
                  tr("Choose a table, a file of pairs or a whole discharge note, or drop one here"),
                  openChosen(tr("Import pairs"),
                             tr("Pairs (*.jsonl *.json *.xml *.csv *.tsv *.xlsx *.gz *.ndjson *.hl7 *.pdf *.docx *.rtf "
                                "*.txt *.html *.md)"),
                             QFileDialog::ExistingFiles));
    importFolder_ = add(menu, "importFolder", tr("Import a &folder…"), {"Ctrl+Shift+I"},
                        tr("A patient's letter with its notes, or many letters and notes paired by name"),
                        openChosen(tr("Import a folder"), {}, QFileDialog::Directory));
    checkPair_ = add(menu, "checkPair", tr("Chec&k a summary…"), {"Ctrl+N"},
                     tr("Paste a summary and its notes, or drop their files"), [this] { emit pairWanted(); });
    sample_ = add(menu, "sample", tr("Open the &sample"), {},
                  tr("20 fictional pairs, already scored; nothing to download"), [this] { tasks_.openSample(); });
    menu->addSeparator();
    report_ = add(menu, "report", tr("&Report…"), {"Ctrl+P"}, tr("Save a report as PDF or HTML"),
                  [this] { emit reportWanted(); });
    export_ = menu->addMenu(tr("&Export"));
    dropLetterFromButton(*export_->menuAction());
    for (const auto& [format, text, ending] :
         {std::tuple{"jsonl", tr("&Pairs with their flags (JSONL)…"), "-flags.jsonl"},
          {"tokens", tr("&Tokens and scores (CSV)…"), "-tokens.csv"},
          {"features", tr("&Features (CSV)…"), "-features.csv"},
          {"npz", tr("Features for NumP&y (NPZ)…"), "-features.npz"},
          {"shap", tr("SH&AP values (NPZ)…"), "-shap.npz"},
          {"states", tr("H&idden states (NPZ)…"), "-states.npz"},
          {"trees", tr("The trees (&XGBoost JSON)…"), "-trees.json"},
          {"findings", tr("Fi&ndings of the reviews (CSV)…"), "-findings.csv"},
          {"history", tr("&History of the reviews (CSV)…"), "-history.csv"},
          {"reviewed", tr("&Signed-off pairs with their labels (JSONL)…"), "-reviewed.jsonl"},
          {"corrected", tr("Pairs with &corrected summaries (JSONL)…"), "-corrected.jsonl"},
          {"bioc", tr("For &MedTator and others (BioC XML)…"), ".bioc.xml"},
          {"label-studio", tr("For &Label Studio, with flags (JSON)…"), "-label-studio.json"},
          {"doccano", tr("For &doccano (JSONL)…"), "-doccano.jsonl"},
          {"brat", tr("For &brat (a new folder)…"), "-brat"}}) {
        add(export_, format, text, {}, {}, [=, this] {
            chooseNewFile(&window_, tr("Export"), besideProject(open_.project().file(), ending),
                          [=, this](const QString& file) { tasks_.exportTo(format, file); });
        });
    }
    menu->addSeparator();
    delete_ = add(menu, "deleteDocuments", tr("&Delete the selected documents…"), {},
                  tr("Purge them from the project's file"), [this] { emit deletionWanted(); });
    retention_ =
        add(menu, "retention", tr("&How long pairs are kept…"), {},
            tr("Delete pairs after some days, and keep the audit's counts"), [this] { emit retentionWanted(); });
    close_ = add(menu, "closeProject", tr("&Close the project"), {"Ctrl+W"},
                 tr("Back to the start page. Everything is saved already."), [this] {
                     window_.setFocus(); // A field saves what was typed as it loses the focus.
                     open_.close();
                 });
    add(menu, "quit", tr("&Quit"), {"Ctrl+Q"}, {}, [this] { window_.close(); });
}

void Actions::addDetectorMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Detector"));
    probe_ = add(menu, "probe", tr("&Probe…"), {"Ctrl+R"}, tr("Run a language model over the pairs, and flag them"),
                 [this] { tasks_.askAndProbe(); });
    train_ = add(menu, "train", tr("&Train…"), {"Ctrl+T"}, tr("Train a detector on the labelled pairs"),
                 [this] { tasks_.askAndTrain(); });
    trainOnCorpus_ =
        add(menu, "trainOnCorpus", tr("Train on the &built-in corpus…"), {},
            tr("Get a detector for this model without labels of your own"), [this] { tasks_.askAndTrainOnCorpus(); });
    score_ =
        add(menu, "score", tr("S&core"), {},
            tr("Score the pairs with the project's detector, or else the built-in one"), [this] { tasks_.score(); });
    vocabularies_ = add(menu, "vocabularies", tr("&Vocabularies…"), {},
                        tr("Add medical terms and synonyms of your own"), [this] { tasks_.editVocabularies(); });
    card_ = add(menu, "aboutDetector", tr("&About the detector"), {},
                tr("What it learned from, how it did, and what it misses"), [this] {
                    auto* card = new CardDialog(
                        open_.scorer() ? open_.scorer()->detector() : shippedDetectors().front(), &window_);
                    card->setAttribute(Qt::WA_DeleteOnClose);
                    card->open();
                });
    QAction* onImport = add(menu, "probeOnImport", tr("Check pairs when they are &imported"), {}, {},
                            [] { setProbeOnImport(!probeOnImport()); });
    onImport->setCheckable(true);
    onImport->setChecked(probeOnImport());
    menu->addSeparator();
    loadDetector_ = add(
        menu, "loadDetector", tr("&Load a detector…"), {}, tr("Score with a detector from another project"), [this] {
            chooseFiles(&window_, tr("Load a detector"), tr("Detectors (*.detector)") + ";;" + tr("All files (*)"),
                        QFileDialog::ExistingFile,
                        [this](const QStringList& files) { tasks_.loadDetector(files.first()); });
        });
    earlierDetector_ = add(menu, "earlierDetector", tr("&Go back to an earlier detector…"), {}, {},
                           [this] { tasks_.askForEarlierDetector(); });
    saveDetector_ = add(
        menu, "saveDetector", tr("&Save the detector…"), {}, tr("Keep the detector for use in other projects"), [this] {
            chooseNewFile(&window_, tr("Save the detector"), besideProject(open_.project().file(), ".detector"),
                          [this](const QString& file) {
                              saveDetector(open_.scorer()->detector(), toPath(file));
                              emit tasks_.done(tr("Saved to %1").arg(file));
                          });
        });
}

void Actions::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    add(menu, "manual", tr("&Manual (in English)"), {"F1"}, {}, [this] {
        constexpr std::array pages{"docs/review.md", "docs/window.md", "docs/experiments.md", "docs/audit.md"};
        showManual(&window_,
                   open_.isOpen() && toolBarFor_ ? QUrl(pages.at(static_cast<std::size_t>(*toolBarFor_))) : QUrl());
    });
    add(menu, "about", tr("&About RevProbe"), {}, {}, [this] { showAbout(&window_); });
}

void Actions::fillToolBar(Workspace workspace) {
    if (!toolBarFor_) {
        toolBar_->addActions(workspaces_);
        toolBar_->addSeparator();
        toolBar_->addAction(report_);
        auto* spacer = new QWidget;
        spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        toolBar_->addWidget(spacer);
        toolBar_->addAction(card_);
    }
    const QList<QAction*> clinical{checkPair_, import_};
    const QList<QAction*> research{import_, probe_, train_, export_->menuAction()};
    for (QAction* action : clinical + research + QList{reviewer_}) {
        toolBar_->removeAction(action);
    }
    toolBar_->insertActions(report_, isClinical(workspace) ? clinical : research);
    if (!isClinical(workspace)) {
        qobject_cast<QToolButton*>(toolBar_->widgetForAction(export_->menuAction()))
            ->setPopupMode(QToolButton::InstantPopup);
    } else if (reviewer_ != nullptr && workspace == Workspace::Review) {
        toolBar_->addAction(reviewer_);
    }
    toolBarFor_ = workspace;
}

void Actions::addNavigation(DocumentList& documents, SummaryView& summary) {
    const auto toMarked = [&summary](int direction) {
        return [&summary, direction] {
            summary.setFocus();
            summary.selectMarked(direction);
        };
    };
    add(go_, "nextMarked", tr("&Next marked token"), {"N"}, {}, toMarked(1));
    add(go_, "previousMarked", tr("&Previous marked token"), {"Shift+N"}, {}, toMarked(-1));
    add(go_, "nextDocument", tr("Next &document"), {"Ctrl+Down"}, {}, [&documents] { documents.step(1); });
    add(go_, "previousDocument", tr("Previous d&ocument"), {"Ctrl+Up"}, {}, [&documents] { documents.step(-1); });
    add(go_, "find", tr("&Search the documents"), QKeySequence::Find, {}, [&documents] { documents.focusSearch(); });
}

void Actions::update(bool busy, Workspace workspace) {
    if (toolBarFor_ != workspace) {
        fillToolBar(workspace);
    }
    for (int index = 0; index < workspaces_.size(); ++index) {
        workspaces_[index]->setChecked(index == static_cast<int>(workspace));
    }
    const bool idleProject = open_.isOpen() && !busy;
    const bool probed = idleProject && open_.project().measurements().last();
    for (QAction* action : {sample_, checkPair_, importFolder_, import_, openProject_}) {
        action->setEnabled(!busy);
    }
    retention_->setEnabled(idleProject && open_.project().file() != unsavedProject);
    delete_->setEnabled(idleProject && (workspace == Workspace::Review || workspace == Workspace::Research));
    close_->setEnabled(idleProject);
    export_->menuAction()->setEnabled(idleProject);
    probe_->setEnabled(idleProject);
    train_->setEnabled(probed);
    loadDetector_->setEnabled(idleProject);
    earlierDetector_->setEnabled(probed);
    score_->setEnabled(probed);
    trainOnCorpus_->setEnabled(probed);
    vocabularies_->setEnabled(idleProject);
    saveDetector_->setEnabled(open_.scorer().has_value());
    report_->setEnabled(idleProject);
    const bool researching = open_.isOpen() && workspace == Workspace::Research;
    go_->menuAction()->setVisible(researching);
    for (QAction* action : go_->actions()) {
        action->setEnabled(researching);
    }
    toolBar_->setVisible(open_.isOpen());
}

QAction* Actions::actionFor(NextStep::Action step) const {
    return std::array<QAction*, 7>{
        nullptr, import_, probe_, train_, loadDetector_, score_, trainOnCorpus_}[static_cast<std::size_t>(step)];
}

} // namespace revprobe::ui
