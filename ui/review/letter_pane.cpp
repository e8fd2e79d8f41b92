#include "ui/review/letter_pane.h"

#include "core/text/word_diff.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/reading/typed_text.h"
#include "ui/review/finding_card.h"
#include "ui/review/finding_margin.h"
#include "ui/review/review_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QStackedLayout>

namespace revprobe::ui {

LetterPane::LetterPane(ReviewSession& session, QWidget* note)
    : session_(session), text_(new ReviewText(session)), card_(new FindingCard(session)), field_(new QTextEdit),
      views_(new QStackedLayout(this)) {
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    text_->setFrameShape(NoFrame);
    field_->setObjectName("letterField");
    field_->setAccessibleName(tr("Edit the summary"));
    field_->setFrameShape(NoFrame);
    field_->setAcceptRichText(false);
    field_->setTabChangesFocus(true);
    field_->setFont(text_->font());
    field_->document()->setDocumentMargin(text_->document()->documentMargin());
    QLabel* hint = noteLabel(tr("You are editing the summary. Esc keeps the changes and checks them; Z then takes them "
                                "back. Your decisions on the other words stay."));
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignTop);
    hint->setMargin(12);
    for (const auto& [text, beside] :
         {std::pair<QWidget*, QWidget*>{text_, new FindingMargin(session, *text_, *card_)}, {field_, hint}}) {
        auto* view = new QWidget;
        auto* row = new QHBoxLayout(view);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(0);
        row->addWidget(text, 62);
        row->addWidget(beside, 38);
        views_->addWidget(view);
    }
    setFocusProxy(text_);
    connect(card_, &FindingCard::finished, text_, qOverload<>(&QWidget::setFocus));
    // Whatever takes the keyboard may go on to show another letter.
    connect(qApp, &QApplication::focusChanged, this, [this, note](const QWidget* /*old*/, const QWidget* now) {
        if (now != nullptr && now != field_ && !note->isAncestorOf(now) && !now->window()->inherits("QMessageBox")) {
            finishEditing();
        }
    });
}

void LetterPane::edit() {
    const std::string draft = session_.editor()->draft();
    const Anchor selection = session_.selection();
    const TextOffsets offsets(draft);
    const std::vector<Edit> edits = diffWords(session_.editor()->result().document.content.summary, draft);
    const int place = selection.source ? offsets.size() : afterEdits(selection.span, edits).start;
    field_->setPlainText(toQString(draft));
    QTextCursor cursor(field_->document());
    cursor.select(QTextCursor::Document);
    QTextBlockFormat spacing;
    spacing.setLineHeight(ReviewText::lineHeight * field_->fontMetrics().height(), QTextBlockFormat::FixedHeight);
    cursor.mergeBlockFormat(spacing);
    field_->document()->clearUndoRedoStacks();
    field_->document()->setModified(false);
    views_->setCurrentIndex(1);
    field_->verticalScrollBar()->setValue(text_->verticalScrollBar()->value());
    // Qt makes one position of a CRLF.
    cursor.setPosition(static_cast<int>(toQString(offsets.slice({0, place})).replace("\r\n", "\n").size()));
    field_->setTextCursor(cursor);
    field_->setFocus();
    draft_ = draft;
    emit editingChanged();
}

void LetterPane::finishEditing() {
    const std::optional<std::string> draft = std::exchange(draft_, {});
    if (!draft) {
        return;
    }
    const std::string typed = typedText(*field_->document(), *draft);
    const bool changed = typed != *draft;
    try {
        if (changed) {
            session_.rewrite(typed);
        }
    } catch (const std::exception& error) {
        field_->setFocus();
        draft_ = draft;
        showError(this, describeFailure(error));
        return;
    }
    const bool hadKeyboard = field_->hasFocus();
    views_->setCurrentIndex(0);
    if (hadKeyboard) {
        text_->setFocus();
    }
    emit editingChanged();
    if (changed) {
        emit rewritten();
    }
}

void LetterPane::keyPressEvent(QKeyEvent* event) {
    if (editing() && event->key() == Qt::Key_Escape) {
        finishEditing();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace revprobe::ui
