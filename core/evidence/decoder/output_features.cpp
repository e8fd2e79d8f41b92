#include "core/evidence/decoder/output_features.h"

#include "core/evidence/feature_sets.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

/// One token's prediction, in the terms of the paper's formulas.
struct Row {
    const Prediction& all;
    int id;
    const DistributionSummary& with = all.distributions.first;
    const DistributionSummary& without = all.distributions.second;
    double p = std::exp(double{with.tokenLogProbability});
    double q = std::exp(double{without.tokenLogProbability});
    double prior = std::exp(double{all.priorLogProbability});
    double pmi = with.tokenLogProbability - without.tokenLogProbability;
    double sourceGain = without.entropy - with.entropy;
};

class Writer {
public:
    Writer(FeatureTable& table, const std::vector<Row>& rows) : table_(table), rows_(rows) {}

    template <typename Formula>
    void operator()(const std::string& name, const Formula& formula) const {
        // A ratio over a vanishing probability must stay finite.
        table_.compute(name, [&](int row) { return std::clamp<double>(formula(rows_[row]), -1e30, 1e30); });
    }

private:
    FeatureTable& table_;
    const std::vector<Row>& rows_;
};

double probabilityAt(const DistributionSummary& distribution, int place) {
    return std::exp(double{distribution.topLogProbabilities[place]});
}

double topMass(const DistributionSummary& distribution, int count) {
    double mass = 0;
    for (int place = 0; place < count; ++place) {
        mass += probabilityAt(distribution, place);
    }
    return mass;
}

double margin(const DistributionSummary& distribution) {
    return probabilityAt(distribution, 0) - probabilityAt(distribution, 1);
}

template <typename Values>
double meanOf(const Values& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

template <typename Values>
double deviationOf(const Values& values) {
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / static_cast<double>(values.size()));
}

/// From 1; 0 if there is none.
template <typename Predicate>
double firstPlace(std::span<const float> values, const Predicate& wanted) {
    const auto found = std::ranges::find_if(values, wanted);
    return found == values.end() ? 0 : static_cast<double>(found - values.begin() + 1);
}

void addLogit(const Writer& add, double vocabulary) {
    add("entropy", [](const Row& r) { return r.with.entropy; });
    add("normalized_entropy", [&](const Row& r) { return r.with.entropy / std::log(vocabulary); });
    add("max_prob", [](const Row& r) { return probabilityAt(r.with, 0); });
    add("current_prob", [](const Row& r) { return r.p; });
    add("margin", [](const Row& r) { return margin(r.with); });
    add("ratio", [](const Row& r) { return probabilityAt(r.with, 0) / (probabilityAt(r.with, 1) + epsilon); });
    add("topk_cumulative", [](const Row& r) { return topMass(r.with, 10); });
    add("gini", [&](const Row& r) { return (2.0 * r.all.distributions.expectedRank - vocabulary - 1) / vocabulary; });
    add("perplexity", [](const Row& r) { return 1 / r.p; });
    add("energy", [](const Row& r) { return -r.with.logPartition; });
}

void addContrast(const Writer& add) {
    const auto shared = [](const Row& r) {
        const auto others = std::span(r.without.topIds).first(10);
        return static_cast<double>(std::ranges::count_if(std::span(r.with.topIds).first(10), [&](float id) {
            return std::ranges::find(others, id) != others.end();
        }));
    };
    add("delta_prob", [](const Row& r) { return r.p - r.q; });
    add("delta_entropy", [](const Row& r) { return -r.sourceGain; });
    add("delta_energy", [](const Row& r) { return r.without.logPartition - r.with.logPartition; });
    add("kl_with_vs_no", [](const Row& r) { return r.all.distributions.firstToSecond; });
    add("kl_no_vs_with", [](const Row& r) { return r.all.distributions.secondToFirst; });
    add("js_divergence", [](const Row& r) { return r.all.distributions.jensenShannon; });
    add("rank_with_bhc", [](const Row& r) { return r.with.tokenRank; });
    add("rank_without_bhc", [](const Row& r) { return r.without.tokenRank; });
    add("delta_rank", [](const Row& r) { return r.without.tokenRank - r.with.tokenRank; });
    add("topk_overlap", [&](const Row& r) { return shared(r) / 10; });
    add("topk_jaccard", [&](const Row& r) { return shared(r) / (20 - shared(r)); });
    add("delta_margin", [](const Row& r) { return margin(r.with) - margin(r.without); });
    add("prob_vs_no_max", [](const Row& r) { return r.p - probabilityAt(r.without, 0); });
}

