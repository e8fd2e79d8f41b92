#include "ui/reading/threshold_bar.h"

#include "core/engine/card.h"
#include "ui/common/text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace revprobe::ui {
namespace {

constexpr int steps = 1000;

} // namespace

ThresholdBar::ThresholdBar(OpenProject& open, Use use)
    : open_(open), use_(use), named_(new QComboBox), slider_(new QSlider(Qt::Horizontal)), value_(plainLabel()),
      metrics_(use == Use::Review ? noteLabel() : plainLabel()) {
    const QString prefix = use == Use::Review ? "review." : "";
    slider_->setObjectName(prefix + "threshold");
    slider_->setAccessibleName(tr("Threshold"));
    slider_->setRange(0, steps);
    slider_->setSingleStep(5);
    slider_->setPageStep(50);
    slider_->setMinimumWidth(90);
    value_->setMinimumWidth(fontMetrics().horizontalAdvance("0.0000"));
    named_->setObjectName(prefix + "namedThreshold");
    named_->setAccessibleName(tr("Named thresholds"));
    named_->setPlaceholderText(tr("Custom"));
    named_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    metrics_->setObjectName(prefix + "metrics");
    // Its width must not follow its text, or the slider would change size under the pointer.
    metrics_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    metrics_->setWordWrap(true);
    metrics_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    if (use == Use::Review) {
        // A clinician chooses by name.
        for (QWidget* figure : std::initializer_list<QWidget*>{slider_, value_}) {
            figure->setParent(this);
            figure->hide();
        }
        named_->setAccessibleName(tr("How much to flag"));
        layout->addWidget(metrics_, 1);
        layout->addWidget(named_, 0, Qt::AlignRight);
    } else {
        layout->addWidget(headingLabel(tr("Threshold")));
        layout->addWidget(named_);
        layout->addWidget(slider_, 1);
        layout->addWidget(value_);
        layout->addWidget(metrics_, 4);
    }

    connect(slider_, &QSlider::valueChanged, this,
            [this](int step) { open_.setThreshold(static_cast<float>(step) / steps); });
    connect(named_, &QComboBox::activated, this, [this] { open_.setThreshold(named_->currentData().toFloat()); });
    connect(&open, &OpenProject::reset, this, &ThresholdBar::refresh);
    connect(&open, &OpenProject::rowChanged, this, &ThresholdBar::refresh);
    connect(&open, &OpenProject::thresholdChanged, this, &ThresholdBar::refresh);
}

void ThresholdBar::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (open_.scorer()) {
        refresh();
    }
}

void ThresholdBar::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    // In a narrow column the sentence would take the letter's room. The list's tool tip has it too.
    metrics_->setVisible(use_ == Use::Research || width() > 70 * fontMetrics().averageCharWidth());
}

void ThresholdBar::refresh() {
    setVisible(open_.scorer().has_value());
    if (!open_.scorer()) {
        return;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setValue(qRound(open_.threshold() * steps));
    value_->setText(decimal(open_.threshold(), 3));
    const Detector& detector = open_.scorer()->detector();
    const std::vector<NamedThreshold> named = detector.namedThresholds();
    if (named_->count() != named.size()) {
        named_->clear();
        named_->addItems(QStringList(std::ssize(named), {}));
    }
    for (int index = 0; index < named_->count(); ++index) {
        named_->setItemText(index, translated(named[index].title()));
        named_->setItemData(index, named[index].value);
    }
    // Two names may share a value; the chosen one then stays.
    if (named_->currentIndex() < 0 || named_->currentData().toFloat() != open_.threshold()) {
        named_->setCurrentIndex(named_->findData(open_.threshold()));
    }

    const Message expected = expectationAt(detector, open_.threshold());
    const QString tested =
        expected.empty() ? tr("What share of errors this detector finds is not known") : translated(expected);
    // Sorting every labelled token can wait until someone looks.
    const auto metrics = use_ == Use::Research && isVisible() ? open_.metrics() : std::nullopt;
    metrics_->setText(tested);
    metrics_->setToolTip(tested);
    if (metrics) {
        const Confusion& counts = metrics->confusion;
        const QString labels = translated(metrics->labelsUsed());
        metrics_->setText(tr("All labelled pairs:  precision %1   recall %2   F1 %3")
                              .arg(decimal(counts.precision()), decimal(counts.recall()), decimal(counts.f1())) +
                          "   " + labels);
        metrics_->setToolTip(
            tr("Over the tokens of all labelled documents. None is scored by a model that trained on it.") + " " +
            labels);
    }
    named_->setToolTip(tested);
}

} // namespace revprobe::ui
