#include "core/corpus/csv_writer.h"
#include "core/features/feature_sets.h"
#include "core/text/offsets.h"
#include "core/workflow/examples.h"
#include "core/workflow/export_formats.h"
#include "core/workflow/scorer.h"

namespace revprobe {
namespace {

void writeHeader(CsvWriter& csv, const std::vector<std::string>& columns) {
    csv.text("doc").text("token").text("token_id");
    for (const std::string& column : columns) {
        csv.text(column);
    }
    csv.endRow();
}

void startRow(CsvWriter& csv, const Document& document, std::size_t index, const Token& token) {
    csv.text(document.id).integer(static_cast<std::int64_t>(index)).integer(token.id);
}

void warnOfUnprobed(const ExportContext& context, int unprobed) {
    if (unprobed > 0) {
        context.job.warn(Message("Documents that are left out because they are not probed: %1.", unprobed));
    }
}

/// The counts behind `freq` and its kin: the active detector's, or else those that training on every label would have.
class Counting {
public:
    Counting(const ExportContext& context, const Run& run) {
        if (context.scorer != nullptr && context.scorer->detector().refusal(run.instrument).empty()) {
            scorer_ = context.scorer;
            return;
        }
        const LabelledSet set = LabelledSet::load(context.project, run.key,
                                                  {.onProgress = context.job.onProgress, .stop = context.job.stop});
        for (std::size_t i = 0; i < set.examples.size(); ++i) {
            if (const Example& example = set.examples[i]; !set.inTestSplit[i]) {
                statistics_.add(example.tokens, example.features);
                countsOfGroup_[example.group].add(example.tokens);
                groupOf_[set.documents[i].key] = example.group;
            }
        }
    }

    Matrix rowsOf(const Columns& columns, const StoredDocument& document, const Example& example) const {
        if (scorer_ != nullptr) {
            return scorer_->stored().classifier(scorer_->stored().foldOf(document.content)).rowsOf(columns, example);
        }
        Matrix matrix;
        appendRows(matrix, columns, example, statistics_,
                   groupOf_.contains(document.key) ? countsOfGroup_.at(groupOf_.at(document.key)) : TokenCounts{});
        return matrix;
    }

private:
    const Scorer* scorer_ = nullptr;
    TrainingStatistics statistics_;
    std::map<int, TokenCounts> countsOfGroup_;
    std::map<Key, int> groupOf_;
};

} // namespace

void exportTokens(const ExportContext& context) {
    requireRun(context.project);
    CsvWriter csv(context.out);
    writeHeader(csv, {"start", "end", "text", "label", "score", "flagged", "outcome", "split"});
    int unprobed = 0;
    context.forEachDocument([&](const DocumentResult& result) {
        const Document& document = result.document.content;
        const TextOffsets summary(document.summary);
        const bool trainedOn = result.fold || (context.scorer != nullptr && context.scorer->flatters(result.document));
        unprobed += result.run ? 0 : 1;
        for (std::size_t i = 0; i < result.tokens.size(); ++i) {
            const Span span = result.tokens[i].span;
            const auto outcome = result.outcome(i, context.threshold);
            startRow(csv, document, i, result.tokens[i]);
            csv.integer(span.start).integer(span.end).text(summary.slice(span));
            result.labels.empty() ? csv.empty() : csv.integer(result.labels[i] ? 1 : 0);
            result.scores.empty() ? csv.empty().empty()
                                  : csv.number(result.scores[i]).integer(result.flagged(i, context.threshold) ? 1 : 0);
            csv.text(outcome ? abbreviationOf(*outcome) : "");
            csv.text(trainedOn ? "train" : document.split).endRow();
        }
    });
    warnOfUnprobed(context, unprobed);
}

void exportFeatures(const ExportContext& context) {
    const Run run = requireRun(context.project);
    const Columns columns = columnsOf(context.options.featureSet.empty() ? run.featureSet : context.options.featureSet,
                                      run.instrument.shape);
    const Counting counting(context, run);
    CsvWriter csv(context.out);
    writeHeader(csv, columns);
    int unprobed = 0;
    context.forEachDocument([&](const DocumentResult& result) {
        const auto example = loadExample(context.project, result.document, run.key);
        if (!example) {
            ++unprobed;
            return;
        }
        const Matrix rows = counting.rowsOf(columns, result.document, *example);
        for (std::size_t i = 0; i < rows.rows(); ++i) {
            startRow(csv, result.document.content, i, example->tokens[i]);
            for (const float value : rows.row(i)) {
                csv.number(value);
            }
            csv.endRow();
        }
    });
    warnOfUnprobed(context, unprobed);
}

} // namespace revprobe
