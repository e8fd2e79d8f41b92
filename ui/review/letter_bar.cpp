#include "ui/review/letter_bar.h"

#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/style/calm_style.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace revprobe::ui {

LetterBar::LetterBar(ReviewSession& session)
    : session_(session), row_(new QHBoxLayout(this)), name_(headingLabel({}, 1.2)), state_(noteLabel()),
      version_(new QComboBox) {
    setObjectName("letterBar");
    state_->setObjectName("reviewState");
    version_->setObjectName("version");
    version_->setAccessibleName(tr("Version"));
    version_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    for (QLabel* label : {name_, state_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        titles->addWidget(label);
    }
    row_->setContentsMargins(0, 0, 0, 0);
    row_->addLayout(titles, 1);
    row_->addWidget(version_);
    connect(&session, &ReviewSession::itemsChanged, this, &LetterBar::present);
    connect(version_, &QComboBox::activated, this, [this] {
        attempt(this, [this] {
            session_.show(session_.editor()->result().document.key, version_->currentData().toLongLong());
        });
    });
}

void LetterBar::addButtons(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize(QSize(1, 1) * (fontMetrics().height() + 2));
        button->setMinimumHeight(2 * fontMetrics().height());
        if (action == actions.last()) {
            makePrimary(button);
        }
        row_->addWidget(button);
        if (action == actions.first()) {
            button->hide();
            connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        }
    }
}

QString LetterBar::stateText() const {
    const ReviewEditor& editor = *session_.editor();
    if (editor.readOnly()) {
        return tr("Another version, kept as it was");
    }
    if (const Review* signer = editor.signOffShown()) {
        const ApprovedText letter = editor.outgoingText();
        QStringList parts{translated(Message(namingOf(letter.outcome).title)), toQString(signer->reviewer),
                          localTime(signer->time)};
        if (letter.status == ReviewStatus::Disputed) {
            parts.first() = tr("Reviewers differ; not settled");
        }
        for (const Review& other : editor.reviews().countersignatures()) {
            parts << tr("countersigned by %1").arg(toQString(other.reviewer));
        }
        if (letter.errorsLeft > 0) {
            parts << tr("confirmed errors left: %1").arg(letter.errorsLeft);
        }
        return parts.join("  ·  ");
    }
    const int open = session_.openItems();
    if (editor.settling()) {
        return tr("Differences to settle: %1").arg(open);
    }
    if (const CheckStatus check = editor.result().checkStatus(); !check.checked) {
        return check.alerts.preventChecking() ? tr("Cannot check") : tr("Not checked by the detector yet");
    }
    if (open > 0) {
        return tr("Findings to decide: %1").arg(open);
    }
    const int hidden = session_.hiddenFlags();
    return hidden > 0 ? tr("Flags that this setting hides: %1.").arg(hidden) : tr("No finding is open. S signs off.");
}

void LetterBar::present() {
    const ReviewEditor* editor = session_.editor();
    version_->setVisible(editor != nullptr && editor->reviews().versions().size() > 1);
    version_->clear();
    name_->setText(editor != nullptr ? toQString(editor->result().document.content.id) : QString());
    state_->setText(editor != nullptr ? stateText() : QString());
    setToolTip(plainToolTip(name_->text() + "\n" + state_->text()));
    if (editor == nullptr) {
        return;
    }
    for (const ReviewedVersion& version : editor->reviews().versions()) {
        QString title = tr("Original");
        if (version.correction) {
            title = (version.correction->withdrawn ? tr("Correction %1, set aside") : tr("Correction %1"))
                        .arg(version_->count());
        }
        version_->addItem(title, QVariant::fromValue<qlonglong>(version.key));
    }
    version_->setCurrentIndex(version_->findData(QVariant::fromValue<qlonglong>(editor->result().document.version)));
}

} // namespace revprobe::ui
