#include "ui/evaluation/evaluation_view.h"

#include "core/research/analysis_tables.h"
#include "ui/common/table_view.h"
#include "ui/common/text.h"
#include "ui/evaluation/curve_charts.h"

#include <QComboBox>
#include <QLabel>

namespace revprobe::ui {

struct EvaluationView::Result {
    std::array<Chart, 3> curves;
    QString summary;
    QList<std::pair<QString, Table>> tables;

    Result(QList<Evaluated> all, const Job& job) {
        const int seed = all.first().seed;
        if (all.size() == 2) {
            const Difference difference = Difference::of(*all[0].pairs, *all[1].pairs, seed);
            tables.emplaceBack(tr("Difference"), differenceTable(difference, phrasing()));
            summary = tr("AUPRC, first minus second: %1, on %2 pairs.")
                          .arg(toQString(Table::Cell{{}, difference.tokens.auprc}.writtenIn(phrasing())))
                          .arg(difference.pairs);
            all[0].pairs = std::make_shared<ScoredPairs>(sharedWith(*all[0].pairs, *all[1].pairs));
            all[1].pairs = std::make_shared<ScoredPairs>(sharedWith(*all[1].pairs, *all[0].pairs));
        } else {
            addTables(*all.first().pairs, seed, job);
        }
        curves = curveCharts(all);
    }

    void addTables(const ScoredPairs& pairs, int seed, const Job& job) {
        // A key with a value for every few pairs, such as a date, says nothing.
        constexpr std::size_t mostValues = 50;
        const Analysis analysis = Analysis::of(pairs, seed);
        summary = tr("AUPRC %1, where chance is %2, on %3 pairs.")
                      .arg(toQString(Table::Cell{{}, analysis.tokens.auprc}.writtenIn(phrasing())),
                           decimal(analysis.tokens.prevalence(), 3))
                      .arg(pairs.size()) +
                  " " + translated(analysis.tokens.labelsUsed());
        tables = {{tr("Metrics"), levelsTable(analysis, phrasing())},
                  {tr("By error type"), typesTable(analysis, phrasing())}};
        for (const std::string& key : metadataKeys(pairs)) {
            job.throwIfStopped();
            if (const auto slices = sliceByMetadata(pairs, key, seed); slices.size() <= mostValues) {
                tables.emplaceBack(tr("By “%1”").arg(toQString(key)), slicesTable(key, slices, phrasing()));
            }
        }
    }
};

EvaluationView::EvaluationView() : page_(new QComboBox), caption_(noteLabel()), table_(new TableView) {
    page_->setObjectName("evaluationPage");
    page_->setAccessibleName(tr("What to show"));
    page_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    caption_->setObjectName("evaluationCaption");
    table_->setAccessibleName(tr("Metrics"));
    for (Plot*& plot : curves_) {
        plot = new Plot;
        connect(plot, &Plot::picked, this, &EvaluationView::picked);
    }
    setContent({page_, caption_}, {curves_[0], curves_[1], curves_[2], table_});
    connect(page_, &QComboBox::currentIndexChanged, this, &EvaluationView::showChosen);
    connect(&background_, &Background::told, this, [this](const QString& text) {
        status_ = text;
        QMetaObject::invokeMethod(this, [this] { result_ ? void() : invalidate(); }, Qt::QueuedConnection);
    });
}

void EvaluationView::present(Source source, const QString& hint) {
    background_.drop();
    source_ = std::move(source);
    hint_ = hint;
    status_.clear();
    result_.reset();
    invalidate();
}

QString EvaluationView::fill() {
    if (source_) {
        status_ = tr("Working…");
        background_.run([this, source = std::exchange(source_, {})](const Job& job) {
            const QList<Evaluated> all = source(job);
            return [this, result = all.first().pairs->empty() ? nullptr : std::make_shared<const Result>(all, job)] {
                result_ = result;
                status_.clear();
                invalidate();
            };
        });
    }
    if (!result_) {
        return status_.isEmpty() ? hint_ : status_;
    }
    const QSignalBlocker quiet(page_);
    const QString chosen = page_->currentText();
    page_->clear();
    page_->addItem(tr("Curves"));
    for (const auto& [name, table] : result_->tables) {
        page_->addItem(name);
    }
    page_->setCurrentText(chosen);
    for (std::size_t i = 0; i < curves_.size(); ++i) {
        curves_[i]->setObjectName(result_->curves[i].name);
        curves_[i]->setAccessibleName(result_->curves[i].title);
        curves_[i]->present(result_->curves[i]);
    }
    showChosen();
    return {};
}

void EvaluationView::showChosen() {
    const int page = page_->currentIndex();
    for (Plot* plot : curves_) {
        plot->setVisible(page == 0 && !plot->chart().series.isEmpty());
    }
    table_->setVisible(page > 0);
    if (page > 0) {
        table_->present(result_->tables[page - 1].second);
    }
    caption_->setText((page > 0 ? toQString(result_->tables[page - 1].second.caption) : result_->summary) + " " +
                      tr("In parentheses: 95% intervals over sources."));
}

} // namespace revprobe::ui
