#include "core/research/report_data.h"

#include "core/text/offsets.h"
#include "core/workflow/flag_explainer.h"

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

void addMetrics(ReportData& reportData, std::vector<Scored> tokens, int documents, float threshold) {
    const ThresholdSweep sweep(tokens);
    if (const HeldOutResult result = HeldOutResult::of(tokens, sweep.at(threshold), documents); result.auprc) {
        reportData.metrics = result;
        std::ranges::sort(tokens, std::greater(), &Scored::score);
        // Closer at the top, where precision moves most.
        for (std::size_t rank = 0; rank < tokens.size(); rank += 1 + rank * 10 / curvePoints) {
            reportData.curve.push_back(sweep.at(tokens[rank].score));
        }
        reportData.curve.push_back(sweep.at(tokens.back().score));
    }
}

void addShap(ReportData& reportData, const FlagExplainer& explainer, int tokens) {
    for (int token = 0; token < tokens; ++token) {
        const auto explanation = explainer.explain(token);
        if (!explanation) {
            return;
        }
        ++reportData.shapTokens;
        for (const auto& [feature, value, shap] : explanation->contributions) {
            reportData.meanShap[std::ranges::find(reportData.columns, feature) - reportData.columns.begin()] +=
                std::abs(shap);
        }
    }
}

} // namespace

ReportData ReportData::of(const Project& project, std::vector<Key> documents, float threshold, const Job& job) {
    const Scorer scorer = Scorer::require(project);
    documents = documents.empty() ? project.documents().all() : documents;
    ReportData reportData{.columns = scorer.detector().columns,
                          .gain = scorer.detector().classifier.booster.importances()};
    reportData.meanShap.resize(reportData.columns.size());
    std::vector<Scored> tokens;
    std::vector<Peak> peaks;
    int labelled = 0;
    const std::size_t stride = 1 + (std::max<std::size_t>(documents.size(), 1) - 1) / mostShapDocuments;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        job.report({Message("Explaining"), static_cast<std::int64_t>(i), std::ssize(documents)});
        const DocumentResult result = DocumentResult::load(project, documents[i]);
        if (!result.scores.empty() && !result.labels.empty() && !scorer.wasTrainedOn(result.document)) {
            ++labelled;
            for (std::size_t token = 0; token < result.scores.size(); ++token) {
                tokens.push_back({result.scores[token], result.labels[token]});
            }
        }
        for (const Flag& flag : result.flags(threshold)) {
            peaks.push_back({flag.score, documents[i], result.strongestToken(flag.span)});
        }
        if (i % stride == 0) {
            addShap(reportData, FlagExplainer(project, &scorer, result), static_cast<int>(result.scores.size()));
        }
    }
    addMetrics(reportData, std::move(tokens), labelled, threshold);
    for (float& sum : reportData.meanShap) {
        sum /= static_cast<float>(std::max(reportData.shapTokens, 1));
    }
    std::ranges::stable_sort(peaks, std::greater(), &Peak::score);
    for (const Peak& peak : std::span(peaks).first(std::min(peaks.size(), mostExplained))) {
        const DocumentResult result = DocumentResult::load(project, peak.document);
        const TextOffsets summary(result.document.content.summary);
        if (auto explanation = FlagExplainer(project, &scorer, result).explain(peak.token)) {
            reportData.highest.push_back({result.document.content.id,
                                          std::string(summary.slice(summary.trimmed(result.tokens[peak.token].span))),
                                          peak.token, std::move(*explanation)});
        }
    }
    return reportData;
}

} // namespace revprobe
