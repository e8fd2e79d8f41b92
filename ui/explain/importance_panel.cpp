#include "ui/explain/importance_panel.h"

#include "ui/common/text.h"
#include "ui/explain/bar_plot.h"

#include <QComboBox>
#include <QLabel>

#include <numeric>

namespace revprobe::ui {
namespace {

/// The ten tokens of the shown summary whose margins some columns raise most.
Picks mostRaised(const Focus& focus, const Columns& all, const std::vector<std::size_t>& columns) {
    constexpr std::size_t most = 10;
    const TokenExplainer* explained = focus.explained();
    if (explained == nullptr || explained->attribution().columns() != all) {
        return {};
    }
    const Matrix shap = explained->attribution().shap();
    std::multimap<float, int, std::greater<>> ranked;
    for (int token = 0; token < shap.rows(); ++token) {
        float sum = 0;
        std::ranges::for_each(columns, [&](std::size_t column) { sum += shap.row(token)[column]; });
        ranked.emplace(sum, token);
    }
    Picks picks;
    for (auto each = ranked.begin(); each != ranked.end() && each->first > 0 && picks.size() < most; ++each) {
        picks.push_back(focus.picks(each->second)().front());
    }
    return picks;
}

} // namespace

ImportancePanel::ImportancePanel(Focus& focus, ProjectAnalysis& analysis)
    : focus_(focus), analysis_(analysis), heading_(plainLabel()), measure_(new QComboBox), byFeature_(new BarPlot({})),
      byGroup_(new BarPlot({})) {
    measure_->setObjectName("importanceMeasure");
    measure_->setAccessibleName(tr("Measure of importance"));
    measure_->addItems({tr("Gain"), tr("Mean |SHAP|"), tr("Permutation")});
    byFeature_->setObjectName("importances");
    byFeature_->setAccessibleName(tr("Top features"));
    byGroup_->setObjectName("group-importances");
    byGroup_->setAccessibleName(tr("Top groups"));
    setContent({measure_, heading_}, {byFeature_, byGroup_});
    focus.link(byFeature_);
    focus.link(byGroup_);
    connect(byFeature_, &Plot::clicked, &focus,
            [&focus](const QVariantList& row) { emit focus.featureChosen(row.first().toString()); });
    connect(measure_, &QComboBox::currentIndexChanged, this, &LazyPanel::invalidate);
    connect(&analysis, &ProjectAnalysis::changed, this, [this] {
        // The gain of trees alone costs nothing, so it is there before it is looked at.
        if (!isVisible() && !needsSummaries()) {
            fill();
        }
        invalidate();
    });
}

ImportancePanel::ImportancePanel(const OpenProject& open)
    : ImportancePanel(*new Focus(open), *new ProjectAnalysis(open)) {
    focus_.setParent(this);
    analysis_.setParent(this);
}

bool ImportancePanel::needsSummaries() const {
    const auto& scorer = focus_.open().scorer();
    return measure_->currentIndex() != Gain || (scorer && !scorer->detector().classifier.heads.all().empty());
}

void ImportancePanel::draw(BarPlot& plot, bool groups) {
    const Detector& detector = focus_.open().scorer()->detector();
    const auto measure = static_cast<Measure>(measure_->currentIndex());
    const auto explained = needsSummaries() ? analysis_.explained() : nullptr;
    const Columns all = explained ? explained->columns : detector.columns;
    const std::vector<float> gains = explained ? explained->gains : detector.classifier.booster.importances();
    QList<BarPlot::Bar> bars;
    for (const auto& [name, meaning, columns] : ProjectAnalysis::subjectsOf(all, groups)) {
        double value = 0;
        if (measure == Gain) {
            std::ranges::for_each(columns, [&](std::size_t column) { value += 100 * gains[column]; });
        } else if (measure == Shap) {
            value = analysis_.explained()->meanShapSize(columns);
        } else if (analysis_.permutationLosses()->contains(name)) {
            value = analysis_.permutationLosses()->at(name);
        } else {
            continue;
        }
        bars << BarPlot::Bar{
            name, 0, value, decimal(value, measure == Gain ? 1 : 3), meaning, amountColour, [this, all, columns] {
                return mostRaised(focus_, all, columns);
            }};
    }
    std::ranges::stable_sort(bars, std::greater(), &BarPlot::Bar::to);
    const bool linear = detector.settings.classifier == logisticClassifier;
    const QStringList units{linear ? tr("% of the standardised weights") : tr("% of the trees' total gain"),
                            tr("mean |SHAP| (log-odds)"), tr("AUPRC lost when shuffled")};
    plot.setAxisName((groups ? tr("Top groups: %1") : tr("Top features: %1")).arg(units[measure]));
    plot.setBars(bars.mid(0, std::max(5, height() / (fontMetrics().height() + 4) - 5)));
}

QString ImportancePanel::fill() {
    if (!focus_.open().scorer()) {
        return tr("Train or load a detector to see which features it relies on.");
    }
    const int measure = measure_->currentIndex();
    QString missing;
    if ((needsSummaries() && !analysis_.explained()) ||
        (measure == Permutation && analysis_.permutationLosses() == nullptr)) {
        missing = analysis_.status();
    } else if (measure == Permutation && analysis_.permutationLosses()->empty()) {
        missing = tr("Permutation importance needs labelled errors in pairs that the detector did not train on.");
    }
    const Detector& detector = focus_.open().scorer()->detector();
    heading_->setText(!missing.isEmpty() ? missing
                      : measure != Gain
                          ? analysis_.scope()
                          : tr("%1 on %2, trained on %3 documents. Out-of-fold AUPRC %4, where chance is %5.")
                                .arg(translated(titleOfClassifier(detector.settings.classifier)),
                                     toQString(detector.featureSet), QString::number(detector.outOfFold.documents),
                                     decimal(detector.outOfFold.auprc.value.value_or(0), 3),
                                     decimal(detector.outOfFold.prevalence(), 3)));
    for (BarPlot* plot : {byFeature_, byGroup_}) {
        plot->setVisible(missing.isEmpty());
        if (missing.isEmpty()) {
            draw(*plot, plot == byGroup_);
        }
    }
    return {};
}

void ImportancePanel::resizeEvent(QResizeEvent* event) {
    LazyPanel::resizeEvent(event);
    invalidate();
}

} // namespace revprobe::ui
