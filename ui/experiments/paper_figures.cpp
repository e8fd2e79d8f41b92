#include "ui/experiments/paper_figures.h"

#include "core/base/files.h"
#include "core/evidence/feature_sets.h"
#include "core/research/overview.h"
#include "ui/common/text.h"
#include "ui/plots/plot.h"

namespace revprobe::ui {
namespace {

using Shape = Chart::Series::Shape;

QString tr(const char* text) {
    return Plot::tr(text);
}

QVariant orEmpty(std::optional<double> value) {
    return value ? QVariant(*value) : QVariant();
}

QString titled(const Overview& all, const QString& title) {
    return all.experiment.grid.authorsProtocol ? tr("%1 (authors' protocol: optimistic)").arg(title) : title;
}

Chart methodsFigure(const Overview& all, const std::string& data, const QString& name) {
    Chart chart{.name = name,
                .title = titled(all, tr("Figure 3. AUPRC on %1, with 95% intervals").arg(toQString(data))),
                .x = {"AUPRC"},
                .columns = {tr("Run"), tr("Method"), tr("Model"), "AUPRC", tr("Low"), tr("High"), tr("Chance"),
                            tr("Published"), tr("Pairs")}};
    Chart::Series intervals{Shape::Rules};
    Chart::Series chances{Shape::Rules, QColor(0xC0, 0x20, 0x20), tr("Chance")};
    Chart::Series published{Shape::Dots, {}, tr("Published")};
    const double thickness = 0.8 / static_cast<double>(all.models.size());
    for (const auto& method : all.methods) {
        chart.y.names << toQString(method.title);
    }
    for (const std::string& model : all.models) {
        Chart::Series bars{Shape::Bars, seriesColour(chart.series.size()), toQString(model)};
        for (int row = 0; row < all.methods.size(); ++row) {
            const auto& [key, features, title] = all.methods[row];
            const ExperimentRun* run = all.find(data, model, key, features);
            if (run == nullptr || !run->tokens.auprc.value) {
                continue;
            }
            const double y = row - 0.4 + thickness * (0.5 + static_cast<double>(chart.series.size()));
            const auto& [value, interval, tooFew] = run->tokens.auprc;
            const auto paper = publishedFigures(data, model, key, features).auprc;
            bars.items << Chart::Item{barAt(y, 0, *value, 0.9 * thickness),
                                      {qlonglong{run->key}, toQString(title), bars.name, *value,
                                       interval ? interval->front() : QVariant(),
                                       interval ? interval->back() : QVariant(), run->tokens.prevalence(),
                                       orEmpty(paper), static_cast<int>(run->result.pairs.size())}};
            chances.items << Chart::Item{barAt(y, run->tokens.prevalence(), run->tokens.prevalence(), thickness)};
            if (interval) {
                intervals.items << Chart::Item{barAt(y, interval->front(), interval->back(), 0)};
            }
            if (paper) {
                published.items << Chart::Item{pointAt(*paper, y)};
            }
            if (run->settings.samplingPairs > 0) {
                chart.y.names[row] = tr("%1 (%2 pairs)").arg(toQString(title)).arg(run->result.pairs.size());
            }
        }
        chart.series << bars;
    }
    chart.series << intervals << chances << published;
    return chart;
}

/// A colour for each model, and dashes for every second data set.
template <typename Fill>
void addLines(Chart& chart, const Overview& all, const Fill& fill) {
    double highest = 0.01;
    for (int data = 0; data < all.data.size(); ++data) {
        for (int model = 0; model < all.models.size(); ++model) {
            Chart::Series line{Shape::DottedLine,
                               seriesColour(model + data / 2 * std::ssize(all.models)),
                               toQString(all.data[data] + ", " + all.models[model]),
                               {},
                               data % 2 == 1};
            fill(line, all.data[data], all.models[model]);
            std::ranges::sort(line.items, {}, [](const Chart::Item& item) { return item.place.x(); });
            std::ranges::for_each(line.items,
                                  [&](const Chart::Item& item) { highest = std::max(highest, item.place.y()); });
            chart.series << line;
        }
    }
    chart.y.range = {0, 1.05 * highest};
}

bool isMasked(const Overview& all) {
    return isMaskedSet(all.experiment.grid.mainFeatures());
}

/// Of one protocol, since their sets have the same sizes.
std::vector<std::string> paperSets(const Overview& all) {
    std::vector<std::string> sets = all.experiment.grid.features;
    std::erase_if(sets, [&](const std::string& set) { return !isPaperSet(set) || isMaskedSet(set) != isMasked(all); });
    return sets.empty() ? all.experiment.grid.features : sets;
}

Chart featureCountFigure(const Overview& all) {
    Chart chart{.name = "figure-4",
                .x = {tr("Number of features")},
                .y = {"F1"},
                .columns = {tr("Run"), tr("Data and model"), tr("Set"), tr("Features"), "F1", tr("Published")}};
    QStringList classifiers;
    addLines(chart, all, [&](Chart::Series& line, const std::string& data, const std::string& model) {
        for (const std::string& set : paperSets(all)) {
            const std::vector<const ExperimentRun*> runs = all.averaged(data, model, set);
            double f1 = 0;
            std::optional<double> paper = 0;
            for (const ExperimentRun* run : runs) {
                const auto published = publishedFigures(data, model, run->settings.method, set).f1;
                f1 += run->tokens.f1.value.value_or(0) / static_cast<double>(runs.size());
                paper = paper && published ? std::optional(*paper + *published / static_cast<double>(runs.size()))
                                           : std::nullopt;
                classifiers << translated(run->settings.methodTitle());
            }
            if (!runs.empty()) {
                const int count = runs.front()->result.featureCount;
                line.items << Chart::Item{
                    pointAt(count, f1),
                    {qlonglong{runs.front()->key}, line.name, toQString(set), count, f1, orEmpty(paper)}};
            }
        }
    });
    classifiers.removeDuplicates();
    if (isMasked(all)) {
        chart.x.title = tr("Number of features, by the masked protocol");
    }
    chart.title =
        titled(all, tr("Figure 4. F1 against the number of features, mean over %1").arg(classifiers.join(tr(" and "))));
    return chart;
}

Chart topFeaturesFigure(const Overview& all) {
    constexpr std::size_t top = 20;
    constexpr std::size_t rows = 18;
    struct Column {
        Key run;
        qsizetype data;
        std::map<std::string, float> shares;
    };
    Chart chart{.name = "figure-5",
                .title =
                    titled(all, tr("Figure 5. Recurring top features, in % of the gain; a dash is outside the top 20")),
                .columns = {tr("Run"), tr("Data"), tr("Model and set"), tr("Feature"), tr("% of the gain")}};
    std::vector<Column> columns;
    std::map<std::string, std::pair<int, float>> recurrence;
    float highest = 1e-6F;
    for (const std::string& data : all.data) {
        for (const std::string& model : all.models) {
            for (const std::string& set : paperSets(all)) {
                const std::vector<const ExperimentRun*> runs = all.averaged(data, model, set);
                auto ranked = rankFeatures(runs);
                ranked.resize(std::min(top, ranked.size()));
                for (const auto& [feature, share] : ranked) {
                    recurrence[feature] = {recurrence[feature].first + 1, recurrence[feature].second + share};
                    highest = std::max(highest, share);
                }
                if (!runs.empty()) {
                    columns.push_back({runs.front()->key, chart.series.size(), {ranked.begin(), ranked.end()}});
                    chart.x.names << toQString(model) + ", " + QString::number(runs.front()->result.featureCount);
                }
            }
        }
        const QList<QColor> ofPaper{QColor(0x21, 0x66, 0xAC), QColor(0xB2, 0x18, 0x2B)};
        chart.series << Chart::Series{
            Shape::Cells, ofPaper.value(chart.series.size(), seriesColour(chart.series.size())), toQString(data)};
    }
    std::vector<std::pair<std::string, std::pair<int, float>>> ranked(recurrence.begin(), recurrence.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.second; });
    for (int row = 0; row < std::min(rows, ranked.size()); ++row) {
        const std::string& feature = ranked[row].first;
        chart.y.names << toQString(feature);
        for (int column = 0; const auto& [run, data, shares] : columns) {
            const float share = shares.contains(feature) ? shares.at(feature) : 0;
            Chart::Series& cells = chart.series[data];
            cells.items << Chart::Item{cellAt(column, row),
                                       {qlonglong{run}, cells.name, chart.x.names[column], toQString(feature),
                                        share > 0 ? 100 * share : QVariant()},
                                       {},
                                       faded(cells.colour, 10 + qRound(245 * share / highest)),
                                       share > 0 ? decimal(100 * share, 1) : "–"};
            ++column;
        }
    }
    return chart;
}

Chart learningFigure(const Overview& all) {
    Chart chart{.name = "learning-curve",
                .title = titled(all, tr("Learning curve")),
                .x = {tr("% of the training sources")},
                .y = {"AUPRC"},
                .columns = {tr("Run"), tr("Data and model"), tr("% of the sources"), "AUPRC"}};
    addLines(chart, all, [&](Chart::Series& line, const std::string& data, const std::string& model) {
        for (const ExperimentRun& run : all.experiment.runs) {
            const RunSettings& is = run.settings;
            if (const auto auprc = run.tokens.auprc.value;
                auprc &&
                (&run == all.main(data, model) || (is.share < 1 && is.data == data && is.modelName() == model))) {
                line.items << Chart::Item{pointAt(100 * is.share, *auprc),
                                          {qlonglong{run.key}, line.name, 100 * is.share, *auprc}};
            }
        }
    });
    return chart;
}

} // namespace

