#include "core/research/report_data.h"

#include "core/research/explanations.h"

#include <algorithm>

namespace revprobe {
namespace {

constexpr std::size_t mostExplained = 4;
constexpr std::size_t mostShapDocuments = 40;
constexpr std::size_t curvePoints = 400;

struct Peak {
    double score;
    Key document;
    int token;
};

void addMetrics(ReportData& data, const ScoredPairs& pairs) {
    const Metrics metrics = tokenMetrics(pairs);
    if (!metrics.auprc.value) {
        return;
    }
    data.metrics = metrics;
    std::vector<Scored> tokens = pooledScores(pairs);
    const ThresholdSweep sweep(tokens);
    std::ranges::sort(tokens, std::greater(), &Scored::score);
    // Closer at the top, where precision moves most.
    for (std::size_t rank = 0; rank < tokens.size(); rank += 1 + rank * 10 / curvePoints) {
        data.curve.push_back(sweep.at(tokens[rank].score));
    }
    data.curve.push_back(sweep.at(tokens.back().score));
}

void addImportances(ReportData& data, const ExplainedProject& explained) {
    data.columns = explained.columns;
    data.gain = explained.gains;
    data.shapTokens = static_cast<int>(explained.tokens.size());
    for (std::size_t column = 0; column < data.columns.size(); ++column) {
        data.meanShap.push_back(explained.meanShapSize({&column, 1}));
    }
}

} // namespace

ReportData ReportData::of(const Project& project, std::vector<Key> documents, float threshold, const Job& job) {
    const Scorer scorer = Scorer::require(project);
    documents = documents.empty() ? project.documents().all() : documents;
    ReportData reportData;
    addImportances(reportData, ExplainedProject::of(project, job, documents, mostShapDocuments));
    ScoredPairs tested;
    std::vector<Peak> peaks;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        job.report({Message("Explaining"), static_cast<std::int64_t>(i), std::ssize(documents)});
        const DocumentResult result = DocumentResult::load(project, documents[i]);
        if (ScoredPair pair = DocumentResult::loadLabelled(project, documents[i]).withoutUnsure();
            pair.checked() && !scorer.wasTrainedOn(pair.document)) {
            pair.threshold = threshold;
            tested.push_back(std::move(pair));
        }
        for (const Flag& flag : result.detectorFlags(threshold)) {
            peaks.push_back({flag.score, documents[i], result.strongestToken(flag.span)});
        }
    }
    addMetrics(reportData, tested);
    std::ranges::stable_sort(peaks, std::greater(), &Peak::score);
    for (const Peak& peak : std::span(peaks).first(std::min(peaks.size(), mostExplained))) {
        if (const auto explainer = scorer.explainerOf(DocumentResult::load(project, peak.document))) {
            reportData.highest.push_back(explainer->explain(peak.token));
        }
    }
    return reportData;
}

} // namespace revprobe
