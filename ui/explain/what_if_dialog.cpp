#include "ui/explain/what_if_dialog.h"

#include "core/text/offsets.h"
#include "ui/common/prompts.h"
#include "ui/common/table_view.h"
#include "ui/common/text.h"
#include "ui/reading/typed_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace revprobe::ui {
namespace {

QPlainTextEdit* editorOf(const char* name, const QString& title, const std::string& text) {
    auto* editor = new QPlainTextEdit(toQString(text));
    editor->setObjectName(name);
    editor->setAccessibleName(title);
    editor->setTabChangesFocus(true);
    return editor;
}

} // namespace

WhatIfDialog::WhatIfDialog(const Focus& focus, QWidget* parent)
    : QDialog(parent), open_(focus.open()), result_(focus.result()), selected_(focus.tokens()),
      source_(editorOf("whatIfSource", tr("Source"), result_->document.content.source)),
      summary_(editorOf("whatIfSummary", tr("Summary"), result_->document.content.summary)),
      verdict_(headingLabel(tr("Edit either text, and score it. The project's pair stays as it is."))),
      table_(new TableView) {
    setWindowTitle(tr("What if: %1").arg(toQString(result_->document.content.id)));
    verdict_->setObjectName("whatIfVerdict");
    verdict_->setWordWrap(true);
    table_->setAccessibleName(tr("Scores"));
    auto* columns = new QHBoxLayout;
    columns->addWidget(titledColumn(tr("Source"), noteLabel(), source_), 1);
    columns->addWidget(titledColumn(tr("Summary"), noteLabel(), summary_), 1);
    table_->setMinimumWidth(68 * fontMetrics().averageCharWidth());
    columns->addWidget(titledColumn(tr("Scores"), noteLabel(tr("a click on a heading sorts")), table_), 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* score = buttons->addButton(tr("Score (Ctrl+Enter)"), QDialogButtonBox::ActionRole);
    QPushButton* save = buttons->addButton(tr("Save as a twin…"), QDialogButtonBox::ActionRole);
    score->setShortcut({"Ctrl+Return"});
    save->setObjectName("saveTwin");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(verdict_);
    layout->addWidget(buttons);
    score->setDefault(true);
    resizeInCharacters(this, {190, 44});
    connect(score, &QPushButton::clicked, this, &WhatIfDialog::run);
    connect(save, &QPushButton::clicked, this, &WhatIfDialog::askAndSaveTwin);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&background_, &Background::told, verdict_, &QLabel::setText);
    for (const QPlainTextEdit* editor : {source_, summary_}) {
        connect(editor, &QPlainTextEdit::textChanged, this, [this] {
            background_.drop();
            table_->setEnabled(false);
            verdict_->setText(tr("Edited, and not scored yet."));
        });
    }
}

Document WhatIfDialog::edited() const {
    const Document& pair = result_->document.content;
    return {.source = typedText(*source_->document(), pair.source),
            .summary = typedText(*summary_->document(), pair.summary)};
}

void WhatIfDialog::run() {
    verdict_->setText(tr("Working…"));
    background_.run([this, file = open_.project().file(), texts = edited(), known = before_](const Job& job) {
        return open_.engine().use(job, [&](Engine& engine) -> Worker::Sequel {
            const Rescorer rescorer(engine, Project::open(file), *result_, job);
            const Document& pair = result_->document.content;
            return [this, before = known ? *known : rescorer.score(pair.source, pair.summary, job),
                    after = rescorer.score(texts.source, texts.summary, job)] {
                before_ = before;
                present(after);
            };
        });
    });
}

void WhatIfDialog::present(const ScoredPair& after) {
    const Phrasing say = phrasing();
    Table table{.header = {say("Token"), say("Text"), say("Before"), say("After"), say("Change")}};
    const std::vector<int> matches = matchTokens(*before_, after);
    int shownRow = 0;
    float was = 0;
    float is = -1;
    for (int token = 0; token < matches.size(); ++token) {
        const float score = after.scores[token];
        std::vector<Table::Cell> row{
            {std::to_string(token)}, {tokenText(after, token).toStdString()}, {say("new")}, {{}, {score}}, {}};
        if (const int old = matches[token]; old >= 0) {
            row[2] = {{}, {before_->scores[old]}};
            row[4] = {{}, {score - before_->scores[old]}};
            if (std::ranges::binary_search(selected_, old)) {
                shownRow = token;
                was = std::max(was, before_->scores[old]);
                is = std::max(is, score);
            }
        }
        table.rows.push_back(std::move(row));
    }
    table_->setEnabled(true);
    table_->present(std::move(table));
    table_->selectRow(shownRow);
    table_->scrollTo(table_->currentIndex(), QAbstractItemView::PositionAtCenter);
    QString verdict = tr("The detector's flags, without conflicts: %1 before, %2 after. The threshold is %3.")
                          .arg(before_->detectorFlags(open_.threshold()).size())
                          .arg(after.detectorFlags(open_.threshold()).size())
                          .arg(decimal(open_.threshold()));
    if (is >= 0) {
        const Span span{result_->tokens[selected_.front()].span.start, result_->tokens[selected_.back()].span.end};
        verdict.prepend(
            tr("“%1”: %2 before, %3 after.")
                .arg(toQString(TextOffsets(result_->document.content.summary).slice(span)).simplified().left(60),
                     decimal(was), decimal(is)) +
            "   ");
    }
    verdict_->setText(verdict);
}

void WhatIfDialog::askAndSaveTwin() {
    const Document& pair = result_->document.content;
    const Document twin = edited();
    const std::vector<Label> labels = carriedLabels(pair, twin.summary);
    QLabel* question = plainLabel(
        pair.labels
            ? tr("Tick the labelled words that are still unsupported. All other words of the twin count as supported.")
            : tr("The pair has no labels, and nor will its twin."));
    QWidgetList rows{question};
    QList<QCheckBox*> boxes;
    for (const Label& label : labels) {
        rows << boxes.emplace_back(new QCheckBox(
            toQString(TextOffsets(twin.summary).slice(label.span)).simplified().left(80).replace('&', "&&")));
        boxes.last()->setChecked(true);
    }
    openForm(this, tr("Save as a twin"), rows, tr("Save"), [=, this, saved = twin]() mutable {
        if (result_->document.content.labels) {
            saved.labels.emplace();
        }
        for (qsizetype index = 0; index < boxes.size(); ++index) {
            if (boxes[index]->isChecked()) {
                saved.labels->push_back(labels[index]);
            }
        }
        const QString id = toQString(saveTwin(open_.project(), result_->document.key, saved));
        accept();
        emit twinSaved(id);
    });
}

} // namespace revprobe::ui