QList<Chart> figuresOf(const Experiment& experiment) {
    const Overview all(experiment, phrasing());
    QList<Chart> charts;
    for (const std::string& data : all.data) {
        charts << methodsFigure(all, data,
                                all.data.size() > 1 ? QString("figure-3-%1").arg(charts.size() + 1) : "figure-3");
    }
    charts << featureCountFigure(all) << topFeaturesFigure(all);
    if (std::ranges::any_of(experiment.runs, [](const ExperimentRun& run) { return run.settings.share < 1; })) {
        charts << learningFigure(all);
    }
    for (Chart& chart : charts) {
        chart.series.removeIf([](const Chart::Series& series) { return series.items.isEmpty(); });
    }
    return charts;
}

void writeFigures(const Experiment& experiment, const std::filesystem::path& folder) {
    QFont font;
    font.setPixelSize(12);
    for (Chart& chart : figuresOf(experiment)) {
        // A paper sets its own caption. Only the warning must travel with the picture.
        const QString caption = std::exchange(
            chart.title, experiment.grid.authorsProtocol ? tr("Authors' protocol: optimistic") : QString());
        replacePrivateFile(folder / (chart.name.toStdString() + ".txt"),
                           [&](std::ostream& out) { out << caption.toStdString() << '\n'; });
        Plot plot(Plot::paperColours(), font);
        plot.present(chart);
        const auto bars = std::ranges::count(chart.series, Shape::Bars, &Chart::Series::shape);
        const QSize size(
            std::max(760, 220 + 30 * static_cast<int>(chart.x.names.size())),
            std::max(380, (chart.x.names.isEmpty() ? 100 : 190) +
                              static_cast<int>(chart.y.names.size() * std::max<qsizetype>(20, 6 + 11 * bars))));
        for (const char* ending : {".png", ".pdf", ".svg", ".csv"}) {
            plot.save(folder / (chart.name.toStdString() + ending), size);
        }
    }
}

} // namespace revprobe::ui
