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

/// The label, the score, whether it is flagged, and the outcome.
void writeResults(CsvWriter& csv, const ScoredPair& pair, std::size_t token, float threshold) {
    if (const auto label = pair.labelOf(token)) {
        csv.integer(*label ? 1 : 0);
    } else {
        csv.blank();
    }
    if (pair.checked()) {
        csv.number(pair.scores[token]).integer(pair.flagged(token, threshold) ? 1 : 0);
    } else {
        csv.blank().blank();
    }
    const auto outcome = pair.outcome(token, threshold);
    csv.text(outcome ? abbreviationOf(*outcome) : "");
}

/// Whether the model has not read one of the documents, or not at once, or it has an alert. Only then has a table a
/// column more, which says so.
bool anyIsUnusual(const ExportContext& context, bool countAlerts) {
    const std::set<Key> chosen(context.options.documents.begin(), context.options.documents.end());
    bool found = false;
    context.project.list([&](const ScoredPair& pair, const std::optional<FlagCurve>& /*flags*/) {
        if (chosen.empty() || chosen.contains(pair.document.key)) {
            found = found || pair.windows != 1 || (countAlerts && !pair.document.alerts.empty());
        }
    });
    return found;
}

/// A document without tokens still gets a row, which the caller ends with its last cell.
void startEmptyRow(CsvWriter& csv, const Document& document, std::size_t columns) {
    csv.text(document.id).blank().blank();
    for (std::size_t column = 1; column < columns; ++column) {
        csv.blank();
    }
}

void warnOfUnprobed(const ExportContext& context, int unprobed) {
    if (unprobed > 0) {
        context.job.warn(Message("Documents that have no tokens because they are not probed: %1.", unprobed));
    }
}

/// The counts behind `freq` and its kin: the active detector's, if it has any, or else those that training on every
/// label would have.
class Counting {
public:
    Counting(const ExportContext& context, const MeasurementSet& measurementSet, bool masked) {
        if (context.scorer != nullptr && context.scorer->detector().refusal(measurementSet.modelIdentity).empty() &&
            needCounts(context.scorer->detector().columns) &&
            (!masked || isMaskedSet(context.scorer->detector().featureSet))) {
            scorer_ = context.scorer;
            return;
        }
        const LabelledSet set =
            LabelledSet::load(context.project, measurementSet.key,
                              {.onProgress = context.job.onProgress, .stop = context.job.stop}, masked);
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
            return scorer_->classifierFor(document.content).read(columns, example).rows;
        }
        const TokenCounts leftOut =
            groupOf_.contains(document.key) ? countsOfGroup_.at(groupOf_.at(document.key)) : TokenCounts{};
        return revprobe::rowsOf(columns, example, statistics_.describe(example.tokens, example.features, leftOut),
                                FeatureTable());
    }

private:
    const Scorer* scorer_ = nullptr;
    TrainingStatistics statistics_;
    std::map<int, TokenCounts> countsOfGroup_;
    std::map<Key, int> groupOf_;
};

/// A set's columns. Those of the heads must be asked for, and need a detector of that set: the active one, else the
/// built-in one.
class FeatureRows {
public:
    FeatureRows(const ExportContext& context, const MeasurementSet& measurementSet)
        : project_(context.project), measurementSet_(measurementSet.key), lexicon_(lexiconOf(project_)) {
        const std::string set =
            context.options.featureSet.empty() ? measurementSet.featureSet : context.options.featureSet;
        columns_ = columnsOf(set, measurementSet.modelIdentity.shape);
        if (const Message missing =
                missingSources(project_, measurementSet, set == allFeatureSets ? largestPaperSet : set);
            !missing.empty()) {
            throw Error(missing);
        }
        if (set == allFeatureSets || isPaperSet(set)) {
            counting_.emplace(context, measurementSet, isMaskedSet(set));
            sources_ = sourcesOfSet(hasSources(measurementSet, sourcesOfSet(set)) ? set : largestPaperSet);
            for (const std::string& name : sources_.contains(source_id::grounded)
                                               ? groundedHeads(measurementSet.modelIdentity.shape).columns
                                               : Columns()) {
                if (std::ranges::count(columns_, name) == 0) {
                    columns_.push_back(name);
                }
            }
            return;
        }
        sources_ = sourcesOfSet(set);
        if (!context.options.withHeads) {
            dropHeads();
        } else if (context.scorer != nullptr && context.scorer->detector().featureSet == set &&
                   context.scorer->refusal(measurementSet).empty()) {
            scorer_ = *context.scorer;
        } else if (auto builtIn = builtInDetectorFor(measurementSet.modelIdentity);
                   builtIn && builtIn->featureSet == set) {
            scorer_.emplace(project_, StoredDetector{.detector = std::move(*builtIn)});
        } else {
            context.job.warn(
                Message("The probes' columns are left out: they need a detector that was trained on %1.", set));
            dropHeads();
        }
    }

