#include "ui/window/document_pane.h"

#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/evaluation/evaluation_view.h"
#include "ui/explain/compare_panel.h"
#include "ui/explain/importance_panel.h"
#include "ui/explain/label_button.h"
#include "ui/explain/passages_panel.h"
#include "ui/explain/project_panels.h"
#include "ui/explain/summary_panels.h"
#include "ui/explain/text_tools.h"
#include "ui/explain/token_panel.h"
#include "ui/explain/token_table.h"
#include "ui/explain/what_if_dialog.h"
#include "ui/reading/legend.h"
#include "ui/reading/source_view.h"
#include "ui/reading/summary_view.h"
#include "ui/reading/threshold_bar.h"
#include "ui/reports/summary_figure.h"
#include "ui/start/places.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace revprobe::ui {

DocumentPane::DocumentPane(OpenProject& open)
    : QSplitter(Qt::Vertical), open_(open), focus_(new Focus(open)), source_(new SourceView), summary_(new SummaryView),
      legend_(new Legend), tools_(new TextTools(*focus_, *summary_)), sourceNote_(noteLabel()),
      scoreNote_(noteLabel()) {
    focus_->setParent(this);
    scoreNote_->setObjectName("scoreNote");
    sourceNote_->setObjectName("sourceNote");
    auto* texts = new QSplitter;
    texts->setChildrenCollapsible(false);
    texts->setHandleWidth(8);
    texts->addWidget(titledColumn(tr("Source"), sourceNote_, source_));
    QWidget* summaryColumn = titledColumn(tr("Summary"), scoreNote_, summary_, legend_);
    summaryColumn->layout()->addWidget(tools_);
    auto* whatIf = new QPushButton(tr("What if…"));
    whatIf->setObjectName("whatIf");
    connect(whatIf, &QPushButton::clicked, this, [this] { attempt(this, [this] { openWhatIf(); }); });
    tools_->layout()->addWidget(new LabelButton(*focus_, open));
    tools_->layout()->addWidget(whatIf);
    auto* figure = new QPushButton(tr("Figure…"));
    figure->setToolTip(tr("Save the summary with its marks, as SVG or PDF"));
    connect(figure, &QPushButton::clicked, this, &DocumentPane::askAndSaveFigure);
    tools_->layout()->addWidget(figure);
    texts->addWidget(summaryColumn);
    texts->setSizes({4400, 5600});

    auto* reading = new QWidget;
    auto* layout = new QVBoxLayout(reading);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(new ThresholdBar(open));
    layout->addWidget(texts, 1);

    setContentsMargins(2, 8, 8, 4);
    setChildrenCollapsible(false);
    addWidget(reading);
    addWidget(buildExplanations());
    setSizes({5600, 4400});

    connect(summary_, &SummaryView::tokenSelected, this,
            [this](int token) { attempt(this, [&] { showToken(token); }); });
    connect(tools_, &TextTools::documentWanted, this, &DocumentPane::documentWanted);
    connect(focus_, &Focus::sourceShaded, source_, &SourceView::shade);
    connect(focus_, &Focus::sourceWeighed, source_, &SourceView::weigh);
    connect(&open, &OpenProject::thresholdChanged, this, &DocumentPane::applyThreshold);
    connect(&open, &OpenProject::rowChanged, this, [this](int row) {
        if (const Key key = open_.rows()[row].key; result_ && result_->document.key == key) {
            attempt(this, [&] { present(key); });
        }
    });
}

QWidget* DocumentPane::buildExplanations() {
    auto* tabs = tabs_ = new QTabWidget;
    auto* analysis = new ProjectAnalysis(open_);
    analysis->setParent(this);
    tabs->setObjectName("explanations");
    tabs->addTab(new TokenPanel(*focus_), tr("Selected token"));
    tabs->addTab(new PassagesPanel(*focus_), tr("Passages"));
    tabs->addTab(compare_ = new ComparePanel(*focus_), tr("Compare"));
    tabs->addTab(new LayersPanel(*focus_), tr("Layers and choices"));
    tabs->addTab(new AttentionPanel(*focus_), tr("Attention"));
    tabs->addTab(new HeatMapPanel(*focus_), tr("Heat map"));
    tabs->addTab(new ImportancePanel(*focus_, *analysis), tr("Overall importance"));
    tabs->addTab(new BeeswarmPanel(*focus_, *analysis), tr("Beeswarm"));
    tabs->addTab(new FeaturePanel(*focus_, *analysis), tr("One feature"));
    tabs->addTab(new TokenTable(*focus_, *analysis), tr("All tokens"));
    tabs->addTab(buildEvaluation(), tr("Evaluation"));
    return tabs;
}

