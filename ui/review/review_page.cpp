#include "ui/review/review_page.h"

#include "ui/common/banner.h"
#include "ui/common/notices.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/reading/threshold_bar.h"
#include "ui/review/finding_card.h"
#include "ui/review/label_bar.h"
#include "ui/review/note_pane.h"
#include "ui/review/queue.h"
#include "ui/review/review_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>

namespace revprobe::ui {

ReviewPage::ReviewPage(OpenProject& open)
    : session_(new ReviewSession(open, this)), queue_(new Queue(open, *session_)), text_(new ReviewText(*session_)),
      card_(new FindingCard(*session_, [this](const auto& work) { change(work); })), note_(new NotePane(*session_)),
      state_(noteLabel()), version_(new QComboBox), labelBar_(new LabelBar), alerts_(new Banner(alertTint)),
      importNotes_(new Banner(importTint)) {
    importNotes_->setObjectName("importNotes");
    alerts_->setObjectName("alerts");
    state_->setObjectName("reviewState");
    version_->setObjectName("version");
    version_->setAccessibleName(tr("Version"));
    version_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* texts = new QSplitter;
    texts->setChildrenCollapsible(false);
    texts->setHandleWidth(8);
    texts->addWidget(titledColumn(tr("Summary"), state_, text_, card_));
    texts->addWidget(note_);
    texts->setSizes({5600, 4400});
    QLabel* caveat =
        noteLabel(tr("An unflagged sentence is not thereby verified, and not all that a summary leaves out is found."));
    caveat->setWordWrap(true);

    auto* top = new QHBoxLayout;
    top->addWidget(version_);
    top->addWidget(new ThresholdBar(open, ThresholdBar::Use::Review), 1);
    auto* desk = new QWidget;
    auto* layout = new QVBoxLayout(desk);
    layout->setContentsMargins(2, 8, 8, 4);
    layout->addLayout(top);
    layout->addWidget(alerts_);
    layout->addWidget(importNotes_);
    layout->addWidget(texts, 1);
    layout->addWidget(labelBar_);
    layout->addWidget(caveat);
    addWidget(queue_);
    addWidget(desk);
    setFocusProxy(text_);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({fontMetrics().averageCharWidth() * 50, 1000});

    const auto backToText = [this] { text_->setFocus(); };
    connect(card_, &FindingCard::finished, this, backToText);
    connect(note_, &NotePane::finished, this, backToText);
    connect(queue_, &Queue::finished, this, backToText);
    connect(session_, &ReviewSession::itemsChanged, this, &ReviewPage::showHeading);
    connect(version_, &QComboBox::activated, this, [this] {
        attempt(this, [this] { session_->show(queue_->current(), version_->currentData().toLongLong()); });
    });
}

void ReviewPage::setLabelBar(const QList<QAction*>& actions) {
    labelBar_->fill(actions);
}

void ReviewPage::change(const std::function<void()>& work) {
    if (session_->reviewer().isEmpty()) {
        askForName(work);
    } else {
        attempt(this, work);
    }
}

void ReviewPage::askForName(const std::function<void()>& next) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Who is reviewing?"));
    dialog->setLabelText(tr("Your name, which is saved with each of your decisions:"));
    dialog->setTextValue(session_->reviewer());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, next](const QString& typed) {
        attempt(this, [&] {
            if (const QString name = typed.simplified(); !name.isEmpty()) {
                session_->setReviewer(name);
                if (next) {
                    next();
                }
            }
        });
    });
    dialog->open();
}

void ReviewPage::showHeading() {
    const ReviewEditor* editor = session_->editor();
    version_->setVisible(editor != nullptr && editor->reviews().versions().size() > 1);
    if (editor == nullptr) {
        state_->clear();
        alerts_->present({});
        importNotes_->present({});
        return;
    }
    const CheckStatus check = editor->result().checkStatus();
    // That a pair waits for its turn is no cause for alarm, and the heading says it.
    alerts_->present(check.alerts.empty() && check.windows < 2 ? QString() : describeNotices(check));
    importNotes_->present(describeImportNotes(check.importNotes));
    version_->clear();
    for (const ReviewedVersion& version : editor->reviews().versions()) {
        const int number = version_->count();
        version_->addItem(!version.correction             ? tr("Original")
                          : version.correction->withdrawn ? tr("Correction %1, set aside").arg(number)
                                                          : tr("Correction %1").arg(number),
                          QVariant::fromValue<qlonglong>(version.key));
    }
    version_->setCurrentIndex(version_->findData(QVariant::fromValue<qlonglong>(editor->result().document.version)));

    const int open = session_->openItems();
    QString state;
    if (editor->readOnly()) {
        state = tr("another version, kept as it was");
    } else if (editor->review().signedOff()) {
        const int errors = editor->outgoingText().errorsLeft;
        state = errors > 0 ? tr("signed off, with confirmed errors left: %1").arg(errors)
                           : tr("signed off, %1").arg(localTime(editor->review().time));
    } else if (editor->settling()) {
        state = tr("differences to settle: %1").arg(open);
    } else if (!check.checked) {
        state = check.alerts.preventChecking() ? tr("Cannot check") : tr("not checked by the detector yet");
    } else if (const int hidden = session_->hiddenFlags(); open == 0 && hidden > 0) {
        state = tr("flags that this threshold hides: %1").arg(hidden);
    } else {
        state = open > 0 ? tr("findings to decide: %1").arg(open) : tr("no flag is open; S signs off");
    }
    state_->setText(toQString(editor->result().document.content.id) + "  ·  " + state);
}

} // namespace revprobe::ui
