#include "core/workflow/research/analysis_tables.h"

#include "core/corpus/error_types.h"

namespace revprobe {
namespace {

using Cell = Table::Cell;

Cell count(std::int64_t number) {
    return {std::to_string(number)};
}

std::vector<Cell> levelRow(const char* name, const Estimates& of) {
    return {{name},         count(of.items),    count(of.positives), {{}, of.auprc}, {{}, {of.prevalence()}},
            {{}, of.auroc}, {{}, of.precision}, {{}, of.recall},     {{}, of.f1}};
}

} // namespace

Table levelsTable(const Analysis& analysis) {
    const SpanEstimates& spans = analysis.spans;
    return {"levels",
            "Tokens; flags against labelled spans, by overlap; and whole summaries, by their highest score.",
            {"Level", "Count", "Unsupported", "AUPRC", "Chance", "AUROC", "Precision", "Recall", "F1"},
            {levelRow("Tokens", analysis.tokens),
             {{"Spans"},
              count(spans.flags),
              count(spans.errors),
              {},
              {},
              {},
              {{}, spans.precision},
              {{}, spans.recall},
              {{}, spans.f1}},
             levelRow("Summaries", analysis.documents)}};
}

Table typesTable(const Analysis& analysis) {
    Table table{"by-type",
                "By error type: its tokens against all supported ones.",
                {"Type", "Errors", "AUPRC", "Chance", "AUROC", "Errors found"}};
    for (const auto& [type, pairs, tokens, spans] : analysis.byType) {
        table.rows.push_back({{type.empty() ? "(no type)" : titleOfErrorType(type).text()},
                              count(spans.errors),
                              {{}, tokens.auprc},
                              {{}, {tokens.prevalence()}},
                              {{}, tokens.auroc},
                              {{}, spans.recall}});
    }
    return table;
}

Table slicesTable(const std::string& key, const std::vector<Slice>& slices) {
    Table table{"by-metadata",
                Message("By the key \"%1\".", key).text(),
                {key, "Pairs", "Errors", "AUPRC", "Chance", "AUROC", "F1", "Errors found"}};
    for (const auto& [value, pairs, tokens, spans] : slices) {
        table.rows.push_back({{value.empty() ? "(none)" : value},
                              count(pairs),
                              count(spans.errors),
                              {{}, tokens.auprc},
                              {{}, {tokens.prevalence()}},
                              {{}, tokens.auroc},
                              {{}, tokens.f1},
                              {{}, spans.recall}});
    }
    return table;
}

Table differenceTable(const Difference& difference) {
    const Estimates& of = difference.tokens;
    return {
        "difference",
        "The first run minus the second, on the pairs that both tested. The intervals are paired.",
        {"Pairs", "AUPRC", "AUROC", "Precision", "Recall", "F1"},
        {{count(difference.pairs), {{}, of.auprc}, {{}, of.auroc}, {{}, of.precision}, {{}, of.recall}, {{}, of.f1}}}};
}

} // namespace revprobe
