#include "core/engine/built_in.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/csv_writer.h"
#include "core/text/offsets.h"
#include "core/workflow/examples.h"
#include "core/workflow/export/formats.h"
#include "core/workflow/vocabularies.h"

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

/// The counts behind `freq` and its kin: the active detector's, if it has any, or else those that training on every
/// label would have.
class Counting {
public:
    Counting(const ExportContext& context, const MeasurementSet& measurementSet) {
        if (context.scorer != nullptr && context.scorer->detector().refusal(measurementSet.modelIdentity).empty() &&
            context.scorer->detector().classifier.heads.empty()) {
            scorer_ = context.scorer;
            return;
        }
        const LabelledSet set = LabelledSet::load(context.project, measurementSet.key,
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

/// A set's columns. Those of the heads exist only with a detector of that set: the active one, else the built-in one.
class FeatureRows {
public:
    FeatureRows(const ExportContext& context, const MeasurementSet& measurementSet)
        : project_(context.project), measurementSet_(measurementSet.key), lexicon_(lexiconOf(project_)) {
        const std::string set =
            context.options.featureSet.empty() ? measurementSet.featureSet : context.options.featureSet;
        columns_ = columnsOf(set, measurementSet.modelIdentity.shape);
        if (set == allFeatureSets || scopeOf(set) == Scope::Paper) {
            counting_.emplace(context, measurementSet);
            scope_ = std::min(scopeOf(set), measurementSet.scope);
            for (const std::string& name :
                 scope_ == Scope::Grounded ? groundedHeads(measurementSet.modelIdentity.shape).columns : Columns()) {
                if (std::ranges::count(columns_, name) == 0) {
                    columns_.push_back(name);
                }
            }
            return;
        }
        if (const Message missing = missingScope(project_, measurementSet, set); !missing.empty()) {
            throw Error(missing);
        }
        if (context.scorer != nullptr && context.scorer->detector().featureSet == set &&
            context.scorer->refusal(measurementSet).empty()) {
            scorer_ = *context.scorer;
        } else if (auto builtIn = builtInDetectorFor(measurementSet.modelIdentity);
                   builtIn && builtIn->featureSet == set) {
            scorer_.emplace(project_, StoredDetector{.detector = std::move(*builtIn)});
        } else {
            context.job.warn(
                Message("The probes' columns are left out: they need a detector that was trained on %1.", set));
            std::erase_if(columns_,
                          [](const std::string& name) { return describeFeature(name).group == FeatureGroup::Probe; });
        }
    }

    const Columns& columns() const { return columns_; }

    std::optional<Example> exampleOf(const StoredDocument& document) const {
        return scorer_ ? scorer_->exampleOf(document, measurementSet_)
                       : loadExample(project_, document, measurementSet_, scope_, lexicon_);
    }

    Matrix rowsOf(const StoredDocument& document, const Example& example) const {
        if (counting_) {
            return counting_->rowsOf(columns_, document, example);
        }
        const Classifier untrained;
        return (scorer_ ? scorer_->stored().classifier(scorer_->stored().foldOf(document.content)) : untrained)
            .rowsOf(columns_, example);
    }

private:
    const Project& project_;
    Key measurementSet_;
    Lexicon lexicon_;
    Columns columns_;
    Scope scope_ = Scope::Grounded;
    std::optional<Counting> counting_;
    std::optional<Scorer> scorer_;
};

} // namespace

void exportTokens(const ExportContext& context) {
    requireMeasurements(context.project);
    CsvWriter csv(context.out);
    writeHeader(csv, {"start", "end", "text", "label", "score", "flagged", "outcome", "split"});
    int unprobed = 0;
    context.forEachDocument([&](const DocumentResult& result) {
        const Document& document = result.document.content;
        const TextOffsets summary(document.summary);
        const bool trainedOn =
            result.fold || (context.scorer != nullptr && context.scorer->wasTrainedOn(result.document));
        unprobed += result.measurementSet ? 0 : 1;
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

void visitFeatures(const ExportContext& context, const std::function<void(const Columns&)>& onColumns,
                   const std::function<void(const Example&, const Matrix&)>& onRows) {
    const FeatureRows features(context, requireMeasurements(context.project));
    onColumns(features.columns());
    int unprobed = 0;
    context.forEachDocument([&](const DocumentResult& result) {
        if (const auto example = features.exampleOf(result.document)) {
            onRows(*example, features.rowsOf(result.document, *example));
        } else {
            ++unprobed;
        }
    });
    warnOfUnprobed(context, unprobed);
}

void exportFeatures(const ExportContext& context) {
    CsvWriter csv(context.out);
    visitFeatures(
        context, [&](const Columns& columns) { writeHeader(csv, columns); },
        [&](const Example& example, const Matrix& rows) {
            for (std::size_t i = 0; i < rows.rows(); ++i) {
                startRow(csv, *example.document, i, example.tokens[i]);
                for (const float value : rows.row(i)) {
                    csv.number(value);
                }
                csv.endRow();
            }
        });
}

} // namespace revprobe
