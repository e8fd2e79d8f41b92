#include "core/research/report_data.h"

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

void addShap(ReportData& data, const TokenExplainer& explainer) {
    const Matrix shap = explainer.booster().explainRows(explainer.rows());
    for (std::size_t token = 0; token < shap.rows(); ++token) {
        for (std::size_t column = 0; column < data.meanShap.size(); ++column) {
            data.meanShap[column] += std::abs(shap.row(token)[column]);
        }
        ++data.shapTokens;
    }
}

} // namespace

ReportData ReportData::of(const Project& project, std::vector<Key> documents, float threshold, const Job& job) {
    const Scorer scorer = Scorer::require(project);
    documents = documents.empty() ? project.documents().all() : documents;
    ReportData reportData{.columns = scorer.detector().columns,
                          .gain = scorer.detector().classifier.booster.importances()};
    reportData.meanShap.resize(reportData.columns.size());
    ScoredPairs tested;
    std::vector<Peak> peaks;
    const std::size_t stride = 1 + (std::max<std::size_t>(documents.size(), 1) - 1) / mostShapDocuments;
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
        if (const auto explainer = i % stride == 0 ? scorer.explainerOf(result) : std::nullopt) {
            addShap(reportData, *explainer);
        }
    }
    addMetrics(reportData, tested);
    for (float& sum : reportData.meanShap) {
        sum /= static_cast<float>(std::max(reportData.shapTokens, 1));
    }
    std::ranges::stable_sort(peaks, std::greater(), &Peak::score);
    for (const Peak& peak : std::span(peaks).first(std::min(peaks.size(), mostExplained))) {
        if (const auto explainer = scorer.explainerOf(DocumentResult::load(project, peak.document))) {
            reportData.highest.push_back(explainer->explain(peak.token));
        }
    }
    return reportData;
}

} // namespace revprobe
