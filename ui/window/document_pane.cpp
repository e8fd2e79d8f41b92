#include "ui/window/document_pane.h"

#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/explain/importance_panel.h"
#include "ui/explain/token_panel.h"
#include "ui/reading/legend.h"
#include "ui/reading/source_view.h"
#include "ui/reading/summary_view.h"
#include "ui/reading/threshold_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace revprobe::ui {

DocumentPane::DocumentPane(OpenProject& open)
    : QSplitter(Qt::Vertical), open_(open), source_(new SourceView), summary_(new SummaryView), legend_(new Legend),
      token_(new TokenPanel(open)), sourceNote_(noteLabel()), scoreNote_(noteLabel()) {
    scoreNote_->setObjectName("scoreNote");
    sourceNote_->setObjectName("sourceNote");
    auto* texts = new QSplitter;
    texts->setChildrenCollapsible(false);
    texts->setHandleWidth(8);
    texts->addWidget(titledColumn(tr("Source"), sourceNote_, source_));
    texts->addWidget(titledColumn(tr("Summary"), scoreNote_, summary_, legend_));
    texts->setSizes({4400, 5600});

    auto* reading = new QWidget;
    auto* layout = new QVBoxLayout(reading);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(new ThresholdBar(open));
    layout->addWidget(texts, 1);

    auto* explanations = new QTabWidget;
    explanations->addTab(token_, tr("Selected token"));
    explanations->addTab(new ImportancePanel(open), tr("Overall importance"));
    setContentsMargins(2, 8, 8, 4);
    setChildrenCollapsible(false);
    addWidget(reading);
    addWidget(explanations);
    setSizes({6000, 4000});

    connect(summary_, &SummaryView::tokenSelected, this,
            [this](int token) { attempt(this, [&] { showToken(token); }); });
    connect(&open, &OpenProject::thresholdChanged, this, &DocumentPane::applyThreshold);
    connect(&open, &OpenProject::rowChanged, this, [this](int row) {
        if (const Key key = open_.rows()[row].key; result_ && result_->document.key == key) {
            attempt(this, [&] { present(key); });
        }
    });
}

void DocumentPane::present(std::optional<Key> document) {
    result_ = document ? std::make_shared<DocumentResult>(DocumentResult::load(open_.project(), *document)) : nullptr;
    source_->setExactText(result_ ? result_->document.content.source : std::string());
    summary_->setPlaceholderText(result_ ? QString() : tr("No document to show."));
    summary_->present(result_);
    scoreNote_->setText(scoreNote());
    applyThreshold();
}

void DocumentPane::applyThreshold() {
    summary_->setThreshold(open_.threshold());
    legend_->present(result_.get(), open_.threshold());
}

void DocumentPane::showToken(int token) {
    token_->present(result_, token);
    source_->shade(token < 0 ? std::vector<Evidence>() : evidenceFor(open_.project(), *result_, token));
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
    if (result_->scores.empty()) {
        return result_->run ? tr("probed, but not scored") : tr("not probed yet");
    }
    if (open_.scorer() && open_.scorer()->flatters(result_->document)) {
        return tr("the detector trained on this text, so these scores flatter it");
    }
    if (result_->fold) {
        return tr("out-of-fold scores, from a model that did not train on it");
    }
    return result_->labels.empty() ? tr("not labelled; an unflagged word is not thereby verified")
                                   : tr("scored by a detector that did not train on it");
}

} // namespace revprobe::ui
