#include "ui/review/sign_off_dialog.h"

#include "core/text/offsets.h"
#include "core/text/word_diff.h"
#include "ui/common/banner.h"
#include "ui/common/html.h"
#include "ui/common/notices.h"
#include "ui/common/prompts.h"
#include "ui/review/finding_look.h"
#include "ui/style/calm_style.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTextBrowser>

namespace revprobe::ui {
namespace {

constexpr const char* saveKey = "saveAfterSignOff";

QString markedChanges(std::string_view before, std::string_view after, const QPalette& palette) {
    const TextOffsets old(before);
    const TextOffsets now(after);
    const std::vector<Edit> edits = diffWords(before, after);
    const FindingLook added = FindingLook::ofChange(palette);
    QString html;
    int taken = 0;
    for (std::size_t place = 0; const Edit& back : inverted(edits)) {
        const std::string_view gone = old.slice(edits[place++].span);
        // Without the arrow, 100 units made 10 would read as 10010.
        html += escaped(now.slice({taken, back.span.start})) +
                QString("<s style='color: %1'>%2</s>%3<u style='font-weight: bold; color: %4; background: %5'>%6</u>")
                    .arg(palette.color(QPalette::PlaceholderText).name(), escaped(gone),
                         gone.empty() || back.span.empty() ? "" : " → ", added.ink.name(),
                         added.fill.name(QColor::HexArgb), escaped(now.slice(back.span)));
        taken = back.span.end;
    }
    return "<p style='white-space: pre-wrap; line-height: 135%'>" +
           (html + escaped(now.slice({taken, now.size()}))).replace('\n', "<br>") + "</p>";
}

/// The first few confirmed errors that have no correction, quoted.
QStringList uncorrectedWords(const ReviewSession& session) {
    const Document& pair = session.editor()->result().document.content;
    QStringList words;
    for (const Finding& item : session.items()) {
        if (item.verdict == Verdict::Confirmed && !item.correction && words.size() < 4) {
            const TextOffsets text(item.inSource ? pair.source : pair.summary);
            words << SignOffDialog::tr("Not corrected: “%1”.")
                         .arg(toQString(text.slice(item.span)).simplified().left(80));
        }
    }
    return words;
}

/// What the reviewer should know, though it forbids nothing.
QStringList doubtsOf(const ReviewSession& session, const ApprovedText& letter) {
    const ReviewEditor& editor = *session.editor();
    QStringList doubts;
    if (const CheckStatus check = editor.result().checkStatus();
        !editor.settling() && (!check.checked || !check.alerts.empty())) {
        doubts << describeNotices(check);
    } else if (letter.text != editor.result().document.content.summary) {
        doubts << SignOffDialog::tr("The detector has not checked these corrections.");
    }
    if (const int open = session.openItems(); open > 0) {
        doubts << SignOffDialog::tr("Flags that you have not decided on are recorded as unsure: %1.").arg(open);
    }
    // A named threshold is a fair choice, but one above them all hides what the detector is surest of.
    if (const int hidden = session.hiddenFlags(); hidden > 0 && session.thresholdIsExtreme()) {
        doubts << SignOffDialog::tr("Flags that this setting hides: %1.").arg(hidden);
    }
    if (letter.status == ReviewStatus::Disputed) {
        doubts << SignOffDialog::tr("A colleague has decided otherwise, so a third reviewer will have to settle it.");
    }
    return doubts;
}

} // namespace

SignOffDialog::SignOffDialog(const ReviewSession& session, QWidget* parent)
    : QDialog(parent), message_(new QLineEdit),
      save_(new QCheckBox(tr("Then &save the letter, or the page for its author"))) {
    const ReviewEditor& editor = *session.editor();
    const ApprovedText letter = session.textAfterSignOff();
    const std::string& original = editor.reviews().versions().front().summary;
    const bool countersigns = editor.followed() != nullptr && editor.outgoingText().outcome == LetterOutcome::FitToSend;
    setWindowTitle(tr("Sign off %1").arg(toQString(editor.result().document.content.id)));

    QStringList obstacles;
    for (const Message& obstacle : session.obstaclesToSending()) {
        obstacles << translated(obstacle);
    }
    if (!obstacles.isEmpty()) {
        obstacles.prepend(tr("It is not fit to send yet."));
        obstacles << uncorrectedWords(session);
    } else if (const Message obstacle = editor.obstacleToCountersigning(); countersigns && !obstacle.empty()) {
        obstacles << translated(obstacle);
    }
    auto* stop = new Banner(alertTint);
    stop->setObjectName("obstacles");
    auto* doubts = new Banner(importTint);
    doubts->setObjectName("doubts");
    auto* text = new QTextBrowser;
    text->setAccessibleName(tr("The final text"));
    text->document()->setDocumentMargin(14);
    text->setHtml(markedChanges(original, letter.text, palette()));
    save_->setChecked(QSettings().value(saveKey).toBool());
    message_->setPlaceholderText(tr("Optional, for a letter that you return"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Message to the author"), message_);
    form->addRow(save_);

    auto* buttons = new QDialogButtonBox;
    QPushButton* back = buttons->addButton(tr("Back to the letter"), QDialogButtonBox::RejectRole);
    const auto offer = [&](const QString& title, std::optional<LetterOutcome> outcome) {
        QPushButton* button = buttons->addButton(title, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, [=, this] {
            outcome_ = outcome;
            QSettings().setValue(saveKey, wantsFile());
            accept();
        });
        return button;
    };
    QPushButton* giveBack = offer(tr("&Return to the author"), LetterOutcome::Returned);
    QPushButton* fit =
        countersigns ? offer(tr("&Countersign"), {}) : offer(tr("&Fit to send"), LetterOutcome::FitToSend);
    fit->setObjectName("fit");
    fit->setEnabled(obstacles.isEmpty());
    makePrimary(fit);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(letter.text == original
                                       ? tr("The final text is as it was written.")
                                       : tr("The final text. New words are underlined, and removed ones struck out.")));
    layout->addWidget(text, 1);
    layout->addWidget(stop);
    layout->addWidget(doubts);
    layout->addLayout(form);
    layout->addWidget(buttons);
    stop->present(obstacles.join(' '));
    doubts->present(doubtsOf(session, letter).join('\n'));
    // Enter must never send a letter that comes with a message for its author, nor return one by habit.
    const auto chooseDefault = [=, this] {
        const bool hasMessage = !message_->text().trimmed().isEmpty();
        if (hasMessage) {
            giveBack->setDefault(true);
        } else {
            (fit->isEnabled() ? fit : back)->setDefault(true);
        }
    };
    connect(message_, &QLineEdit::textChanged, this, chooseDefault);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    chooseDefault();
    text->setFocus();
    resizeInCharacters(this, {130, 42}, 0.9);
}

std::optional<SignOff> SignOffDialog::said() const {
    if (!outcome_) {
        return std::nullopt;
    }
    return SignOff{*outcome_, message_->text().trimmed().toStdString()};
}

bool SignOffDialog::wantsFile() const {
    return save_->isChecked();
}

} // namespace revprobe::ui
