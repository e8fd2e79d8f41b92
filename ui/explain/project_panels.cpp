#include "ui/explain/project_panels.h"

#include "core/evidence/catalogue.h"
#include "ui/common/text.h"
#include "ui/reading/marks.h"

#include <QComboBox>
#include <QLabel>

#include <numeric>

namespace revprobe::ui {
namespace {

using Shape = Chart::Series::Shape;
using Rows = std::vector<std::size_t>;

QString tr(const char* text) {
    return FeaturePanel::tr(text);
}

Rows evenSample(const Rows& rows, std::size_t most) {
    Rows some(std::min(most, rows.size()));
    for (std::size_t i = 0; i < some.size(); ++i) {
        some[i] = rows[i * rows.size() / some.size()];
    }
    return some;
}

/// One feature's values over the project's tokens.
struct Feature {
    const ExplainedProject& all;
    std::size_t column;

    float value(std::size_t row) const { return all.values.row(row)[column]; }
    float shap(std::size_t row) const { return all.shap.row(row)[column]; }

    std::vector<float> sorted(const Rows& rows) const {
        std::vector<float> values;
        std::ranges::transform(rows, std::back_inserter(values), [&](std::size_t row) { return value(row); });
        std::ranges::sort(values);
        return values;
    }

    static QStringList columns() {
        return {tr("Feature"), tr("Value"), "SHAP", tr("Text"), tr("Document"), tr("Token"), tr("Set")};
    }

    Chart::Item dot(std::size_t row, double x, double y, const QString& set = {}) const {
        const ExplainedProject::Entry& token = all.tokens[row];
        return {pointAt(x, y),
                {toQString(all.columns[column]), value(row), shap(row), toQString(token.text), toQString(token.id),
                 token.token, set},
                [pick = Pick{token.document, token.span}] { return Picks{pick}; }};
    }
};

Rows allRows(const ExplainedProject& all) {
    Rows rows(all.tokens.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

double quantile(const std::vector<float>& sorted, double share) {
    return sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))];
}

/// Spread evenly between -0.5 and 0.5, whatever their number.
double scatter(std::size_t index) {
    return std::fmod(0.5 + static_cast<double>(index) * 0.618034, 1) - 0.5;
}

Chart beeswarmOf(const ExplainedProject& all) {
    constexpr std::size_t features = 12;
    constexpr double bins = 60;
    Chart chart{.name = "beeswarm",
                .x = {tr("SHAP (log-odds); to the right, more likely unsupported")},
                .columns = Feature::columns(),
                .series = {{Shape::Dots}},
                .scale = Chart::Scale{tr("Percentile of the value"),
                                      0,
                                      100,
                                      {loweringColour.darker(130), QColor(0xBB, 0xBB, 0xBB), raisingColour}}};
    const Rows rows = evenSample(allRows(all), 1500);
    const Rows ranked = all.rankedColumns();
    for (const std::size_t column : std::span(ranked).first(std::min(features, ranked.size()))) {
        const Feature feature{all, column};
        const std::vector<float> values = feature.sorted(rows);
        const auto [least, most] = std::ranges::minmax(rows, {}, [&](std::size_t row) { return feature.shap(row); });
        const auto binOf = [&, width = std::max(1e-9, (feature.shap(most) - feature.shap(least)) / bins)](
                               std::size_t row) { return std::lround(feature.shap(row) / width); };
        std::map<long, double> crowd;
        double fullest = 0;
        std::ranges::for_each(rows, [&](std::size_t row) { fullest = std::max(fullest, ++crowd[binOf(row)]); });
        for (std::size_t i = 0; const std::size_t row : rows) {
            const double spread = 0.8 * std::sqrt((crowd[binOf(row)] - 1) / fullest);
            Chart::Item dot =
                feature.dot(row, feature.shap(row), static_cast<double>(chart.y.names.size()) + spread * scatter(i++));
            const auto equal = std::ranges::equal_range(values, feature.value(row));
            dot.colour = chart.scale->colourOf(
                50.0 * static_cast<double>(2 * (equal.begin() - values.begin()) + std::ssize(equal)) /
                static_cast<double>(values.size()));
            chart.series[0].items << dot;
        }
        chart.y.names << toQString(all.columns[column]);
    }
    return chart;
}

struct TokenSet {
    QString name;
    QColor colour;
    Rows rows;
};

/// By outcome, then the tokens that have none. Empty sets are left out.
std::vector<TokenSet> setsOf(const ExplainedProject& all, float threshold, const QColor& background) {
    std::vector<TokenSet> sets;
    for (int outcome = 0;
         const Mark mark : {Mark::TruePositive, Mark::FalsePositive, Mark::FalseNegative, Mark::None}) {
        sets.push_back({abbreviationOf(static_cast<Outcome>(outcome++)), inkOf(mark, background)});
    }
    sets.push_back({tr("Flagged, no labels"), inkOf(Mark::Flag, background)});
    sets.push_back({tr("Other, no labels"), neutralColour});
    for (std::size_t row = 0; row < all.tokens.size(); ++row) {
        const auto outcome = all.tokens[row].outcome(threshold);
        sets[outcome                              ? static_cast<std::size_t>(*outcome)
             : all.tokens[row].score >= threshold ? 4
                                                  : 5]
            .rows.push_back(row);
    }
    std::erase_if(sets, [](const TokenSet& set) { return set.rows.empty(); });
    return sets;
}

/// Some features have a few values a million times the rest, which zooming out shows.
Chart::Axis valueAxis(const Feature& feature) {
    const std::vector<float> values = feature.sorted(allRows(feature.all));
    const std::pair range(quantile(values, 0.005), quantile(values, 0.995));
    const bool outliers =
        range.first < range.second && values.back() - values.front() > 3 * (range.second - range.first);
    return {.title = toQString(feature.all.columns[feature.column]),
            .range = outliers ? std::optional(range) : std::nullopt};
}

Chart dependenceOf(const Feature& feature, std::vector<TokenSet> sets) {
    Chart chart{
        .name = "dependence", .x = valueAxis(feature), .y = {tr("SHAP (log-odds)")}, .columns = Feature::columns()};
    // The rare ones are drawn last, on top.
    std::ranges::stable_sort(sets, std::greater(), [](const TokenSet& set) { return set.rows.size(); });
    for (const auto& [name, colour, rows] : sets) {
        chart.series << Chart::Series{Shape::Dots, faded(colour, rows.size() > 2000 ? 60 : 170), name};
        for (const std::size_t row : evenSample(rows, 2000)) {
            chart.series.last().items << feature.dot(row, feature.value(row), feature.shap(row), name);
        }
    }
    return chart;
}

Chart distributionOf(const Feature& feature, const std::vector<TokenSet>& sets) {
    Chart chart{.name = "distribution",
                .title = tr("By outcome; a box spans the quartiles"),
                .x = valueAxis(feature),
                .y = {.zooms = false},
                .columns = Feature::columns()};
    Chart::Series boxes{Shape::Frames};
    for (const auto& [name, colour, rows] : sets) {
        const auto line = static_cast<double>(chart.y.names.size());
        chart.y.names << name + " (" + QLocale().toString(rows.size()) + ")";
        chart.series << Chart::Series{Shape::Dots, faded(colour, 110)};
        for (std::size_t i = 0; const std::size_t row : evenSample(rows, 400)) {
            chart.series.last().items << feature.dot(row, feature.value(row), line + 0.55 * scatter(i++), name);
        }
        const std::vector<float> values = feature.sorted(rows);
        for (const auto& [from, title] :
             {std::pair{0.25, tr("%1, first quartile to median")}, {0.5, tr("%1, median to third quartile")}}) {
            const double low = quantile(values, from);
            const double high = quantile(values, from + 0.25);
            Picks inside;
            for (const std::size_t row : rows) {
                if (feature.value(row) >= low && feature.value(row) <= high) {
                    inside.push_back({feature.all.tokens[row].document, feature.all.tokens[row].span});
                }
            }
            boxes.items << Chart::Item{barAt(line, low, high),
                                       {chart.x.title, from < 0.5 ? low : high, {}, {}, {}, {}, title.arg(name)},
                                       [inside] { return inside; }};
        }
    }
    chart.series << boxes;
    return chart;
}

} // namespace

