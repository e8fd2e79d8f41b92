#include "ui/review/review_page.h"

#include "ui/common/banner.h"
#include "ui/common/notices.h"
#include "ui/reading/threshold_bar.h"
#include "ui/review/letter_bar.h"
#include "ui/review/letter_pane.h"
#include "ui/review/note_pane.h"
#include "ui/review/queue.h"
#include "ui/review/review_text.h"

#include <QBoxLayout>
#include <QLabel>

namespace revprobe::ui {

ReviewPage::ReviewPage(OpenProject& open)
    : session_(new ReviewSession(open, this)), queue_(new Queue(open, *session_)), bar_(new LetterBar(*session_)),
      note_(new NotePane(*session_)), letter_(new LetterPane(*session_, note_)), alerts_(new Banner(alertTint)),
      importNotes_(new Banner(importTint)) {
    importNotes_->setObjectName("importNotes");
    alerts_->setObjectName("alerts");
    auto* texts = new QSplitter;
    texts->setChildrenCollapsible(false);
    texts->setHandleWidth(8);
    texts->addWidget(letter_);
    texts->addWidget(note_);
    texts->setSizes({6600, 3400});
    QLabel* caveat =
        noteLabel(tr("An unflagged sentence is not thereby verified, and not all that a summary leaves out is found."));
    caveat->setWordWrap(true);
    caveat->setMinimumWidth(55 * fontMetrics().averageCharWidth());
    auto* foot = new QHBoxLayout;
    foot->addWidget(caveat, 1);
    foot->addWidget(new ThresholdBar(open, ThresholdBar::Use::Review), 1);

    auto* desk = new QWidget;
    auto* layout = new QVBoxLayout(desk);
    layout->setContentsMargins(4, 6, 8, 0);
    layout->addWidget(bar_);
    layout->addWidget(alerts_);
    layout->addWidget(importNotes_);
    layout->addWidget(texts, 1);
    layout->addLayout(foot);
    addWidget(queue_);
    addWidget(desk);
    setFocusProxy(letter_);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({std::min(fontMetrics().averageCharWidth() * 40, 300), 1000});

    connect(note_, &NotePane::finished, letter_, qOverload<>(&QWidget::setFocus));
    connect(queue_, &Queue::finished, letter_, qOverload<>(&QWidget::setFocus));
    connect(queue_, &Queue::searched, this, [this](const QString& words) {
        letter_->text().markHits(words);
        note_->markHits(words);
    });
    connect(&open, &OpenProject::aboutToLeave, letter_, &LetterPane::finishEditing);
    connect(session_, &ReviewSession::itemsChanged, this, &ReviewPage::showNotices);
}

void ReviewPage::showNotices() {
    const ReviewEditor* editor = session_->editor();
    const CheckStatus check = editor != nullptr ? editor->result().checkStatus() : CheckStatus();
    // That a pair waits for its turn is no cause for alarm, and the heading says it.
    alerts_->present(check.alerts.empty() && check.windows < 2 ? QString() : describeNotices(check));
    QString notes = describeImportNotes(check.importNotes);
    if (editor != nullptr) {
        if (const Review* signer = editor->signOffShown(); signer != nullptr && !signer->message.empty()) {
            notes += " " + tr("To the author: %1").arg(toQString(signer->message).simplified());
        }
    }
    importNotes_->present(notes.trimmed());
}

} // namespace revprobe::ui