QWidget* DocumentPane::buildEvaluation() {
    auto* view = new EvaluationView;
    const auto refresh = [this, view] {
        EvaluationView::Source source;
        if (open_.scorer()) {
            source = [file = open_.project().file(), threshold = open_.threshold()](const Job& job) {
                return QList<Evaluated>{{tr("This project"), std::make_shared<ScoredPairs>(
                                                                 scoredPairs(Project::open(file), threshold, job))}};
            };
        }
        view->present(source, tr("This needs labelled pairs, scored by a detector that did not train on them."));
    };
    connect(&open_, &OpenProject::reset, view, refresh);
    connect(&open_, &OpenProject::thresholdChanged, view, refresh);
    connect(view, &EvaluationView::picked, this, &DocumentPane::pick);
    return view;
}

void DocumentPane::openWhatIf() {
    if (const QString hint = focus_->hintForRescoring(); !hint.isEmpty()) {
        showError(this, hint);
        return;
    }
    auto* dialog = new WhatIfDialog(*focus_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &WhatIfDialog::twinSaved, this, &DocumentPane::twinSaved);
    dialog->open();
}

void DocumentPane::askAndSaveFigure() {
    if (result_) {
        chooseNewFile(
            this, tr("Save the plot"), besideProject(open_.project().file(), "-figure-6.svg"),
            [result = result_, threshold = open_.threshold()](const QString& file) {
                saveSummaryFigure(*result, threshold, toPath(file));
            },
            "SVG (*.svg);;PDF (*.pdf)");
    }
}

void DocumentPane::compare(const std::vector<Key>& runs) {
    compare_->showRuns(runs);
    tabs_->setCurrentWidget(compare_);
}

void DocumentPane::pick(const Picks& picks) {
    tools_->pick(picks);
}

void DocumentPane::present(std::optional<Key> document) {
    result_ = document ? std::make_shared<DocumentResult>(DocumentResult::load(open_.project(), *document)) : nullptr;
    source_->present(result_ ? &result_->document.content : nullptr);
    summary_->setPlaceholderText(result_ ? QString() : tr("No document to show."));
    summary_->present(result_);
    scoreNote_->setText(scoreNote());
    applyThreshold();
    tools_->selectPicked();
}

void DocumentPane::applyThreshold() {
    summary_->setThreshold(open_.threshold());
    legend_->present(result_.get(), open_.threshold());
}

void DocumentPane::showToken(int token) {
    source_->shade(token < 0 ? std::vector<AttentionLink>() : attentionOf(open_.project(), *result_).at(token));
    focus_->set(result_, summary_->selectedTokens());
    sourceNote_->setText(sourceNote());
}

QString DocumentPane::sourceNote() const {
    if (result_ && result_->windows > 1) {
        return tr("too long for the model: read in %1 windows").arg(result_->windows);
    }
    return summary_->currentToken() >= 0 ? tr("shaded where the model looked before this token") : QString();
}

QString DocumentPane::scoreNote() const {
    if (!result_) {
        return {};
    }
    if (const Alerts alerts = result_->document.alerts; !alerts.empty()) {
        const QString cause = translated(explanationOf(alerts.list().front()));
        return alerts.preventChecking() ? tr("Cannot check. %1").arg(cause) : cause;
    }
    if (result_->scores.empty()) {
        return result_->measurementSet ? tr("probed, but not scored") : tr("not probed yet");
    }
    if (open_.scorer() && open_.scorer()->wasTrainedOn(result_->document)) {
        return tr("the detector trained on this text, so these scores flatter it");
    }
    if (result_->fold) {
        return tr("out-of-fold scores, from a model that did not train on it");
    }
    return result_->labels.empty() ? tr("not labelled; an unflagged word is not thereby verified")
                                   : tr("scored by a detector that did not train on it");
}

} // namespace revprobe::ui
