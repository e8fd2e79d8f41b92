#include "ui/experiments/results_panel.h"

#include "ui/common/prompts.h"
#include "ui/common/table_view.h"
#include "ui/common/text.h"
#include "ui/experiments/paper_figures.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace revprobe::ui {
namespace {

/// "table-1-sampled" as "Table 1 (sampled)".
QString titleOfFile(QString name) {
    name.replace(QRegularExpression(R"((\d)-(\w+)$)"), R"(\1 (\2))").replace('-', ' ');
    for (const auto& [word, title] : {std::pair{"table", ResultsPanel::tr("Table")},
                                      {"figure", ResultsPanel::tr("Figure")},
                                      {"seeds", ResultsPanel::tr("Seeds")},
                                      {"claims", ResultsPanel::tr("Claims")},
                                      {"ablations", ResultsPanel::tr("Ablations")},
                                      {"learning curve", ResultsPanel::tr("Learning curve")},
                                      {"transfer", ResultsPanel::tr("Transfer")},
                                      {"runs", ResultsPanel::tr("Runs")}}) {
        if (name.startsWith(word)) {
            return title + name.sliced(std::ssize(std::string_view(word)))
                               .replace("sampled", ResultsPanel::tr("sampled"))
                               .replace("paired", ResultsPanel::tr("paired"));
        }
    }
    return name;
}

} // namespace

ResultsPanel::ResultsPanel() : page_(new QComboBox), caption_(noteLabel()), plot_(new Plot), table_(new TableView) {
    page_->setObjectName("resultsPage");
    page_->setAccessibleName(tr("Table or figure"));
    page_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    plot_->setObjectName("figure");
    plot_->setAccessibleName(tr("Figure"));
    table_->setAccessibleName(tr("Table"));
    caption_->setWordWrap(true);
    auto* saveAll = new QPushButton(tr("Save all to a folder…"));
    auto* shown = new QWidget;
    auto* layout = new QVBoxLayout(shown);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(caption_);
    layout->addWidget(table_, 1);
    layout->addWidget(plot_, 1);
    setContent({page_, plainLabel(), saveAll}, {shown});
    connect(page_, &QComboBox::currentIndexChanged, this, &LazyPanel::invalidate);
    connect(saveAll, &QPushButton::clicked, this, &ResultsPanel::askAndSave);
    connect(plot_, &Plot::clicked, this, [this](const QVariantList& row) { emit runChosen(row.first().toLongLong()); });
    connect(&background_, &Background::told, this, [this](const QString& text) {
        status_ = text;
        invalidate();
    });
}

void ResultsPanel::present(std::shared_ptr<const Experiment> experiment) {
    experiment_ = std::move(experiment);
    tables_.clear();
    status_ = tr("Choose what to run on the left, or open an experiment's file, and press Run.");
    background_.drop();
    invalidate();
    if (!experiment_ || experiment_->runs.empty()) {
        return;
    }
    background_.run([this, experiment = experiment_](const Job&) {
        return [this, tables = tablesOf(*experiment, phrasing()), figures = figuresOf(*experiment)] {
            tables_ = tables;
            figures_ = figures;
            const QSignalBlocker quiet(page_);
            const QString chosen = page_->currentText();
            page_->clear();
            std::ranges::for_each(figures, [this](const Chart& chart) { page_->addItem(titleOfFile(chart.name)); });
            for (const Table& table : tables) {
                const QString title = titleOfFile(toQString(table.name));
                page_->addItem(page_->findText(title) < 0 ? title : title + " (" + tr("Table") + ")");
            }
            page_->setCurrentText(chosen);
            invalidate();
        };
    });
}

QString ResultsPanel::fill() {
    if (tables_.empty()) {
        return status_;
    }
    const bool isFigure = page_->currentIndex() < figures_.size();
    plot_->setVisible(isFigure);
    table_->setVisible(!isFigure);
    caption_->setVisible(!isFigure);
    if (isFigure) {
        plot_->present(figures_[page_->currentIndex()]);
    } else {
        const Table& table = tables_[page_->currentIndex() - figures_.size()];
        caption_->setText(toQString(table.caption));
        table_->present(table);
    }
    return {};
}

void ResultsPanel::askAndSave() {
    chooseFiles(this, tr("Save the tables and figures"), {}, QFileDialog::Directory,
                [this, experiment = experiment_](const QStringList& folders) { save(experiment, folders.first()); });
}

void ResultsPanel::save(const std::shared_ptr<const Experiment>& experiment, const QString& folder) {
    saving_.run([=, this](const Job&) {
        // Made again in English, so that scripts can read them.
        return [=, this, tables = tablesOf(*experiment)] {
            attempt(this, [&] {
                writeTables(tables, toPath(folder));
                writeFigures(*experiment, toPath(folder));
                emit saved(folder);
            });
        };
    });
}

} // namespace revprobe::ui
