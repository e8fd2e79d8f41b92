#include "ui/explain/summary_panels.h"

#include "core/evidence/catalogue.h"
#include "core/nn/hub/model_source.h"
#include "core/text/offsets.h"
#include "ui/common/text.h"

#include <QLabel>
#include <QPushButton>

namespace revprobe::ui {
namespace {

using Drawn = Chart::Series::Shape;

Chart heatMapOf(const Focus& focus, const TokenExplainer& explained) {
    const Matrix shap = explained.attribution().shap();
    Chart chart{.name = "heat-map",
                .y = {.zooms = false},
                .columns = {HeatMapPanel::tr("Token"), HeatMapPanel::tr("Text"), HeatMapPanel::tr("Group"), "SHAP"}};
    for (int token = 0; token < shap.rows(); ++token) {
        chart.x.names << focus.textOf(token);
    }
    Chart::Series cells{Drawn::Cells};
    std::vector<float> sizes;
    for (const auto& [group, columns] : columnsByGroup(explained.attribution().columns())) {
        const auto row = static_cast<double>(chart.y.names.size());
        chart.y.names << translated(titleOf(group));
        for (int token = 0; token < shap.rows(); ++token) {
            float sum = 0;
            std::ranges::for_each(columns, [&](std::size_t column) { sum += shap.row(token)[column]; });
            sizes.push_back(std::abs(sum));
            cells.items << Chart::Item{
                cellAt(token, row), {token, chart.x.names[token], chart.y.names.last(), sum}, focus.picks(token)};
        }
    }
    // One extreme cell must not bleach the rest.
    std::ranges::sort(sizes);
    const double reach = std::max(1e-6F, sizes[sizes.size() * 199 / 200]);
    chart.scale = {HeatMapPanel::tr("SHAP (log-odds)"),
                   -reach,
                   reach,
                   {loweringColour.darker(140), QColor(0xF7, 0xF7, 0xF7), raisingColour.darker(115)}};
    for (Chart::Item& cell : cells.items) {
        cell.colour = chart.scale->colourOf(cell.row.last().toDouble());
    }
    chart.series << cells;
    return chart;
}

Chart trajectoryChart(const Focus& focus) {
    Chart chart{.name = "layers",
                .title = LayersPanel::tr("The hidden state that predicts the token"),
                .x = {LayersPanel::tr("Layer")},
                .y = {LayersPanel::tr("z-score in this summary")},
                .columns = {LayersPanel::tr("Layer"), LayersPanel::tr("Feature"), LayersPanel::tr("Value"),
                            LayersPanel::tr("z-score")}};
    for (const auto& [title, steps] : trajectoriesOf(focus.open().project(), *focus.result(), focus.tokens())) {
        Chart::Series line{Drawn::DottedLine, seriesColour(chart.series.size()), translated(title)};
        for (const auto& [layer, feature, value, standardised] : steps) {
            line.items << Chart::Item{
                pointAt(layer, standardised), {layer, toQString(feature), value, standardised}, focus.picks()};
        }
        chart.series << line;
    }
    return chart;
}

ModelIdentity identityOf(const Focus& focus) {
    return focus.open().project().measurements().byKey(focus.result()->measurementSet.value()).modelIdentity;
}

} // namespace

HeatMapPanel::HeatMapPanel(Focus& focus) : focus_(focus), plot_(new Plot) {
    plot_->setObjectName("heatMap");
    plot_->setAccessibleName(tr("SHAP values by token and group"));
    setContent({}, {plot_});
    focus.link(plot_);
    connect(&focus, &Focus::documentChanged, this, [this] { map_.reset(); });
    connect(&focus, &Focus::changed, this, &LazyPanel::invalidate);
}

QString HeatMapPanel::fill() {
    if (QString hint = focus_.hint(false); !hint.isEmpty()) {
        return hint;
    }
    if (focus_.explained() == nullptr) {
        return tr("Train or load a detector to see SHAP values.");
    }
    const bool sameSummary = map_.has_value();
    if (!sameSummary) {
        map_ = heatMapOf(focus_, *focus_.explained());
    }
    Chart chart = *map_;
    chart.series << Chart::Series{Drawn::Frames};
    for (const int token : focus_.tokens()) {
        chart.series.last().items << Chart::Item{
            QRectF(token - 0.5, -0.5, 1, static_cast<double>(chart.y.names.size()))};
    }
    plot_->present(std::move(chart), sameSummary);
    return {};
}

LayersPanel::LayersPanel(Focus& focus) : focus_(focus), layers_(new Plot), candidates_(new Plot) {
    layers_->setObjectName("layers");
    layers_->setAccessibleName(tr("The token's way through the layers"));
    candidates_->setObjectName("candidates");
    candidates_->setAccessibleName(tr("The model's choices"));
    setContent({}, {layers_, candidates_});
    focus.link(layers_);
    focus.link(candidates_);
    connect(layers_, &Plot::clicked, &focus,
            [&focus](const QVariantList& row) { emit focus.featureChosen(row[1].toString()); });
    connect(&focus, &Focus::changed, this, &LazyPanel::invalidate);
}

Chart LayersPanel::candidatesChart() {
    if (const ModelIdentity modelIdentity = identityOf(focus_); !tokenizer_ || revision_ != modelIdentity.revision) {
        tokenizer_ = localTokenizer(modelIdentity);
        revision_ = modelIdentity.revision;
    }
    const DocumentResult& result = *focus_.result();
    const int token = focus_.tokens().front();
    const auto nameOfId = [&](int id) {
        const auto used = std::ranges::find(result.tokens, id, &Token::id);
        const QString text = tokenizer_ ? toQString(tokenizer_->decode({&id, 1}))
                             : used != result.tokens.end()
                                 ? toQString(TextOffsets(result.document.content.summary).slice(used->span))
                                 : QString();
        return (text.isEmpty() ? tr("id %1").arg(id) : "“" + QString(text).replace('\n', "↵") + "”") +
               (id == result.tokens[token].id ? " ◂" : "");
    };
    Chart chart{.name = "candidates",
                .title = tokenizer_ ? tr("Choices in place of “%1”").arg(focus_.textOf(token))
                                    : tr("Choices (their words need the model on this machine)"),
                .x = {tr("Probability")},
                .columns = {tr("Pass"), tr("Candidate"), tr("Probability")}};
    for (const bool withSource : {true, false}) {
        Chart::Series bars{Drawn::Bars, withSource ? amountColour : neutralColour,
                           withSource ? tr("With the source") : tr("Without it")};
        for (const auto [id, probability] : candidatesFor(focus_.open().project(), result, token, withSource)) {
            bars.items << Chart::Item{barAt(static_cast<double>(chart.y.names.size()), 0, probability),
                                      {bars.name, nameOfId(id), probability},
                                      focus_.picks(token),
                                      {},
                                      decimal(probability, 3)};
            chart.y.names << nameOfId(id);
        }
        chart.series << bars;
    }
    return chart;
}

QString LayersPanel::fill() {
    if (QString hint = focus_.hint(true); !hint.isEmpty()) {
        return hint;
    }
    const DocumentResult& result = *focus_.result();
    if (!focus_.open().project().measurements().hasBlocks(*result.measurementSet, result.document.version,
                                                          {block::paper})) {
        return tr("This summary was only checked. Press Probe, and have it measure the paper's features too.");
    }
    layers_->present(trajectoryChart(focus_));
    candidates_->present(candidatesChart());
    return {};
}

AttentionPanel::AttentionPanel(Focus& focus)
    : focus_(focus), note_(noteLabel()), compute_(new QPushButton(tr("Compute all of it"))), plot_(new Plot) {
    plot_->setObjectName("attention");
    plot_->setAccessibleName(tr("Attention on the source"));
    setContent({note_, compute_}, {plot_});
    connect(compute_, &QPushButton::clicked, this, &AttentionPanel::computeAll);
    connect(&background_, &Background::told, note_, &QLabel::setText);
    connect(plot_, &Plot::clicked, &focus, [&focus](const QVariantList& row) {
        emit focus.sourceShaded({{{}, Anchor::inSource({row[1].toInt(), row[2].toInt()}), 1}});
    });
    connect(&focus, &Focus::documentChanged, this, [this] {
        full_.clear();
        background_.drop();
    });
    connect(&focus, &Focus::changed, this, &LazyPanel::invalidate);
}

void AttentionPanel::computeAll() {
    background_.run([this, file = focus_.open().project().file(), result = focus_.result()](const Job& job) {
        const auto full = focus_.open().engine().use(
            job, [&](Engine& engine) { return fullAttentionOf(engine, Project::open(file), *result, {}, job); });
        return [this, full] {
            full_ = full;
            invalidate();
        };
    });
}

std::vector<AttentionLink> AttentionPanel::attention() const {
    std::map<Span, float> means;
    const auto kept = attentionOf(focus_.open().project(), *focus_.result());
    for (const int token : focus_.tokens()) {
        for (const AttentionLink& link : (full_.empty() ? kept : full_).at(token)) {
            means[link.to.span] += link.weight / static_cast<float>(focus_.tokens().size());
        }
    }
    std::vector<AttentionLink> all;
    all.reserve(means.size());
    for (const auto& [span, weight] : means) {
        all.push_back({.to = Anchor::inSource(span), .weight = weight});
    }
    std::ranges::stable_sort(all, std::greater(), &AttentionLink::weight);
    return all;
}

QString AttentionPanel::fill() {
    if (QString hint = focus_.hint(true); !hint.isEmpty()) {
        return hint;
    }
    const ModelIdentity modelIdentity = identityOf(focus_);
    const bool canCompute = full_.empty() && isOnDisk({modelIdentity.model, modelIdentity.revision});
    compute_->setVisible(canCompute);
    note_->setText(
        !full_.empty() ? tr("The mean over all heads of the middle layers. Click a bar to find it in the source.")
        : canCompute   ? tr("The most attended places, as the project keeps them. The rest needs the model to run.")
                       : tr("The most attended places. The rest needs the model on this machine."));
    const TextOffsets source(focus_.result()->document.content.source);
    std::vector<AttentionLink> all = attention();
    const float highest = all.empty() ? 1 : all.front().weight;
    Chart chart{.name = "attention",
                .x = {.title = tr("Character of the source"), .range = std::pair(0.0, source.size())},
                .y = {.title = tr("Share of the attention"), .range = std::pair(0.0, 1.1 * highest), .zooms = false},
                .columns = {tr("Text"), tr("Start"), tr("End"), tr("Attention")},
                .series = {{Drawn::Columns, loweringColour}}};
    for (std::size_t rank = 0; const auto& [from, to, weight] : all) {
        const Span span = to.span;
        const QString text = toQString(source.slice(span)).simplified();
        chart.series[0].items << Chart::Item{QRectF(span.start, 0, span.size(), weight),
                                             {text, span.start, span.end, weight},
                                             {},
                                             {},
                                             rank++ < evidencePlaces ? text : QString()};
    }
    plot_->present(std::move(chart));
    if (!full_.empty()) {
        std::erase_if(all, [&](const AttentionLink& each) { return each.weight < highest / 20; });
        emit focus_.sourceShaded(all);
    }
    return {};
}

} // namespace revprobe::ui
