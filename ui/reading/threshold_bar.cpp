#include "ui/reading/threshold_bar.h"

#include "ui/common/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace revprobe::ui {
namespace {

constexpr int steps = 1000;

} // namespace

ThresholdBar::ThresholdBar(OpenProject& open)
    : open_(open), slider_(new QSlider(Qt::Horizontal)), value_(plainLabel()), reset_(new QToolButton),
      metrics_(plainLabel()) {
    slider_->setObjectName("threshold");
    slider_->setAccessibleName(tr("Threshold"));
    slider_->setRange(0, steps);
    slider_->setSingleStep(5);
    slider_->setPageStep(50);
    slider_->setMinimumWidth(120);
    value_->setMinimumWidth(fontMetrics().horizontalAdvance("0.0000"));
    reset_->setObjectName("resetThreshold");
    reset_->setText(tr("Reset"));
    reset_->setToolTip(tr("Back to the detector's own threshold, which had the best out-of-fold F1"));
    metrics_->setObjectName("metrics");
    metrics_->setToolTip(
        tr("Over the tokens of all labelled documents. None is scored by a model that trained on it."));
    // Of fixed width, so that the slider does not change size under the pointer.
    metrics_->setFixedWidth(fontMetrics().horizontalAdvance(
        tr("All labelled pairs:  precision %1   recall %2   F1 %3").arg("0.000", "0.000", "0.000")));
    metrics_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(headingLabel(tr("Threshold")));
    layout->addWidget(slider_, 1);
    layout->addWidget(value_);
    layout->addWidget(reset_);
    layout->addWidget(metrics_);

    connect(slider_, &QSlider::valueChanged, this,
            [this](int step) { open_.setThreshold(static_cast<float>(step) / steps); });
    connect(reset_, &QToolButton::clicked, this, [this] { open_.setThreshold(open_.scorer()->detector().threshold); });
    connect(&open, &OpenProject::reset, this, &ThresholdBar::refresh);
    connect(&open, &OpenProject::rowChanged, this, &ThresholdBar::refresh);
    connect(&open, &OpenProject::thresholdChanged, this, &ThresholdBar::refresh);
}

void ThresholdBar::refresh() {
    setVisible(open_.scorer().has_value());
    if (!open_.scorer()) {
        return;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setValue(qRound(open_.threshold() * steps));
    value_->setText(decimal(open_.threshold(), 3));
    reset_->setEnabled(open_.threshold() != open_.scorer()->detector().threshold);
    const auto counts = open_.confusion();
    metrics_->setText(counts ? tr("All labelled pairs:  precision %1   recall %2   F1 %3")
                                   .arg(decimal(counts->precision()), decimal(counts->recall()), decimal(counts->f1()))
                             : tr("Precision and recall need labelled pairs"));
}

} // namespace revprobe::ui
