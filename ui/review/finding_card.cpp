#include "ui/review/finding_card.h"

#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "core/workflow/review/items.h"
#include "ui/common/severity_text.h"
#include "ui/common/text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace revprobe::ui {
namespace {

QString titleOf(Verdict verdict) {
    return translated(Message(namingOf(verdict).title));
}

QString correctionOf(const Finding& finding) {
    if (!finding.correction) {
        return {};
    }
    const QString words = toQString(*finding.correction).simplified();
    if (finding.inSource) {
        return ", " + FindingCard::tr("line added: “%1”").arg(words);
    }
    return ", " + (words.isEmpty() ? FindingCard::tr("taken out") : FindingCard::tr("replaced by “%1”").arg(words));
}

} // namespace

FindingCard::FindingCard(ReviewSession& session, std::function<void(const std::function<void()>&)> change)
    : session_(session), change_(std::move(change)), heading_(headingLabel({})), reason_(plainLabel()),
      type_(new QComboBox), severity_(new QComboBox), comment_(new QLineEdit), correction_(new QLineEdit) {
    setFrameShape(QFrame::StyledPanel);
    heading_->setObjectName("findingHeading");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    reason_->setObjectName("reason");
    reason_->setWordWrap(true);
    reason_->setAlignment(Qt::AlignTop);
    // Room for the longest, so that the text above stays where it is.
    reason_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    type_->setObjectName("errorType");
    type_->setPlaceholderText(tr("None"));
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

    auto* layout = new QGridLayout(this);
    layout->addWidget(heading_, 0, 0, 1, 4);
    layout->addWidget(reason_, 1, 0, 1, 4);
    const auto addField = [&](const QString& name, QWidget* field, int row, int column, int columns) {
        field->setAccessibleName(name);
        QLabel* label = noteLabel(name);
        layout->addWidget(label, row, column);
        layout->addWidget(field, row, column + 1, 1, columns);
        return label;
    };
    addField(tr("Type (T)"), type_, 2, 0, 1);
    addField(tr("Comment (O)"), comment_, 2, 2, 1);
    addField(tr("Severity (1–3)"), severity_, 3, 0, 1);
    correctionName_ = addField(tr("Replace by (R)"), correction_, 3, 2, 1);
    layout->setColumnStretch(3, 1);

    connect(type_, &QComboBox::activated, this, [this] {
        change_([this, type = type_->currentData().toString().toStdString()] {
            session_.amend(ReviewAction::Type, [&](Finding& finding) { finding.type = type; });
        });
        emit finished();
    });
    connect(severity_, &QComboBox::activated, this, [this] {
        change_([this, severity = static_cast<Severity>(severity_->currentData().toInt())] {
            session_.amend(ReviewAction::Grade, [&](Finding& finding) { finding.severity = severity; });
        });
        emit finished();
    });
    connect(correction_, &QLineEdit::returnPressed, this, &FindingCard::finishCorrection);
    for (const QLineEdit* field : {comment_, correction_}) {
        connect(field, &QLineEdit::editingFinished, this, &FindingCard::flush);
        connect(field, &QLineEdit::returnPressed, this, &FindingCard::finished);
    }
    connect(&session, &ReviewSession::selectionChanged, this, &FindingCard::present);
    connect(&session, &ReviewSession::itemsChanged, this, &FindingCard::showHeading);
}

void FindingCard::chooseType() {
    type_->setFocus();
    type_->showPopup();
}

void FindingCard::writeComment() {
    comment_->setFocus();
}

void FindingCard::writeCorrection() {
    if (correction_->text().isEmpty() && (session_.current() == nullptr || !session_.current()->correction)) {
        const bool omitted = session_.selection().source.has_value();
        correction_->setText(omitted ? toQString(session_.suggestion().value_or("")) : selectedWords());
        // Enter then adds the line as it is offered.
        correction_->setModified(omitted);
    }
    correction_->setFocus();
    correction_->selectAll();
}

void FindingCard::save(QLineEdit* field, ReviewAction action, const std::function<void(Finding&)>& edit) {
    field->setModified(false);
    change_([=, this, place = presented_] {
        try {
            // The question for the reviewer's name may have come between.
            if (place == presented_) {
                session_.amend(action, edit);
            }
        } catch (const Error&) {
            field->setModified(true);
            throw;
        }
    });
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
    const bool typed = correction_->isModified();
    // It goes on as a decision does, or the next key would decide on these words again, and wipe the correction.
    correction_->setModified(false);
    change_([=, this, text = correction_->text(), place = presented_] {
        if (typed && place == presented_) {
            correction_->setText(text);
            correction_->setModified(true);
            flush();
        }
        if (session_.current() != nullptr && session_.current()->correction) {
            session_.goOn();
        }
    });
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
    if (editor == nullptr) {
        return {};
    }
    if (session_.selection().span.empty()) {
        return tr(
            "Read the summary against the note. To mark something, select it with the mouse, or with Shift and the "
            "arrow keys, and press M.");
    }
    if (editor->settling()) {
        QStringList said;
        for (const Finding& other : editor->othersOn(session_.selection())) {
            said << toQString(other.reviewer) + ": " +
                        (other.span.empty() ? tr("Not marked") : titleOf(other.verdict)) + correctionOf(other) +
                        (other.comment.empty() ? QString() : " (" + toQString(other.comment) + ")") + ".";
        }
        return said.join(' ');
    }
    if (const Finding* item = session_.current(); item == nullptr || item->flagged.empty()) {
        return item == nullptr ? tr("M marks these words as an error. B gives their edges to a span that they overlap.")
                               : tr("You marked these words yourself.");
    }
    const Finding& item = *session_.current();
    QString reason = item.inSource
                         ? translated(reasonForOmission(item))
                         : toQString(session_.explainer().reasonFor(item.flagged, translatePattern)).simplified();
    if (const auto suggestion = session_.suggestion(); suggestion && !item.correction) {
        reason += "\n" + (item.inSource ? tr("F adds the line “%1”") : tr("F puts “%1” in its place."))
                             .arg(toQString(*suggestion).simplified());
    }
    return reason;
}

void FindingCard::showHeading() {
    const Finding* item = session_.current();
    const QString words =
        "“" + fontMetrics().elidedText(selectedWords(), Qt::ElideMiddle, 30 * fontMetrics().averageCharWidth()) + "”";
    if (item != nullptr) {
        heading_->setText(tr("%1 of %2").arg(session_.currentIndex() + 1).arg(session_.items().size()) + "  ·  " +
                          severityText(*item->severity) + "  ·  " +
                          (item->inSource ? tr("Left out: %1").arg(words) : words) + "  ·  " + titleOf(item->verdict));
        severity_->setCurrentIndex(severity_->findData(static_cast<int>(*item->severity)));
    } else {
        severity_->setCurrentIndex(-1);
        heading_->setText(session_.selection().span.empty() ? tr("Nothing is selected") : words);
    }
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
    correction_->setPlaceholderText(shown.correction ? tr("Nothing: the words are taken out") : QString());
    for (QWidget* field : std::initializer_list<QWidget*>{type_, severity_, comment_, correction_}) {
        field->setEnabled(session_.editable() && !session_.selection().span.empty() &&
                          (!shown.inSource || field != type_));
    }
    correctionName_->setText(shown.inSource ? tr("Add a line (R)") : tr("Replace by (R)"));
    correction_->setAccessibleName(correctionName_->text());
}

} // namespace revprobe::ui
