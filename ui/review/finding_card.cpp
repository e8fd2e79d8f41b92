#include "ui/review/finding_card.h"

#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "core/workflow/review/items.h"
#include "ui/common/prompts.h"
#include "ui/common/severity_text.h"
#include "ui/review/finding_look.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace revprobe::ui {

FindingCard::FindingCard(ReviewSession& session)
    : session_(session), heading_(noteLabel()), words_(headingLabel({})), reason_(plainLabel()), type_(new QComboBox),
      severity_(new QComboBox), decisions_(new QGridLayout), choices_(new QHBoxLayout), comment_(new QLineEdit),
      correction_(new QLineEdit) {
    setObjectName("findingCard");
    setBackgroundRole(QPalette::Base);
    heading_->setObjectName("findingHeading");
    reason_->setObjectName("reason");
    type_->setObjectName("errorType");
    type_->setPlaceholderText(tr("Type (T)"));
    type_->setMaxVisibleItems(errorTypes.size());
    for (const ErrorType& type : errorTypes) {
        // One word each, so that its first letters choose it.
        QString word = translated(Message(type.word));
        word[0] = word[0].toUpper();
        type_->addItem(word, toQString(type.key));
        type_->setItemData(type_->count() - 1, translated(Message(type.title)), Qt::ToolTipRole);
    }
    severity_->setObjectName("severity");
    for (const Severity severity : allSeverities) {
        severity_->addItem(severityText(severity), static_cast<int>(severity));
    }
    comment_->setObjectName("comment");
    correction_->setObjectName("correction");

    type_->setAccessibleName(tr("Type (T)"));
    severity_->setAccessibleName(tr("Severity (1–3)"));
    comment_->setAccessibleName(tr("Comment (O)"));
    comment_->setPlaceholderText(tr("Comment (O)"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->setSpacing(5);
    for (QLabel* label : {heading_, words_, reason_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        layout->addWidget(label);
    }
    layout->addWidget(correction_);
    layout->addWidget(comment_);
    decisions_->setSpacing(4);
    layout->addLayout(decisions_);
    choices_->setSpacing(4);
    for (QComboBox* box : {severity_, type_}) {
        box->setToolTip(box->accessibleName());
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(4);
        choices_->addWidget(box, 1);
    }
    layout->addLayout(choices_);

    connect(type_, &QComboBox::activated, this, [this] {
        attempt(this, [this, type = type_->currentData().toString().toStdString()] {
            session_.amend(ReviewAction::Type, [&](Finding& finding) { finding.type = type; });
        });
        emit finished();
    });
    connect(severity_, &QComboBox::activated, this, [this] {
        attempt(this, [this, severity = static_cast<Severity>(severity_->currentData().toInt())] {
            session_.amend(ReviewAction::Grade, [&](Finding& finding) { finding.severity = severity; });
        });
        emit finished();
    });
    connect(correction_, &QLineEdit::returnPressed, this, &FindingCard::finishCorrection);
    connect(this, &FindingCard::finished, this, &FindingCard::showFields, Qt::QueuedConnection);
    for (const QLineEdit* field : {comment_, correction_}) {
        connect(field, &QLineEdit::editingFinished, this, &FindingCard::flush);
        connect(field, &QLineEdit::returnPressed, this, &FindingCard::finished);
    }
    connect(&session, &ReviewSession::selectionChanged, this, &FindingCard::present);
    connect(&session, &ReviewSession::itemsChanged, this, &FindingCard::showHeading);
}

void FindingCard::setDecisions(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = buttons_.emplace_back(new QToolButton(this));
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setMinimumHeight(fontMetrics().height() + 10);
    }
}

void FindingCard::showDecisions() {
    int widest = 0;
    for (QToolButton* button : std::as_const(buttons_)) {
        decisions_->removeWidget(button);
        widest = std::max(widest, button->sizeHint().width());
    }
    const int columns = room_ >= 2 * widest + 2 * fontMetrics().height() ? 2 : 1;
    decisions_->setColumnStretch(0, 1);
    decisions_->setColumnStretch(1, columns - 1);
    choices_->setDirection(columns == 2 ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (int place = 0; QToolButton* button : std::as_const(buttons_)) {
        button->setVisible(button->defaultAction()->isEnabled());
        if (button->defaultAction()->isEnabled()) {
            decisions_->addWidget(button, place / columns, place % columns);
            ++place;
        }
    }
    emit resized();
}

void FindingCard::fitInto(int width) {
    room_ = width;
    showDecisions();
}

void FindingCard::openField(QLineEdit* field) {
    field->show();
    emit resized();
    field->setFocus();
}

void FindingCard::showFields() {
    const bool takenOut = session_.current() != nullptr && session_.current()->correction;
    for (QLineEdit* field : {comment_, correction_}) {
        field->setVisible(field == window()->focusWidget() || !field->text().isEmpty() ||
                          (field == correction_ && takenOut));
    }
    emit resized();
}

void FindingCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Finding* item = session_.current();
    painter.setPen(
        QPen(item != nullptr ? FindingLook::of(*item, palette()).ink : palette().color(QPalette::Link), 1.5));
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
}

void FindingCard::chooseType() {
    type_->setFocus();
    type_->showPopup();
}

void FindingCard::writeComment() {
    openField(comment_);
}

void FindingCard::writeCorrection() {
    if (correction_->text().isEmpty() && (session_.current() == nullptr || !session_.current()->correction)) {
        const bool omitted = session_.selection().source.has_value();
        correction_->setText(omitted ? toQString(session_.suggestion().value_or("")) : selectedWords());
        // Enter then adds the line as it is offered.
        correction_->setModified(omitted);
    }
    openField(correction_);
    correction_->selectAll();
}

void FindingCard::save(QLineEdit* field, ReviewAction action, const std::function<void(Finding&)>& edit) {
    field->setModified(false);
    try {
        session_.amend(action, edit);
    } catch (const std::exception& error) {
        field->setModified(true);
        showError(this, describeFailure(error));
    }
}

void FindingCard::flush() {
    if (comment_->isModified()) {
        save(comment_, ReviewAction::Comment,
             [text = comment_->text().trimmed().toStdString()](Finding& finding) { finding.comment = text; });
    }
    if (correction_->isModified()) {
        const QString text = correction_->text().trimmed();
        save(correction_, ReviewAction::Correct,
             [typed = (session_.selection().source ? text.isEmpty() : text == selectedWords())
                          ? std::nullopt
                          : std::optional(text.toStdString())](Finding& finding) {
                 finding.correction = typed;
                 if (typed && (finding.verdict == Verdict::Open || finding.verdict == Verdict::Dismissed)) {
                     finding.verdict = Verdict::Confirmed;
                 }
             });
    }
}

void FindingCard::finishCorrection() {
    flush();
    // It goes on as a decision does, or the next key would decide on these words again, and wipe the correction.
    if (!correction_->isModified() && session_.current() != nullptr && session_.current()->correction) {
        session_.goOn();
    }
}

void FindingCard::leave() {
    flush();
    if (isAncestorOf(window()->focusWidget())) {
        emit finished();
    }
}

void FindingCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        comment_->setModified(false);
        correction_->setModified(false);
        present();
        emit finished();
    } else {
        QFrame::keyPressEvent(event);
    }
}