BeeswarmPanel::BeeswarmPanel(Focus& focus, ProjectAnalysis& analysis) : analysis_(analysis), plot_(new Plot) {
    plot_->setObjectName("beeswarm");
    plot_->setAccessibleName(tr("Beeswarm of SHAP values"));
    setContent({}, {plot_});
    focus.link(plot_);
    connect(plot_, &Plot::clicked, &focus,
            [&focus](const QVariantList& row) { emit focus.featureChosen(row.first().toString()); });
    connect(&analysis, &ProjectAnalysis::changed, this, &LazyPanel::invalidate);
}

QString BeeswarmPanel::fill() {
    const auto all = analysis_.explained();
    if (std::exchange(shown_, all) != all && all) {
        plot_->present(beeswarmOf(*all));
    }
    return all ? QString() : analysis_.status();
}

FeaturePanel::FeaturePanel(Focus& focus, ProjectAnalysis& analysis)
    : open_(focus.open()), analysis_(analysis), feature_(new QComboBox), meaning_(noteLabel()), dependence_(new Plot),
      distribution_(new Plot) {
    feature_->setObjectName("oneFeature");
    feature_->setAccessibleName(tr("Feature, the most important first"));
    feature_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    feature_->setStyleSheet("combobox-popup: 0;");
    dependence_->setObjectName("dependence");
    dependence_->setAccessibleName(tr("Dependence plot"));
    distribution_->setObjectName("distribution");
    distribution_->setAccessibleName(tr("Distribution by outcome"));
    setContent({feature_, meaning_}, {dependence_, distribution_});
    focus.link(dependence_);
    focus.link(distribution_);
    connect(feature_, &QComboBox::currentIndexChanged, this, &LazyPanel::invalidate);
    connect(&focus, &Focus::featureChosen, feature_, &QComboBox::setCurrentText);
    connect(&open_, &OpenProject::thresholdChanged, this, &LazyPanel::invalidate);
    connect(&analysis, &ProjectAnalysis::changed, this, [this] {
        if (!isVisible() || !listed_ || listed_ != analysis_.explained()) {
            invalidate();
        }
    });
}

QString FeaturePanel::fill() {
    const auto all = analysis_.explained();
    if (std::exchange(listed_, all) != all && all) {
        const QSignalBlocker quiet(feature_);
        const QString chosen = feature_->currentText();
        feature_->clear();
        for (const std::size_t column : all->rankedColumns()) {
            feature_->addItem(toQString(all->columns[column]), static_cast<int>(column));
        }
        feature_->setCurrentText(chosen);
    }
    if (!all) {
        return analysis_.status();
    }
    const Feature feature{*all, feature_->currentData().toUInt()};
    const auto sets = setsOf(*all, open_.threshold(), palette().color(QPalette::Base));
    meaning_->setText(translated(describeFeature(all->columns[feature.column]).meaning));
    dependence_->present(dependenceOf(feature, sets));
    distribution_->present(distributionOf(feature, sets));
    return {};
}

} // namespace revprobe::ui