    bool wasTrainedOn(const StoredDocument& document) const { return scorer_ && scorer_->wasTrainedOn(document); }

    const Columns& columns() const { return columns_; }

    std::optional<Example> exampleOf(const StoredDocument& document) const {
        return scorer_ ? scorer_->exampleOf(document, measurementSet_)
                       : loadExample(project_, document, measurementSet_, sources_, lexicon_);
    }

    Matrix rowsOf(const StoredDocument& document, const Example& example) const {
        if (counting_) {
            return counting_->rowsOf(columns_, document, example);
        }
        const Classifier untrained;
        return (scorer_ ? scorer_->classifierFor(document.content) : untrained).read(columns_, example).rows;
    }

private:
    void dropHeads() {
        std::erase_if(columns_,
                      [](const std::string& name) { return describeFeature(name).group == FeatureGroup::Head; });
    }

    const Project& project_;
    Key measurementSet_;
    Lexicon lexicon_;
    Columns columns_;
    SourceIds sources_;
    std::optional<Counting> counting_;
    std::optional<Scorer> scorer_;
};

} // namespace

void exportTokens(const ExportContext& context) {
    requireMeasurements(context.project);
    const bool withNotice = anyIsUnusual(context, true);
    Columns columns{"start", "end", "text", "label", "score", "flagged", "outcome", "split"};
    if (withNotice) {
        columns.emplace_back("notice");
    }
    CsvWriter csv(context.out);
    writeHeader(csv, columns);
    int unprobed = 0;
    context.forEachDocument([&](const DocumentResult& result) {
        const Document& document = result.document.content;
        const TextOffsets summary(document.summary);
        const bool trainedOn =
            result.fold || (context.scorer != nullptr && context.scorer->wasTrainedOn(result.document));
        const std::string notice = codesOf(result.checkStatus().notices());
        if (!result.measurementSet) {
            ++unprobed;
            startEmptyRow(csv, document, columns.size());
            csv.text(notice).endRow();
        }
        for (std::size_t i = 0; i < result.tokens.size(); ++i) {
            startRow(csv, document, i, result.tokens[i]);
            const Span span = result.tokens[i].span;
            csv.integer(span.start).integer(span.end).text(summary.slice(span));
            writeResults(csv, result, i, context.threshold);
            csv.text(trainedOn ? "train" : document.split);
            if (withNotice) {
                csv.text(notice);
            }
            csv.endRow();
        }
    });
    warnOfUnprobed(context, unprobed);
}

void visitFeatures(const ExportContext& context, const std::function<void(const Columns&)>& onColumns,
                   const std::function<void(const DocumentResult&, const Example*, const Matrix&)>& onDocument) {
    const FeatureRows features(context, requireMeasurements(context.project));
    onColumns(features.columns());
    int unprobed = 0;
    int trainedOn = 0;
    context.forEachDocument([&](const DocumentResult& result) {
        if (const auto example = features.exampleOf(result.document)) {
            trainedOn += features.wasTrainedOn(result.document) ? 1 : 0;
            onDocument(result, &*example, features.rowsOf(result.document, *example));
        } else {
            ++unprobed;
            onDocument(result, nullptr, {});
        }
    });
    warnOfUnprobed(context, unprobed);
    warnOfTrainedOn(trainedOn, context.job);
}

void exportFeatures(const ExportContext& context) {
    const bool withWindows = anyIsUnusual(context, false);
    CsvWriter csv(context.out);
    Columns header;
    const auto start = [&](const Columns& columns) {
        header = columns;
        if (withWindows) {
            header.emplace_back("windows");
        }
        writeHeader(csv, header);
    };
    visitFeatures(context, start, [&](const DocumentResult& result, const Example* example, const Matrix& rows) {
        if (example == nullptr) {
            startEmptyRow(csv, result.document.content, header.size());
            csv.text(withWindows ? "0" : "").endRow();
            return;
        }
        for (std::size_t i = 0; i < rows.rows(); ++i) {
            startRow(csv, result.document.content, i, example->tokens[i]);
            for (const float value : rows.row(i)) {
                csv.number(value);
            }
            if (withWindows) {
                csv.integer(std::max(1, result.windows));
            }
            csv.endRow();
        }
    });
}

} // namespace revprobe
