#include "core/research/analysis_tables.h"

#include "core/document/error_types.h"

namespace revprobe {
namespace {

using Cell = Table::Cell;

Cell count(std::int64_t number) {
    return {std::to_string(number)};
}

std::vector<Cell> levelRow(const std::string& name, const Metrics& of) {
    return {{name},         count(of.items),    count(of.positives), {{}, of.auprc}, {{}, {of.prevalence()}},
            {{}, of.auroc}, {{}, of.precision}, {{}, of.recall},     {{}, of.f1}};
}

} // namespace

Table levelsTable(const Analysis& analysis, const Phrasing& say) {
    const Metrics& spans = analysis.spans;
    return {"levels",
            say("Tokens; flags against labelled spans, by overlap; and whole summaries, by their highest score."),
            {say("Level"), say("Count"), say("Unsupported"), say("AUPRC"), say("Chance"), say("AUROC"),
             say("Precision"), say("Recall"), say("F1")},
            {levelRow(say("Tokens"), analysis.tokens),
             {{say("Spans")},
              count(spans.items),
              count(spans.positives),
              {},
              {},
              {},
              {{}, spans.precision},
              {{}, spans.recall},
              {{}, spans.f1}},
             levelRow(say("Summaries"), analysis.documents)}};
}

Table typesTable(const Analysis& analysis, const Phrasing& say) {
    Table table{"by-type",
                say("By error type: its tokens against all supported ones."),
                {say("Type"), say("Errors"), say("AUPRC"), say("Chance"), say("AUROC"), say("Errors found")}};
    for (const auto& [type, pairs, tokens, spans] : analysis.byType) {
        table.rows.push_back({{type.empty() ? say("(no type)") : say(titleOfErrorType(type))},
                              count(spans.positives),
                              {{}, tokens.auprc},
                              {{}, {tokens.prevalence()}},
                              {{}, tokens.auroc},
                              {{}, spans.recall}});
    }
    return table;
}

Table slicesTable(const std::string& key, const std::vector<Slice>& slices, const Phrasing& say) {
    Table table{
        "by-metadata",
        say("By the key \"%1\".", key),
        {say("Pairs"), say("Errors"), say("AUPRC"), say("Chance"), say("AUROC"), say("F1"), say("Errors found")}};
    table.header.insert(table.header.begin(), key);
    for (const auto& [value, pairs, tokens, spans] : slices) {
        table.rows.push_back({{value.empty() ? say("(none)") : value},
                              count(pairs),
                              count(spans.positives),
                              {{}, tokens.auprc},
                              {{}, {tokens.prevalence()}},
                              {{}, tokens.auroc},
                              {{}, tokens.f1},
                              {{}, spans.recall}});
    }
    return table;
}

Table differenceTable(const Difference& difference, const Phrasing& say) {
    const Metrics& of = difference.tokens;
    return {
        "difference",
        say("The first run minus the second, on the pairs that both tested. The intervals are paired."),
        {say("Pairs"), say("AUPRC"), say("AUROC"), say("Precision"), say("Recall"), say("F1")},
        {{count(difference.pairs), {{}, of.auprc}, {{}, of.auroc}, {{}, of.precision}, {{}, of.recall}, {{}, of.f1}}}};
}

} // namespace revprobe