void addRanking(const Writer& add, int count) {
    const std::string top = "_top" + std::to_string(count);
    const auto cosines = [count](const Row& r) { return std::span(r.all.cosines).first(count); };
    const auto rank = [count](const Row& r) {
        return firstPlace(std::span(r.with.topIds).first(count),
                          [&](float id) { return static_cast<int>(id) == r.id; });
    };
    add("rank" + top, rank);
    add("in" + top, [&](const Row& r) { return rank(r) > 0; });
    add("max_sim" + top, [&](const Row& r) { return std::ranges::max(cosines(r)); });
    add("avg_sim" + top, [&](const Row& r) { return meanOf(cosines(r)); });
    add("top3_sim" + top, [&](const Row& r) { return meanOf(cosines(r).first(3)); });
    add("sim_std" + top, [&](const Row& r) { return deviationOf(cosines(r)); });
    add("semantic_rank" + top, [&](const Row& r) { return firstPlace(cosines(r), [](float c) { return c > 0.7F; }); });
}

void addNeighbourhood(FeatureTable& table, const std::vector<Row>& rows, int reach) {
    std::vector<double> means;
    std::vector<double> deviations;
    for (int row = 0; row < table.rows(); ++row) {
        std::vector<double> around;
        for (int other = std::max(0, row - reach); other <= std::min(table.rows() - 1, row + reach); ++other) {
            if (other != row || table.rows() == 1) {
                around.push_back(rows[other].p);
            }
        }
        means.push_back(meanOf(around));
        deviations.push_back(deviationOf(around));
    }
    const std::string window = "_w" + std::to_string(reach);
    const auto isolation = [&](int row) { return rows[row].p - means[row]; };
    table.compute("neighbor_avg" + window, [&](int row) { return means[row]; });
    table.compute("neighbor_std" + window, [&](int row) { return deviations[row]; });
    table.compute("isolation" + window, isolation);
    table.compute("relative_isolation" + window, [&](int row) { return isolation(row) / (deviations[row] + epsilon); });
}

void addPrior(const Writer& add) {
    const auto totalGain = [](const Row& r) { return double{r.all.priorEntropy - r.with.entropy}; };
    add("baseline_prob", [](const Row& r) { return r.prior; });
    add("baseline_entropy", [](const Row& r) { return r.all.priorEntropy; });
    add("pmi", [](const Row& r) { return r.pmi; });
    add("pmi_vs_prior", [](const Row& r) { return r.with.tokenLogProbability - r.all.priorLogProbability; });
    add("npmi", [](const Row& r) { return r.pmi / (epsilon - r.with.tokenLogProbability); });
    add("bhc_info_gain", [](const Row& r) { return r.sourceGain; });
    add("ctx_info_gain", [](const Row& r) { return r.all.priorEntropy - r.without.entropy; });
    add("total_info_gain", totalGain);
    add("bhc_contribution_ratio", [&](const Row& r) { return r.sourceGain / (totalGain(r) + epsilon); });
    add("bhc_info_gain_norm", [](const Row& r) { return r.sourceGain / (r.all.priorEntropy + epsilon); });
    add("halluc_risk_ratio", [](const Row& r) { return r.p / (r.prior + epsilon); });
    add("patient_specificity", [](const Row& r) { return r.p - r.prior; });
    add("context_reliance_score", [](const Row& r) { return (r.p - r.q) / (r.q + epsilon); });
    add("prob_dominance_order", [](const Row& r) { return r.p > std::max(r.prior, r.q) ? 2 : r.q > r.prior ? 1 : 0; });
    add("patient_specificity_norm", [](const Row& r) { return (r.p - r.prior) / (r.prior + epsilon); });
}

void addBaselineInputs(const Writer& add) {
    add("token_logit", [](const Row& r) { return r.with.tokenLogProbability + r.with.logPartition; });
    add("top20_entropy", [](const Row& r) {
        const double mass = topMass(r.with, DistributionSummary::candidates);
        double entropy = std::log(mass);
        for (const double logProbability : r.with.topLogProbabilities) {
            entropy -= std::exp(logProbability) / mass * logProbability;
        }
        return entropy;
    });
}

void addCandidates(const Writer& add) {
    for (int place = 0; place < 5; ++place) {
        const std::string number = std::to_string(place + 1);
        add("with_id_" + number, [&](const Row& r) { return r.with.topIds[place]; });
        add("with_prob_" + number, [&](const Row& r) { return probabilityAt(r.with, place); });
        add("without_id_" + number, [&](const Row& r) { return r.without.topIds[place]; });
        add("without_prob_" + number, [&](const Row& r) { return probabilityAt(r.without, place); });
    }
}

} // namespace

void addOutputFeatures(Blocks& blocks, std::span<const int> ids, std::span<const Prediction> predictions,
                       int vocabulary) {
    std::vector<Row> rows;
    rows.reserve(ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        rows.push_back({predictions[i], ids[i]});
    }
    const auto table = [&](const char* name) -> FeatureTable& {
        return blocks.try_emplace(name, static_cast<int>(rows.size())).first->second;
    };
    const Writer add(table(block::paper), rows);
    addLogit(add, vocabulary);
    addContrast(add);
    for (const int count : candidateCounts) {
        addRanking(add, count);
    }
    for (const int reach : neighbourWindows) {
        addNeighbourhood(table(block::paper), rows, reach);
    }
    addPrior(add);
    addBaselineInputs({table(block::baselines), rows});
    addCandidates({table(block::candidates), rows});
}

} // namespace revprobe
