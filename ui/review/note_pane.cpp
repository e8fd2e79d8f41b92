#include "ui/review/note_pane.h"

#include "core/text/offsets.h"
#include "ui/common/severity_text.h"
#include "ui/reading/source_view.h"
#include "ui/review/medicines_table.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QTimer>

namespace revprobe::ui {

NotePane::NotePane(ReviewSession& session)
    : QSplitter(Qt::Vertical), session_(session), source_(new SourceView), passageNote_(noteLabel()),
      omissions_(new QListWidget),
      omissionsColumn_(titledColumn(tr("Left out of the summary"), noteLabel(), omissions_)),
      medicinesNote_(noteLabel()), medicines_(new MedicinesTable) {
    source_->setObjectName("note");
    passageNote_->setObjectName("passageNote");
    omissions_->setObjectName("omissions");
    omissions_->setAccessibleName(tr("Left out of the summary"));
    omissions_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Its lines are findings, so the keys must stay with the review.
    omissions_->setFocusPolicy(Qt::NoFocus);
    omissions_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setChildrenCollapsible(false);
    setHandleWidth(8);
    addWidget(titledColumn(tr("Note"), passageNote_, source_));
    addWidget(omissionsColumn_);
    addWidget(titledColumn(tr("Medicines (L)"), medicinesNote_, medicines_));
    setSizes({5000, 1300, 3700});
    omissionsColumn_->hide();

    connect(&session, &ReviewSession::documentChanged, this, &NotePane::showDocument);
    connect(&session, &ReviewSession::selectionChanged, this, &NotePane::findPassages);
    connect(&session, &ReviewSession::selectionChanged, this, &NotePane::showOmissions);
    connect(&session, &ReviewSession::itemsChanged, this, &NotePane::showOmissions);
    connect(medicines_, &MedicinesTable::chosen, this, &NotePane::showMedicine);
    connect(omissions_, &QListWidget::clicked, this, [this](const QModelIndex& line) {
        if (const QVariant item = line.data(Qt::UserRole); item.isValid()) {
            emit finished();
            session_.selectItem(item.toInt());
        }
    });
}

void NotePane::showDocument() {
    const ReviewEditor* editor = session_.editor();
    source_->present(editor != nullptr ? &editor->result().document.content : nullptr);
    medicines_->present(editor != nullptr ? editor->result().comparison.medicines : std::vector<MedicineRow>());
    if (editor == nullptr) {
        medicinesNote_->clear();
    } else if (editor->result().document.alerts.preventChecking()) {
        medicinesNote_->setText(tr("Cannot check"));
    } else {
        medicinesNote_->setText(medicines_->rowCount() == 0 ? tr("none was recognised")
                                                            : tr("a click shows both places"));
    }
}

void NotePane::showOmissions() {
    const QSignalBlocker quiet(omissions_);
    omissions_->clear();
    if (const ReviewEditor* editor = session_.editor()) {
        const TextOffsets note(editor->result().document.content.source);
        const auto wordsAt = [&](Span span) { return toQString(note.slice(span)).simplified(); };
        for (int index = 0; index < session_.items().size(); ++index) {
            if (const Finding& item = session_.items()[index]; item.inSource) {
                const QString state =
                    item.correction ? tr("Line added") : translated(Message(namingOf(item.verdict).title));
                auto* line = new QListWidgetItem(symbolOf(*item.severity) + " " + state + "  ·  " + wordsAt(item.span),
                                                 omissions_);
                line->setData(Qt::UserRole, index);
                line->setToolTip(plainToolTip(translated(titleOfOmission(item.type)) + ": " + wordsAt(item.span)));
                if (index == session_.currentIndex()) {
                    omissions_->setCurrentItem(line);
                }
            }
        }
        for (const Span ticked : editor->review().ticked) {
            (new QListWidgetItem(tr("Ticked on the checklist: %1").arg(wordsAt(ticked)), omissions_))
                ->setFlags(Qt::ItemIsEnabled);
        }
    }
    if (const bool wanted = omissions_->count() > 0; wanted == omissionsColumn_->isHidden()) {
        omissionsColumn_->setVisible(wanted);
        // The note gets another height, which may push its passage out of view.
        QTimer::singleShot(0, this, &NotePane::showPassages);
    }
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
    medicines_->setFocus();
    medicines_->setCurrentItem(nullptr);
    medicines_->setCurrentCell(0, 0);
}

void NotePane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit finished();
        findPassages();
    } else {
        QSplitter::keyPressEvent(event);
    }
}

} // namespace revprobe::ui
