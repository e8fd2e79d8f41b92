#include "ui/review/review_dialogs.h"

#include "core/document/error_types.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/merge.h"
#include "core/workflow/training/learn.h"
#include "ui/common/html.h"
#include "ui/common/page_dialog.h"
#include "ui/common/prompts.h"
#include "ui/common/review_state.h"
#include "ui/review/finding_look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace revprobe::ui {
namespace {

QString tr(const char* text) {
    return PageDialog::tr(text);
}

QString figure(std::optional<double> value) {
    return value ? decimal(*value) : "–";
}

QString describe(const HistoryLine& line) {
    const ReviewEvent& event = line.event;
    if (event.tick) {
        return event.removed ? tr("Not ticked") : tr("Ticked");
    }
    if (event.action == ReviewAction::Countersign) {
        return {};
    }
    if (line.ofText) {
        return line.newWords.empty() ? tr("Taken out") : escaped(line.newWords);
    }
    if (!event.finding) {
        return (escaped(titleOfState(event.status, event.outcome)) + "\n" + escaped(event.message) + "\n" +
                escaped(event.detail))
            .split('\n', Qt::SkipEmptyParts)
            .join("<br>");
    }
    const Finding& finding = *event.finding;
    QStringList parts{escaped(Message(namingOf(finding.verdict).title)),
                      finding.type.empty() || finding.verdict == Verdict::Dismissed
                          ? ""
                          : escaped(finding.inSource ? titleOfOmission(finding.type) : titleOfErrorType(finding.type)),
                      event.action == ReviewAction::Grade && finding.severity ? escaped(titleOf(*finding.severity))
                                                                              : "",
                      describeCorrection(finding).toHtmlEscaped(), escaped(finding.comment)};
    parts.removeAll("");
    return event.removed ? tr("Taken back") : parts.join("; ");
}

} // namespace

void showKeyList(QWidget* parent, const QList<std::pair<QString, QString>>& keys) {
    QList<QStringList> rows;
    const qsizetype half = (keys.size() + 1) / 2;
    for (qsizetype row = 0; row < half; ++row) {
        QStringList& cells = rows.emplace_back();
        for (const auto& [key, action] : {keys[row], keys.value(row + half)}) {
            cells << "<b>" + key.toHtmlEscaped() + "</b>" << action.toHtmlEscaped();
        }
    }
    showPage(parent, tr("Keys"), htmlTable({}, rows));
}

void showHistoryOf(QWidget* parent, const QString& id, const std::vector<HistoryLine>& lines,
                   const std::function<void()>& onExport) {
    QList<QStringList> rows;
    for (const HistoryLine& line : lines) {
        if (line.carried) {
            continue;
        }
        rows.prepend({localTime(line.event.time), signerText(line.event.reviewer, line.event.account),
                      line.version == 1 ? tr("Original") : tr("Correction %1").arg(line.version - 1),
                      escaped(Message(namingOf(line.event.action).title)), escaped(line.words), describe(line)});
    }
    auto* dialog = new PageDialog(parent, tr("History of %1").arg(id));
    dialog->addPage(
        rows.isEmpty()
            ? paragraph(tr("Nobody has decided anything on this summary yet."))
            : paragraph(tr("The newest first. Lines are only ever added: an undo is a line of its own.")) +
                  htmlTable({tr("Time"), tr("Reviewer"), tr("Version"), tr("Action"), tr("Words"), tr("Afterwards")},
                            rows, {16, 11, 13, 13, 19, 28}));
    dialog->present({150, 34}, tr("Close"), tr("Export the whole project's…"), onExport)->setDefault(false);
}

void showOverview(QWidget* parent, const ReviewOverview& overview) {
    QList<QStringList> reviewers;
    for (const auto& [name, count] : overview.signedOffBy) {
        reviewers.append({escaped(name), QString::number(count)});
    }
    const ReviewerAgreement& agreement = overview.agreement;
    QString html = reviewers.isEmpty() ? QString() : htmlTable({tr("Reviewer"), tr("Signed off")}, reviewers, {75, 25});
    if (agreement.documents() == 0) {
        html += paragraph(tr("No summary is signed off by two reviewers yet. Give a colleague a copy of the project "
                             "file, and merge it when they are done."));
    } else {
        html += "<br>" +
                htmlTable({tr("Agreement on which words are unsupported"), {}},
                          {{tr("Summaries signed off by two or more"), QString::number(agreement.documents())},
                           {tr("Word F1"), figure(agreement.wordF1())},
                           {tr("Krippendorff's alpha"), figure(agreement.alpha())},
                           {tr("Omissions decided alike"),
                            tr("%1 of %2").arg(agreement.omissionsAgreed()).arg(agreement.omissions())},
                           {tr("Summaries to settle"), QString::number(overview.disputed)},
                           {tr("Summaries settled"), QString::number(overview.settled)}},
                          {75, 25}) +
                paragraph(tr("Words left unsure do not count. To settle, a third reviewer gives their name and filters "
                             "the queue by “To settle”."));
    }
    auto* dialog = new PageDialog(parent, tr("Agreement between reviewers"));
    dialog->addPage(html);
    dialog->present({85, 27}, tr("Close"));
}

