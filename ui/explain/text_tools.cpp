#include "ui/explain/text_tools.h"

#include "core/evidence/catalogue.h"
#include "core/workflow/examples.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/reading/summary_view.h"

#include <QComboBox>
#include <QCompleter>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace revprobe::ui {
namespace {

/// All that was measured, and all that the detector reads.
FeatureTable featuresOf(const Focus& focus) {
    const DocumentResult& result = *focus.result();
    FeatureTable table(static_cast<int>(result.tokens.size()));
    if (const TokenExplainer* explained = focus.explained()) {
        for (std::size_t column = 0; const std::string& name : explained->attribution().columns()) {
            table.compute(name, [&](int row) { return explained->attribution().values().row(row)[column]; });
            ++column;
        }
    }
    const FeatureTable measured = paperFeaturesOf(focus.open().project(), result.document, *result.measurementSet);
    for (const std::string& name : measured.names()) {
        if (!table.has(name)) {
            table.add(name, measured.column(name));
        }
    }
    return table;
}

} // namespace

TextTools::TextTools(Focus& focus, SummaryView& summary)
    : focus_(focus), summary_(summary), feature_(new QComboBox), range_(noteLabel()), next_(new QPushButton) {
    feature_->setObjectName("colourBy");
    feature_->setAccessibleName(tr("Colour the summary by a feature"));
    feature_->setEditable(true);
    feature_->setInsertPolicy(QComboBox::NoInsert);
    feature_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    feature_->setMinimumContentsLength(18);
    feature_->lineEdit()->setPlaceholderText(tr("Colour by a feature"));
    feature_->lineEdit()->setClearButtonEnabled(true);
    feature_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    feature_->completer()->setFilterMode(Qt::MatchContains);
    range_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    next_->setObjectName("nextPicked");
    next_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(feature_);
    layout->addWidget(range_, 1);
    layout->addWidget(next_);

    connect(feature_, &QComboBox::currentTextChanged, this, [this] { attempt(this, [this] { colour(); }); });
    connect(next_, &QPushButton::clicked, this, &TextTools::goToNextPicked);
    connect(&focus, &Focus::picked, this, &TextTools::pick);
    connect(&focus, &Focus::documentChanged, this, [this] {
        features_ = FeatureTable();
        attempt(this, [this] {
            listFeatures();
            colour();
        });
    });
    connect(&focus, &Focus::featureChosen, this, [this](const QString& name) {
        if (const int index = feature_->findText(name); index >= 0) {
            feature_->setCurrentIndex(index);
            feature_->setEditText(name);
        }
    });
    connect(&focus.open(), &OpenProject::aboutToReset, this, [this] {
        pick({});
        listed_ = false;
    });
}

void TextTools::listFeatures() {
    feature_->setEnabled(focus_.hint(false).isEmpty());
    if (!feature_->isEnabled() || listed_) {
        return;
    }
    const QSignalBlocker quiet(feature_);
    const QString chosen = feature_->currentText();
    features_ = featuresOf(focus_);
    feature_->clear();
    for (const std::string& name : features_.names()) {
        feature_->addItem(toQString(name));
    }
    feature_->model()->sort(0);
    feature_->setCurrentIndex(feature_->findText(chosen));
    listed_ = true;
}

void TextTools::colour() {
    const std::string name = feature_->currentText().toStdString();
    if (!name.empty() && feature_->isEnabled() && features_.rows() == 0) {
        features_ = featuresOf(focus_);
    }
    if (!features_.has(name)) {
        range_->clear();
        summary_.setShades({});
        return;
    }
    // By rank, since a few tokens of many features lie far from the rest.
    const auto values = features_.column(name);
    std::vector<float> distinct(values.begin(), values.end());
    std::ranges::sort(distinct);
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    std::vector<float> shades;
    for (const float value : values) {
        shades.push_back(static_cast<float>(std::ranges::lower_bound(distinct, value) - distinct.begin()) /
                         std::max(1.F, static_cast<float>(distinct.size() - 1)));
    }
    summary_.setShades(std::move(shades));
    range_->setText(tr("pale %1 to dark %2, by rank").arg(distinct.front(), 0, 'g', 3).arg(distinct.back(), 0, 'g', 3));
    range_->setToolTip(plainToolTip(translated(describeFeature(name).meaning)));
}

void TextTools::pick(const Picks& picks) {
    picked_.clear();
    for (const auto [document, span] : picks) {
        picked_[document].push_back(span);
    }
    next_->setVisible(picked_.size() > 1);
    next_->setText(tr("Next of %1 summaries").arg(picked_.size()));
    next_->setToolTip(tr("The plot picked %1 tokens in them.").arg(picks.size()));
    if (focus_.result() && picked_.contains(focus_.result()->document.key)) {
        selectPicked();
    } else if (!picks.empty()) {
        emit documentWanted(picks.front().document);
    }
    if (picked_.size() == 1) {
        picked_.clear(); // Only a tour outlasts its click.
    }
}

void TextTools::selectPicked() {
    const auto result = focus_.result();
    if (!result || !picked_.contains(result->document.key)) {
        return;
    }
    std::vector<int> tokens;
    for (int token = 0; token < result->tokens.size(); ++token) {
        if (std::ranges::any_of(picked_[result->document.key],
                                [&](Span span) { return span.overlaps(result->tokens[token].span); })) {
            tokens.push_back(token);
        }
    }
    summary_.selectTokens(std::move(tokens));
}

void TextTools::goToNextPicked() {
    const auto next = picked_.upper_bound(focus_.result() ? focus_.result()->document.key : 0);
    emit documentWanted((next == picked_.end() ? picked_.begin() : next)->first);
}

} // namespace revprobe::ui
