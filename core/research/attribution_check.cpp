#include "core/research/attribution_check.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <random>

namespace revprobe {
namespace {

constexpr std::size_t reset = 5;
constexpr int randomDraws = 10;

double correlationOf(std::span<const double> one, std::span<const double> other) {
    const auto count = static_cast<double>(one.size());
    const auto covariance = [count](std::span<const double> x, std::span<const double> y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) -
               std::reduce(x.begin(), x.end()) * std::reduce(y.begin(), y.end()) / count;
    };
    return covariance(one, other) / std::sqrt(covariance(one, one) * covariance(other, other));
}

void addDeletions(AttributionCheck& check, const Attribution& attribution, int token, std::mt19937& random) {
    const std::vector means(attribution.values().rows(), Attribution::mean);
    const float margin = attribution.margins({&token, 1}).front();
    std::vector<std::size_t> columns(attribution.columns().size());
    std::iota(columns.begin(), columns.end(), 0);
    const auto moved = [&] {
        return std::abs(
            attribution.marginsWith(std::span(columns).first(std::min(reset, columns.size())), means)[token] - margin);
    };
    std::ranges::sort(columns, std::greater(), [shap = attribution.shap({&token, 1})](std::size_t column) {
        return std::abs(shap.values[column]);
    });
    check.movedByTop += moved();
    for (int draw = 0; draw < randomDraws; ++draw) {
        std::ranges::shuffle(columns, random);
        check.movedByRandom += moved() / randomDraws;
    }
    ++check.tokens;
}

} // namespace

Matrix exactShapley(const Attribution& attribution, std::span<const std::vector<std::size_t>> players) {
    const std::size_t tokens = attribution.values().rows();
    const auto count = static_cast<int>(players.size());
    const auto weightOf = [count](int others) {
        return std::tgamma(others + 1) * std::tgamma(count - others) / std::tgamma(count + 1);
    };
    Matrix values{players.size(), std::vector<float>(tokens * players.size())};
    for (unsigned present = 0; present < 1U << count; ++present) {
        std::vector<std::size_t> absent;
        for (int player = 0; player < count; ++player) {
            if ((present >> player & 1U) == 0) {
                absent.insert(absent.end(), players[player].begin(), players[player].end());
            }
        }
        const std::vector<float> margins = attribution.marginsWith(absent, std::vector(tokens, Attribution::mean));
        const int size = std::popcount(present);
        for (int player = 0; player < count; ++player) {
            const double weight = (present >> player & 1U) != 0 ? weightOf(size - 1) : -weightOf(size);
            for (std::size_t token = 0; token < tokens; ++token) {
                values.values[token * count + player] += static_cast<float>(weight * margins[token]);
            }
        }
    }
    return values;
}

AttributionCheck AttributionCheck::of(const Project& project, int mostSummaries, const Job& job) {
    const Scorer scorer = Scorer::require(project);
    if (scorer.detector().classifier.heads.all().empty()) {
        throw Error("This detector has no probes, so its SHAP values are exact.");
    }
    AttributionCheck check;
    std::mt19937 random(0);
    std::vector<double> ours;
    std::vector<double> exact;
    for (int summaries = 0; const Key key : project.documents().all()) {
        const DocumentResult result = DocumentResult::load(project, key);
        const std::vector<Flag> flags = result.detectorFlags(scorer.threshold());
        const auto explainer = flags.empty() ? std::nullopt : scorer.explainerOf(result);
        if (!explainer) {
            continue;
        }
        job.report({Message("Explaining"), summaries, mostSummaries});
        const Attribution& attribution = explainer->attribution();
        std::vector<std::vector<std::size_t>> groups;
        for (auto& [group, columns] : columnsByGroup(attribution.columns())) {
            groups.push_back(std::move(columns));
        }
        const Matrix shapley = exactShapley(attribution, groups);
        for (const Flag& flag : flags) {
            const int token = result.strongestToken(flag.span);
            addDeletions(check, attribution, token, random);
            const Matrix shap = attribution.shap({&token, 1});
            for (const std::vector<std::size_t>& group : groups) {
                ours.push_back(std::transform_reduce(group.begin(), group.end(), 0.0, std::plus(),
                                                     [&](std::size_t column) { return shap.values[column]; }));
            }
            exact.insert(exact.end(), shapley.row(token).begin(), shapley.row(token).end());
        }
        if (++summaries == mostSummaries) {
            break;
        }
    }
    if (check.tokens == 0) {
        throw Error("%1: no summary has a flag.", project.file());
    }
    check.movedByTop /= check.tokens;
    check.movedByRandom /= check.tokens;
    check.correlation = correlationOf(ours, exact);
    double size = 0;
    for (std::size_t at = 0; at < exact.size(); ++at) {
        check.relativeError += std::abs(ours[at] - exact[at]);
        size += std::abs(exact[at]);
    }
    check.relativeError /= size;
    return check;
}

} // namespace revprobe
