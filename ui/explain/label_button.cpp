#include "ui/explain/label_button.h"

#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "ui/common/html.h"
#include "ui/common/page_dialog.h"
#include "ui/common/prompts.h"
#include "ui/settings/reviewer.h"

#include <QMenu>

namespace revprobe::ui {

LabelButton::LabelButton(const Focus& focus, OpenProject& open) : QPushButton(tr("Label")), focus_(focus), open_(open) {
    setObjectName("label");
    auto* choices = new QMenu(this);
    const auto add = [&](const QString& title, const std::function<void()>& run) {
        return choices->addAction(title, this, [this, run] { attempt(this, run); });
    };
    QList<QAction*> types;
    for (const ErrorType& type : errorTypes) {
        types << add(translated(Message(type.title)), [this, key = std::string(type.key)] { askAndSet(key); });
        types.last()->setObjectName("label-" + toQString(type.key));
    }
    choices->addSeparator();
    QAction* remove = add(tr("Remove the label"), [this] { askAndSet({}); });
    remove->setObjectName("removeLabel");
    add(tr("History of the labels…"), [this] { showHistory(); });
    setMenu(choices);
    connect(&focus, &Focus::changed, this, [=, this] {
        setEnabled(focus_.result() != nullptr);
        const bool hasTarget = !target().empty();
        for (QAction* action : types) {
            action->setEnabled(hasTarget);
        }
        remove->setEnabled(selectedLabel() != nullptr);
    });
}

const Label* LabelButton::selectedLabel() const {
    if (!focus_.result() || !focus_.result()->document.content.labels) {
        return nullptr;
    }
    const std::vector<Label>& labels = *focus_.result()->document.content.labels;
    const auto found = std::ranges::find_if(
        labels, [selected = focus_.selectedSpan()](const Label& label) { return label.span.overlaps(selected); });
    return found == labels.end() ? nullptr : &*found;
}

Span LabelButton::target() const {
    const Label* label = selectedLabel();
    return label != nullptr ? label->span : focus_.selectedSpan();
}

void LabelButton::askAndSet(const std::optional<std::string>& type) {
    const StoredDocument document = focus_.result()->document;
    if (focus_.result()->reviewed || open_.project().reviews().load(document.key).original() != document.version) {
        throw Error("This summary has been reviewed, and its labels follow the review. Change them in Review.");
    }
    const auto set = [=, this, span = target()] {
        open_.project().labels().change(document.version, {.name = reviewerName().toStdString(),
                                                           .account = accountName().toStdString(),
                                                           .span = span,
                                                           .after = type});
        open_.updateRow(DocumentRow::load(open_.project(), document.key, open_.scorer()));
    };
    if (document.content.labels) {
        set();
    } else {
        confirm(this, tr("Give this summary its first label?"),
                tr("From then on, its other words count as supported in training and in metrics."), tr("Label"), set);
    }
}

void LabelButton::showHistory() {
    const StoredDocument& document = focus_.result()->document;
    const TextOffsets summary(document.content.summary);
    const auto typeText = [](const std::optional<std::string>& type) {
        return type ? escaped(titleOfErrorType(*type)) : "–";
    };
    QList<QStringList> rows;
    for (const LabelEvent& event : open_.project().labels().historyOf(document.version)) {
        rows.prepend({localTime(event.time), signerText(event.name, event.account), escaped(summary.slice(event.span)),
                      typeText(event.before), typeText(event.after)});
    }
    showPage(this, tr("History of %1").arg(toQString(document.content.id)),
             rows.isEmpty() ? paragraph(tr("Its labels are as they were imported."))
                            : htmlTable({tr("Time"), tr("Name"), tr("Words"), tr("Before"), tr("Afterwards")}, rows));
}

} // namespace revprobe::ui
