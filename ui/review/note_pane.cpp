#include "ui/review/note_pane.h"

#include "ui/common/text.h"
#include "ui/reading/source_view.h"
#include "ui/review/medicines_table.h"

#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace revprobe::ui {

NotePane::NotePane(ReviewSession& session)
    : QSplitter(Qt::Vertical), session_(session), source_(new SourceView), passageNote_(noteLabel()),
      fold_(new QToolButton), medicines_(new MedicinesTable) {
    source_->setObjectName("note");
    passageNote_->setObjectName("passageNote");
    fold_->setCheckable(true);
    fold_->setAutoRaise(true);
    fold_->setFocusPolicy(Qt::NoFocus);
    fold_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setChildrenCollapsible(false);
    addWidget(titledColumn(tr("Note"), passageNote_, source_, fold_));
    addWidget(medicines_);
    setSizes({5500, 4500});
    showMedicines(false);

    connect(fold_, &QToolButton::toggled, this, &NotePane::showMedicines);
    connect(&session, &ReviewSession::documentChanged, this, &NotePane::showDocument);
    connect(&session, &ReviewSession::selectionChanged, this, &NotePane::findPassages);
    connect(medicines_, &MedicinesTable::chosen, this, &NotePane::showMedicine);
}

void NotePane::showDocument() {
    const ReviewEditor* editor = session_.editor();
    source_->present(editor != nullptr ? &editor->result().document.content : nullptr);
    medicines_->present(editor != nullptr ? editor->result().comparison.medicines : std::vector<MedicineRow>());
    const auto differing =
        editor == nullptr ? 0
                          : std::ranges::count_if(editor->result().comparison.medicines, [](const MedicineRow& row) {
                                return row.match <= MedicineRow::Match::OnlyInLetter;
                            });
    fold_->setText(differing > 0
                       ? tr("Medicines (L): %1, of which differ: %2").arg(medicines_->rowCount()).arg(differing)
                       : tr("Medicines (L): %1").arg(medicines_->rowCount()));
    fold_->setVisible(medicines_->rowCount() > 0);
    showMedicines(fold_->isChecked());
}

void NotePane::showMedicines(bool shown) {
    fold_->setArrowType(shown ? Qt::DownArrow : Qt::RightArrow);
    medicines_->setVisible(shown && medicines_->rowCount() > 0);
}

void NotePane::markHits(const QString& words) {
    source_->markHits(words);
}

void NotePane::findPassages() {
    const Anchor selection = session_.selection();
    passages_.clear();
    if (session_.editor() != nullptr && selection.source) {
        passages_ = {passageAround(session_.editor()->result().document.content.source, selection.span)};
    } else if (session_.editor() != nullptr && !selection.span.empty()) {
        passages_ = session_.explainer().passagesFor(selection.span);
    }
    passage_ = 0;
    showPassages();
}

void NotePane::showPassages() {
    source_->highlight(passages_, passage_);
    if (session_.selection().source) {
        describePassage(tr("what the summary leaves out"), passage_);
    } else if (passages_.size() > 1) {
        describePassage(tr("closest passage %1 of %2; V goes to the next").arg(passage_ + 1).arg(passages_.size()),
                        passage_);
    } else if (passages_.empty()) {
        passageNote_->setText(session_.selection().span.empty() ? QString() : tr("no passage seems to bear on this"));
    } else {
        describePassage(tr("the closest passage"), passage_);
    }
}

void NotePane::showMedicine(const MedicineRow& row) {
    session_.selectAround(row.letter.span);
    passages_.clear();
    if (!row.note.span.empty()) {
        passages_ = {passageAround(session_.editor()->result().document.content.source, row.note.span)};
    }
    source_->highlight(passages_, 0);
    describePassage(passages_.empty() ? tr("it does not name this medicine") : tr("what it says of this medicine"), 0);
}

void NotePane::describePassage(const QString& what, std::size_t passage) {
    const std::string caption =
        passage < passages_.size()
            ? session_.editor()->result().document.content.captionAt(passages_[passage].span.start)
            : "";
    passageNote_->setText(caption.empty() ? what : toQString(caption) + ": " + what);
}

void NotePane::showNextPassage() {
    passage_ = (passage_ + 1) % std::max<std::size_t>(passages_.size(), 1);
    showPassages();
}

void NotePane::focusMedicines() {
    if (medicines_->rowCount() == 0) {
        return;
    }
    fold_->setChecked(true);
    refresh(); // The note must have its new height before it scrolls to a passage.
    medicines_->focusOn(session_.selection());
    showPassages();
}

void NotePane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit finished();
        fold_->setChecked(false);
        findPassages();
    } else {
        QSplitter::keyPressEvent(event);
    }
}

} // namespace revprobe::ui
