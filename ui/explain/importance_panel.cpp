#include "ui/explain/importance_panel.h"

#include "core/features/catalogue.h"
#include "ui/common/text.h"
#include "ui/explain/bar_plot.h"

#include <QGridLayout>
#include <QLabel>

namespace revprobe::ui {
namespace {

BarPlot::Bar shareBar(const QString& name, double share, const QString& meaning) {
    return {name, 0, 100 * share, decimal(100 * share, 1), meaning, QColor(0x3D, 0x8B, 0x99)};
}

QList<BarPlot::Bar> longest(QList<BarPlot::Bar> bars, int count) {
    std::ranges::stable_sort(bars, std::greater(), &BarPlot::Bar::to);
    return bars.mid(0, count);
}

} // namespace

ImportancePanel::ImportancePanel(const OpenProject& open)
    : open_(open), heading_(plainLabel()), byFeature_(new BarPlot(tr("Top features: % of the trees' total gain"))),
      byGroup_(new BarPlot(tr("Top groups: % of the trees' total gain"))) {
    QLabel* hint = noteLabel(tr("Train or load a detector to see which features it relies on."));
    hint->setAlignment(Qt::AlignCenter);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    byFeature_->setObjectName("importances");
    auto* charts = new QWidget;
    auto* layout = new QGridLayout(charts);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->addWidget(heading_, 0, 0, 1, 2);
    layout->addWidget(byFeature_, 1, 0);
    layout->addWidget(byGroup_, 1, 1);
    layout->setRowStretch(1, 1);
    addWidget(hint);
    addWidget(charts);
    connect(&open, &OpenProject::reset, this, &ImportancePanel::refresh);
}

void ImportancePanel::refresh() {
    setCurrentIndex(open_.scorer() ? 1 : 0);
    if (!open_.scorer()) {
        return;
    }
    const Detector& detector = open_.scorer()->detector();
    heading_->setText(
        tr("XGBoost on %1, trained on %2 documents. Out-of-fold AUPRC %3, where chance is %4.")
            .arg(toQString(detector.featureSet))
            .arg(detector.outOfFold.documents)
            .arg(decimal(detector.outOfFold.auprc.value_or(0), 3), decimal(detector.outOfFold.prevalence(), 3)));

    const std::vector<float> shares = detector.classifier.booster.importances();
    QList<BarPlot::Bar> features;
    std::map<FeatureGroup, double> groupShares;
    for (std::size_t column = 0; column < shares.size(); ++column) {
        const FeatureDescription description = describeFeature(detector.columns[column]);
        features << shareBar(toQString(detector.columns[column]), shares[column], translated(description.meaning));
        groupShares[description.group] += shares[column];
    }
    QList<BarPlot::Bar> groups;
    for (const auto& [group, share] : groupShares) {
        groups << shareBar(translated(titleOf(group)), share, {});
    }
    const int fitting = std::max(5, height() / (fontMetrics().height() + 4) - 4);
    byFeature_->setBars(longest(features, fitting));
    byGroup_->setBars(longest(groups, fitting));
}

void ImportancePanel::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    refresh();
}

} // namespace revprobe::ui