void askWhichDetector(QWidget* parent, const Retraining& retraining, const std::function<void()>& onNewOne) {
    QList<QStringList> rows;
    const auto addRow = [&](const QString& title, const std::function<QString(const Assessment&)>& cell) {
        rows.append({title, retraining.before ? cell(*retraining.before) : "–", cell(retraining.after)});
    };
    const auto counted = [](const Share& share) { return tr("%1 of %2").arg(share.part).arg(share.whole); };
    const auto balanced = [](const Assessment& each) { return *each.at(thresholdKinds[balancedThreshold].key); };
    addRow(tr("Errors found, at the balanced threshold"),
           [&](const Assessment& each) { return counted(balanced(each).errorsFound); });
    addRow(tr("Flags that were right, at that threshold"),
           [&](const Assessment& each) { return counted(balanced(each).flagsRight); });
    addRow(tr("Errors found with three flags a summary"),
           [&](const Assessment& each) { return counted(each.foundWithin[1]); });
    addRow(tr("Ranking quality (AUPRC; 1 is perfect)"),
           [](const Assessment& each) { return figure(each.tokens.auprc.value); });
    auto* dialog = new PageDialog(parent, tr("Learn from reviews"));
    dialog->addPage(
        paragraph(tr("Results on %1 signed-off summaries. Each was scored by a model that did not train on it.")
                      .arg(retraining.after.tokens.documents)) +
        htmlTable({{}, tr("In use"), tr("New")}, rows, {60, 20, 20}) +
        paragraph(tr("Take small differences as chance. Errors that the detector in use flagged were the "
                     "likeliest to be noticed, which favours it; the new one's threshold was chosen on these "
                     "summaries, which favours that. Your decisions stay as they are either way.")));
    dialog->present({95, 23}, tr("Keep the one in use"), tr("Use the new one"), onNewOne);
}

void askForReport(QWidget* parent, ReportOptions options, std::optional<Key> current, const std::vector<Key>& selected,
                  const std::function<void(const ReportOptions&)>& onChosen) {
    auto* kind = new QComboBox;
    kind->addItems({tr("Clinical: findings and decisions"), tr("Research: scores, metrics and plots")});
    kind->setCurrentIndex(options.research ? 1 : 0);
    auto* scope = new QComboBox;
    std::vector<std::vector<Key>> scopes;
    if (selected.size() > 1) {
        scope->addItem(tr("The %1 selected summaries").arg(selected.size()));
        scopes.push_back(selected);
    }
    if (current) {
        scope->addItem(tr("This summary"));
        scopes.push_back({*current});
    }
    scope->addItem(tr("The whole project"));
    scopes.emplace_back();
    auto* format = new QComboBox;
    format->setObjectName("reportFormat");
    format->addItem(tr("PDF"), "pdf");
    format->addItem(tr("HTML"), "html");
    format->addItem(tr("CSV: the findings alone"), "findings");
    auto* source = new QCheckBox(tr("Include the source notes"));

    auto* dialog = new PageDialog(parent, tr("Make a report"));
    auto* form = new QFormLayout;
    form->setSpacing(10);
    form->addRow(tr("Report"), kind);
    form->addRow(tr("Of"), scope);
    form->addRow(tr("As"), format);
    form->addRow(QString(), source);
    dialog->body->addLayout(form);
    dialog->present({60, 0}, tr("Cancel"), tr("Save…"), [=]() mutable {
        options.research = kind->currentIndex() == 1;
        options.withSource = source->isChecked();
        options.exporting.format = format->currentData().toString().toStdString();
        options.exporting.documents = scopes.at(scope->currentIndex());
        onChosen(options);
    });
}

} // namespace revprobe::ui
