#include "ui/explain/token_panel.h"

#include "core/corpus/error_types.h"
#include "core/text/offsets.h"
#include "core/workflow/examples.h"
#include "ui/common/text.h"
#include "ui/explain/bars.h"
#include "ui/explain/feature_list.h"
#include "ui/reading/marks.h"

#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace revprobe::ui {
namespace {

std::vector<Explanation::Contribution> measuredFeatures(const Project& project, const DocumentResult& result,
                                                        int token) {
    const FeatureTable table = loadExample(project, result.document, result.run.value()).value().features;
    std::vector<Explanation::Contribution> features;
    for (const std::string& name : table.names()) {
        features.push_back({name, table.column(name)[token]});
    }
    return features;
}

} // namespace

TokenPanel::TokenPanel(const OpenProject& open)
    : open_(open), hint_(noteLabel()), heading_(headingLabel({})),
      waterfall_(new BarPlot(tr("Margin (log-odds, before calibration)"))), features_(new FeatureList) {
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setWordWrap(true);
    heading_->setObjectName("tokenHeading");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    waterfall_->setObjectName("waterfall");
    waterfall_->setAccessibleName(tr("SHAP waterfall"));

    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(waterfall_);
    halves->addWidget(features_);
    halves->setSizes({400, 600});
    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->addWidget(heading_);
    layout->addWidget(halves, 1);
    addWidget(hint_);
    addWidget(details);
    connect(&open, &OpenProject::thresholdChanged, this, &TokenPanel::showHeading);
}

void TokenPanel::present(std::shared_ptr<const DocumentResult> result, int token) {
    result_ = std::move(result);
    token_ = -1;
    explanation_.reset();
    setCurrentWidget(hint_);
    if (!result_ || token < 0) {
        hint_->setText(!result_ ? tr("Select a document.")
                       : result_->run
                           ? tr("Click a word of the summary, or move there with the arrow keys, to see its features.\n"
                                "N goes to the next marked one.")
                           : tr("Probe this document to see its tokens' features."));
        return;
    }
    try {
        if (open_.scorer() && !result_->scores.empty()) {
            explanation_ = open_.scorer()->explain(result_->document, token);
        }
        features_->present(explanation_ ? explanation_->contributions
                                        : measuredFeatures(open_.project(), *result_, token),
                           explanation_.has_value());
    } catch (const Error& error) {
        hint_->setText(translated(error.message()));
        return;
    }
    token_ = token;
    waterfall_->setVisible(explanation_.has_value());
    setCurrentIndex(1);
    showHeading();
    showWaterfall();
}

void TokenPanel::showHeading() {
    if (token_ < 0) {
        return;
    }
    const TextOffsets summary(result_->document.content.summary);
    const Span span = result_->tokens[token_].span;
    const QString word = toQString(summary.slice(summary.trimmed(span)));
    QStringList parts{word.isEmpty() ? tr("Token %1: white space").arg(token_)
                                     : tr("Token %1: “%2”").arg(token_).arg(word)};
    if (explanation_) {
        parts << tr("score %1").arg(decimal(explanation_->score, 3))
              << nameOf(markOf(*result_, token_, open_.threshold()));
    }
    for (const Flag& flag : result_->flags(open_.threshold())) {
        if (flag.span.overlaps(span) && !flag.type.empty()) {
            parts << tr("likely type: %1").arg(translated(titleOfErrorType(flag.type)));
            break;
        }
    }
    heading_->setText(parts.join("   ·   "));
}

void TokenPanel::showWaterfall() {
    if (!explanation_) {
        return;
    }
    // As many as the panel has lines for.
    const int fitting = height() / (fontMetrics().height() + 4) - 7;
    waterfall_->setBars(waterfallBars(*explanation_, std::clamp(fitting, 3, 20)), true);
}

void TokenPanel::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    showWaterfall();
}

} // namespace revprobe::ui
