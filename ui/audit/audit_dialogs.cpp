#include "ui/audit/audit_dialogs.h"

#include "ui/common/prompts.h"
#include "ui/common/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace revprobe::ui {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

QLabel* explanation(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setMinimumWidth(70 * label->fontMetrics().averageCharWidth());
    return label;
}

QWidget* formOf(std::initializer_list<std::pair<QString, QWidget*>> rows) {
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins(0, 0, 0, 0);
    for (const auto& [name, field] : rows) {
        layout->addRow(name, field);
    }
    return form;
}

} // namespace

void askForSample(QWidget* parent, std::vector<AuditLetter> letters,
                  const std::function<void(const SampleDesign&)>& onChosen) {
    const int drawable = countDrawable(letters);
    auto* precision = new QDoubleSpinBox;
    precision->setObjectName("precision");
    precision->setPrefix("± ");
    precision->setRange(0.01, 20);
    precision->setSingleStep(0.05);
    auto* size = new QSpinBox;
    size->setObjectName("sampleSize");
    size->setRange(std::min(2, drawable), drawable);
    auto* method = new QComboBox;
    method->addItems({tr("At random"), tr("More often where errors are expected")});
    QLabel* advice = noteLabel();
    QObject::connect(precision, &QDoubleSpinBox::valueChanged, size, [=, letters = std::move(letters)](double wanted) {
        size->setValue(lettersNeeded(letters, wanted));
        advice->setText(tr("That precision takes about %1 of the %2 letters.").arg(size->value()).arg(drawable));
    });
    precision->setValue(0.5);
    openForm(
        parent, tr("Draw a sample"),
        {explanation(tr("Sign off every letter that is drawn, and the audit estimates the rate of all letters from "
                        "them. Both ways of drawing are fair; the second puts more errors before you.")),
         formOf({{tr("Wanted precision, in errors a letter"), precision},
                 {tr("Letters to review"), size},
                 {tr("Draw"), method}}),
         advice},
        tr("Draw"),
        [=] { onChosen({size->value(), method->currentIndex() == 1, QRandomGenerator::system()->generate64()}); });
}

void askForRetention(QWidget* parent, const Project& project, const std::function<void(const Retention&)>& onChosen) {
    const Retention now = project.audit().retention();
    auto* limited = new QCheckBox(tr("Delete each pair some time after its import"));
    limited->setChecked(now.days > 0);
    auto* days = new QSpinBox;
    days->setRange(1, Retention::mostDays);
    days->setValue(now.days > 0 ? now.days : 90);
    QStringList names;
    std::ranges::transform(now.keptKeys, std::back_inserter(names), toQString);
    auto* keys = new QLineEdit(names.join(", "));
    QWidget* form = formOf({{tr("Days"), days}, {tr("Keys that stay"), keys}});
    form->setEnabled(limited->isChecked());
    QObject::connect(limited, &QCheckBox::toggled, form, &QWidget::setEnabled);
    const auto choose = [=, &project] {
        Retention wanted{limited->isChecked() ? days->value() : 0, {}};
        for (const QString& name : keys->text().split(',', Qt::SkipEmptyParts)) {
            wanted.keptKeys.insert(name.trimmed().toCaseFolded().toStdString());
        }
        if (const auto due = wanted.days > 0 ? project.audit().olderThan(wanted.days).size() : 0; due > 0) {
            confirm(
                parent, tr("Pairs that are deleted at once: %1.").arg(due), tr("This cannot be undone."), tr("Delete"),
                [=] { onChosen(wanted); }, true);
        } else {
            onChosen(wanted);
        }
    };
    openForm(
        parent, tr("How long pairs are kept"),
        {limited, form,
         explanation(tr("When the project is opened, older pairs go for good with their reviews, signed off or not. "
                        "The audit keeps each one's counts and month, and the keys above. Keep no key that names a "
                        "patient."))},
        tr("Save"), choose);
}

} // namespace revprobe::ui
