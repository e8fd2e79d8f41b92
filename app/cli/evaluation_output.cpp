#include "app/cli/evaluation_output.h"

#include "core/evaluation/curves.h"
#include "core/text/offsets.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace revprobe::cli {
namespace {

Json withIntervals(std::initializer_list<std::pair<const char*, Estimate>> estimates) {
    Json json;
    Json intervals;
    for (const auto& [name, estimate] : estimates) {
        json[name] = estimate.value ? Json(*estimate.value) : Json();
        intervals[name] = estimate.interval ? Json(*estimate.interval) : Json();
    }
    json["intervals"] = intervals;
    return json;
}

Json spansToJson(const Metrics& spans) {
    Json json = withIntervals({{"precision", spans.precision}, {"recall", spans.recall}, {"f1", spans.f1}});
    json.update({{"errors", spans.positives}, {"flags", spans.items}});
    return json;
}

Json slicesToJson(const std::vector<Slice>& slices) {
    Json json = Json::object();
    for (const auto& [name, pairs, tokens, spans] : slices) {
        json[name] = estimatesToJson(tokens);
        json[name].update({{"documents", pairs}, {"spans", spansToJson(spans)}});
    }
    return json;
}

Json curveToJson(const std::vector<CurvePoint>& points, const char* x, const char* y) {
    Json json = Json::array();
    for (const CurvePoint& point : points) {
        json.push_back({{x, point.x}, {y, point.y}, {"lowest_score", point.lowest}, {"tokens", point.items}});
    }
    return json;
}

} // namespace

Json estimatesToJson(const Metrics& estimates) {
    Json json = withIntervals({{"auprc", estimates.auprc},
                               {"auroc", estimates.auroc},
                               {"f1", estimates.f1},
                               {"precision", estimates.precision},
                               {"recall", estimates.recall}});
    json["prevalence"] = estimates.prevalence();
    return json;
}

Json analysisToJson(const ScoredPairs& pairs, int seed, const Arguments& arguments) {
    const Analysis analysis = Analysis::of(pairs, seed);
    Json json = toJson(tokenMetrics(pairs));
    json.update({{"intervals", estimatesToJson(analysis.tokens)["intervals"]},
                 {"spans", spansToJson(analysis.spans)},
                 {"summaries", estimatesToJson(analysis.documents)},
                 {"by_type", slicesToJson(analysis.byType)}});
    for (const std::string& key : arguments.byKeys) {
        json["by"][key] = slicesToJson(sliceByMetadata(pairs, key, seed));
    }
    if (const std::vector<Scored> scores = pooledScores(pairs); arguments.curves) {
        json["curves"] = {{"precision_recall", curveToJson(precisionRecallCurve(scores), "recall", "precision")},
                          {"roc", curveToJson(rocCurve(scores), "false_positive_rate", "recall")},
                          {"calibration", curveToJson(calibrationCurve(scores), "mean_score", "share_unsupported")}};
    }
    return json;
}

void printAnalysis(Console& console, const ScoredPairs& pairs, int seed, const Arguments& arguments) {
    const Analysis analysis = Analysis::of(pairs, seed);
    console.out() << "\nIn parentheses: 95% intervals by bootstrap over sources. "
                  << analysis.tokens.labelsUsed().text() << '\n';
    printTable(console, levelsTable(analysis));
    printTable(console, typesTable(analysis));
    for (const std::string& key : arguments.byKeys) {
        printTable(console, slicesTable(key, sliceByMetadata(pairs, key, seed)));
    }
}

void printTable(Console& console, const Table& table) {
    std::vector<std::vector<std::string>> lines{table.header};
    for (const auto& row : table.rows) {
        std::ranges::transform(row, std::back_inserter(lines.emplace_back()), &Table::Cell::written);
    }
    std::vector<int> widths(table.header.size());
    for (const auto& line : lines) {
        std::ranges::transform(line, widths, widths.begin(), [](const std::string& text, int most) {
            return std::max(most, TextOffsets(text).size());
        });
    }
    console.out() << '\n' << table.caption << '\n';
    for (const auto& line : lines) {
        std::string text;
        for (std::size_t column = 0; column < line.size(); ++column) {
            text += line[column] + std::string(widths[column] + 2 - TextOffsets(line[column]).size(), ' ');
        }
        console.out() << text.substr(0, text.find_last_not_of(' ') + 1) << '\n';
    }
}

} // namespace revprobe::cli