QString FindingCard::selectedWords() const {
    const ReviewEditor* editor = session_.editor();
    if (editor == nullptr) {
        return {};
    }
    const Document& pair = editor->result().document.content;
    const Anchor selection = session_.selection();
    return toQString(TextOffsets(selection.source ? pair.source : pair.summary).slice(selection.span)).simplified();
}

QString FindingCard::explanation() const {
    const ReviewEditor* editor = session_.editor();
    if (editor == nullptr || session_.selection().span.empty()) {
        return {};
    }
    if (editor->settling()) {
        QStringList said;
        for (const Finding& other : editor->othersOn(session_.selection())) {
            said << toQString(other.reviewer) + ": " +
                        (other.span.empty() ? tr("Not marked") : verdictText(other.verdict)) +
                        (other.correction ? ", " + describeCorrection(other) : QString()) +
                        (other.comment.empty() ? QString() : " (" + toQString(other.comment) + ")") + ".";
        }
        return said.join(' ');
    }
    if (const Finding* item = session_.current(); item == nullptr || item->flagged.empty()) {
        return item == nullptr
                   ? tr("M marks these words as an error. B gives their edges to a finding that they overlap.")
                   : tr("Marked by the reviewer.");
    }
    const Finding& item = *session_.current();
    QString reason = item.inSource
                         ? translated(reasonForOmission(item))
                         : toQString(session_.explainer().reasonFor(item.flagged, translatePattern)).simplified();
    if (!editor->result().checked() && !item.reason.empty()) {
        reason = toQString(item.reason).simplified();
    }
    if (const auto suggestion = session_.suggestion(); suggestion && !item.correction) {
        reason += "\n" + (item.inSource ? tr("F adds the line “%1”") : tr("F puts “%1” in its place."))
                             .arg(toQString(*suggestion).simplified());
    }
    return reason;
}

void FindingCard::showHeading() {
    const Finding* item = session_.current();
    const QString words =
        "“" + fontMetrics().elidedText(selectedWords(), Qt::ElideMiddle, 80 * fontMetrics().averageCharWidth()) + "”";
    words_->setText(item != nullptr && item->inSource ? tr("Left out: %1").arg(words) : words);
    severity_->setCurrentIndex(item != nullptr ? severity_->findData(static_cast<int>(*item->severity)) : -1);
    severity_->setVisible(item != nullptr);
    heading_->setVisible(item != nullptr);
    if (item != nullptr) {
        QStringList parts{tr("%1 of %2").arg(session_.currentIndex() + 1).arg(session_.items().size()),
                          verdictText(item->verdict)};
        if (session_.editor()->followed() != nullptr && !item->reviewer.empty()) {
            parts << toQString(item->reviewer);
        }
        heading_->setText(parts.join("  ·  "));
    }
    update();
}

void FindingCard::present() {
    showHeading();
    try {
        reason_->setText(explanation());
    } catch (const Error& error) {
        reason_->setText(translated(error.message()));
    }
    const Finding shown = session_.current() != nullptr ? *session_.current() : Finding();
    type_->setCurrentIndex(type_->findData(toQString(shown.type)));
    // The project may be shown afresh, after a task, while the user types.
    const std::pair place(session_.editor() != nullptr ? session_.editor()->result().document.version : 0,
                          session_.selection());
    const bool samePlace = std::exchange(presented_, place) == place;
    for (const auto& [field, text] :
         {std::pair(comment_, shown.comment), {correction_, shown.correction.value_or("")}}) {
        if (!samePlace || !field->isModified()) {
            field->setText(toQString(text));
        }
    }
    correction_->setAccessibleName(shown.inSource ? tr("Add a line (R)") : tr("Replace by (R)"));
    correction_->setToolTip(correction_->accessibleName());
    correction_->setPlaceholderText(shown.correction ? describeCorrection(shown) : correction_->accessibleName());
    for (QWidget* field : std::initializer_list<QWidget*>{type_, severity_, comment_, correction_}) {
        field->setEnabled(session_.editable() && !session_.selection().span.empty());
    }
    type_->setVisible(!shown.inSource);
    showFields();
}

} // namespace revprobe::ui
