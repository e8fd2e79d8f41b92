#include "ui/explain/token_panel.h"

#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "core/workflow/examples.h"
#include "ui/common/text.h"
#include "ui/explain/bars.h"
#include "ui/explain/feature_list.h"
#include "ui/reading/marks.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace revprobe::ui {
namespace {

std::vector<Explanation::Contribution> measuredFeatures(const Project& project, const DocumentResult& result,
                                                        const std::vector<int>& tokens) {
    const FeatureTable table = paperFeaturesOf(project, result.document, result.measurementSet.value());
    std::vector<Explanation::Contribution> features;
    for (const std::string& name : table.names()) {
        features.push_back({name});
        for (const int token : tokens) {
            features.back().value += table.column(name)[token] / static_cast<float>(tokens.size());
        }
    }
    return features;
}

} // namespace

TokenPanel::TokenPanel(Focus& focus)
    : focus_(focus), heading_(headingLabel({})), grouping_(new QComboBox),
      waterfall_(new BarPlot(tr("Margin (log-odds, before calibration)"))), features_(new FeatureList) {
    heading_->setObjectName("tokenHeading");
    grouping_->setObjectName("grouping");
    grouping_->setAccessibleName(tr("Steps of the waterfall"));
    grouping_->addItems({tr("By feature"), tr("By group")});
    waterfall_->setObjectName("waterfall");
    waterfall_->setAccessibleName(tr("SHAP waterfall"));
    setContent({heading_, grouping_}, {waterfall_, features_});
    findChild<QSplitter*>()->setSizes({4500, 5500});
    focus.link(waterfall_);
    connect(waterfall_, &Plot::clicked, &focus,
            [&focus](const QVariantList& row) { emit focus.featureChosen(row.first().toString()); });
    connect(grouping_, &QComboBox::currentIndexChanged, this, &TokenPanel::showWaterfall);
    connect(&focus, &Focus::changed, this, [this] {
        explanation_.reset();
        invalidate();
    });
    connect(&focus.open(), &OpenProject::thresholdChanged, this, &TokenPanel::showHeading);
}

TokenPanel::TokenPanel(const OpenProject& open) : TokenPanel(*new Focus(open)) {
    focus_.setParent(this);
}

void TokenPanel::present(std::shared_ptr<const DocumentResult> result, int token) {
    focus_.set(std::move(result), token < 0 ? std::vector<int>() : std::vector{token});
}

QString TokenPanel::fill() {
    if (QString hint = focus_.hint(true); !hint.isEmpty()) {
        return hint;
    }
    if (const TokenExplainer* explained = focus_.explained()) {
        explanation_ = explained->explain(focus_.tokens());
    }
    features_->present(explanation_ ? explanation_->contributions
                                    : measuredFeatures(focus_.open().project(), *focus_.result(), focus_.tokens()),
                       explanation_.has_value());
    waterfall_->setVisible(explanation_.has_value());
    grouping_->setVisible(explanation_.has_value());
    showHeading();
    showWaterfall();
    return {};
}

QString TokenPanel::subject() const {
    const std::vector<int>& tokens = focus_.tokens();
    const DocumentResult& result = *focus_.result();
    const QString words =
        toQString(TextOffsets(result.document.content.summary).slice(focus_.selectedSpan())).simplified();
    if (tokens.size() == 1) {
        return words.isEmpty() ? tr("Token %1: white space").arg(tokens.front())
                               : tr("Token %1: “%2”").arg(tokens.front()).arg(words);
    }
    return tokens.back() - tokens.front() < std::ssize(tokens)
               ? tr("The mean of %1 tokens: “%2”")
                     .arg(tokens.size())
                     .arg(fontMetrics().elidedText(words, Qt::ElideMiddle, width() / 3))
               : tr("The mean of %1 tokens").arg(tokens.size());
}

void TokenPanel::showHeading() {
    if (!focus_.hint(true).isEmpty()) {
        return;
    }
    QStringList parts{subject()};
    if (explanation_) {
        parts << tr("score %1").arg(decimal(explanation_->score, 3));
    }
    if (const DocumentResult& result = *focus_.result(); explanation_ && focus_.tokens().size() == 1) {
        const int token = focus_.tokens().front();
        parts << nameOf(markOf(result, token, focus_.open().threshold()));
        for (const Flag& flag : result.detectorFlags(focus_.open().threshold())) {
            if (flag.span.overlaps(result.tokens[token].span) && !flag.type.empty()) {
                parts << tr("likely type: %1").arg(translated(titleOfErrorType(flag.type)));
                break;
            }
        }
    }
    heading_->setText(parts.join("   ·   "));
}

void TokenPanel::showWaterfall() {
    if (!explanation_) {
        return;
    }
    // As many as the panel has lines for.
    const int fitting = std::clamp(height() / (fontMetrics().height() + 4) - 7, 3, 20);
    QList<BarPlot::Bar> bars = waterfallBars(*explanation_, fitting, grouping_->currentIndex() == 1);
    bars.last().name = tr("Margin, for score %1").arg(decimal(explanation_->score, 3));
    for (BarPlot::Bar& bar : bars) {
        bar.picks = focus_.picks();
    }
    waterfall_->setBars(bars, true);
}

void TokenPanel::resizeEvent(QResizeEvent* event) {
    LazyPanel::resizeEvent(event);
    showWaterfall();
}

} // namespace revprobe::ui
