#include "ui/review/note_pane.h"

#include "core/text/offsets.h"
#include "ui/common/empty_hint.h"
#include "ui/common/text.h"
#include "ui/reading/source_view.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>

namespace revprobe::ui {

NotePane::NotePane(ReviewSession& session, const std::function<void(const std::function<void()>&)>& change)
    : QSplitter(Qt::Vertical), session_(session), source_(new SourceView), passageNote_(noteLabel()),
      checklistNote_(noteLabel()), checklist_(new QListWidget) {
    source_->setObjectName("note");
    passageNote_->setObjectName("passageNote");
    checklist_->setObjectName("checklist");
    checklist_->setAccessibleName(tr("Drugs and follow-ups that the summary does not mention"));
    checklist_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    checklist_->setWordWrap(false);
    hintWhenEmpty(checklist_, tr("Read the note for anything that the summary leaves out."));
    checklist_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    setChildrenCollapsible(false);
    setHandleWidth(8);
    addWidget(titledColumn(tr("Note"), passageNote_, source_));
    addWidget(titledColumn(tr("Not in the summary (L)"), checklistNote_, checklist_));
    setSizes({7400, 2600});

    connect(&session, &ReviewSession::documentChanged, this, &NotePane::showDocument);
    connect(&session, &ReviewSession::selectionChanged, this, &NotePane::findPassages);
    connect(&session, &ReviewSession::itemsChanged, this, &NotePane::showTicks);
    connect(checklist_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row < omissions_.size()) {
            source_->highlight({{Anchor::inSource(omissions_[row].passage), 0, {omissions_[row].span}}}, 0);
            passageNote_->setText(tr("where the checklist's line comes from"));
        }
    });
    connect(checklist_, &QListWidget::itemChanged, this, [this, change](const QListWidgetItem* line) {
        change([this, term = omissions_[checklist_->row(line)].span, ticked = line->checkState() == Qt::Checked] {
            session_.tick(term, ticked);
        });
        showTicks();
    });
}

void NotePane::showDocument() {
    const ReviewEditor* editor = session_.editor();
    const std::string source = editor != nullptr ? editor->result().document.content.source : std::string();
    source_->setExactText(source);
    omissions_ = editor != nullptr ? session_.explainer().omissions() : std::vector<Omission>();
    const QSignalBlocker quiet(checklist_);
    checklist_->clear();
    const TextOffsets text(source);
    for (const Omission& omission : omissions_) {
        auto* line = new QListWidgetItem(
            translated(omission.title()) + ": " + toQString(text.slice(omission.span)).simplified(), checklist_);
        line->setToolTip(plainToolTip(toQString(text.slice(omission.passage)).simplified()));
    }
    if (editor == nullptr) {
        checklistNote_->clear();
    } else if (editor->result().document.alerts.preventChecking()) {
        checklistNote_->setText(tr("Cannot check"));
    } else {
        checklistNote_->setText(omissions_.empty() ? tr("a word list found none") : tr("found by a word list"));
    }
}

void NotePane::showTicks() {
    const QSignalBlocker quiet(checklist_);
    for (int row = 0; session_.editor() != nullptr && row < checklist_->count(); ++row) {
        checklist_->item(row)->setCheckState(
            session_.editor()->review().ticked.contains(omissions_[row].span) ? Qt::Checked : Qt::Unchecked);
    }
}

void NotePane::findPassages() {
    const bool selected = session_.editor() != nullptr && !session_.selection().empty();
    passages_ = selected ? session_.explainer().passages().find(session_.selection()) : std::vector<SourcePassage>();
    passage_ = 0;
    if (!checklist_->hasFocus() || !selected) {
        showPassages();
    }
}

void NotePane::showPassages() {
    source_->highlight(passages_, passage_);
    if (passages_.size() > 1) {
        passageNote_->setText(
            tr("closest passage %1 of %2; V goes to the next").arg(passage_ + 1).arg(passages_.size()));
    } else if (passages_.empty()) {
        passageNote_->setText(session_.selection().empty() ? QString() : tr("no passage seems to bear on this"));
    } else {
        passageNote_->setText(tr("the closest passage"));
    }
}

void NotePane::showNextPassage() {
    passage_ = (passage_ + 1) % std::max<std::size_t>(passages_.size(), 1);
    showPassages();
}

void NotePane::focusChecklist() {
    checklist_->setFocus();
    checklist_->setCurrentRow(-1);
    checklist_->setCurrentRow(0);
}

void NotePane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit finished();
        showPassages();
    } else {
        QSplitter::keyPressEvent(event);
    }
}

} // namespace revprobe::ui
