#include "ui/explain/importance_panel.h"

#include "ui/common/text.h"
#include "ui/explain/bars.h"

#include <QGridLayout>
#include <QLabel>

namespace revprobe::ui {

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
    const int fitting = std::max(5, height() / (fontMetrics().height() + 4) - 4);
    byFeature_->setBars(importanceBars(detector.columns, shares, false, fitting, 100, 1));
    byGroup_->setBars(importanceBars(detector.columns, shares, true, fitting, 100, 1));
}

void ImportancePanel::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    refresh();
}

} // namespace revprobe::ui
