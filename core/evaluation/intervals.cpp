#include "core/evaluation/intervals.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

namespace revprobe {
namespace {

constexpr int resamples = 1000;

double quantile(const std::vector<double>& sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

/// Numbers the sources from 0 in their order, and sorts each list by score, highest first.
int prepare(std::initializer_list<std::vector<Judged>*> lists) {
    std::map<int, int> numbers;
    for (const auto* items : lists) {
        for (const Judged& item : *items) {
            numbers[item.source] = 0;
        }
    }
    for (int next = 0; auto& [source, number] : numbers) {
        number = next++;
    }
    for (auto* items : lists) {
        std::ranges::for_each(*items, [&](Judged& item) { item.source = numbers[item.source]; });
        std::ranges::sort(*items, std::greater(), &Judged::score);
    }
    return static_cast<int>(numbers.size());
}

/// In the order of Metrics. It takes one pass, since the items stay sorted whatever their weights are.
std::vector<double> weightedMetrics(const std::vector<Judged>& sorted, std::span<const int> counts) {
    std::array<std::int64_t, 2> seen{}; // By label.
    std::array<std::int64_t, 2> flagged{};
    std::array<std::int64_t, 2> atLastCut{};
    double precisions = 0;
    double twiceTheArea = 0;
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        const Judged& item = sorted[at];
        seen[item.label ? 1 : 0] += counts[item.source];
        flagged[item.label ? 1 : 0] += item.flagged ? counts[item.source] : 0;
        if (at + 1 == sorted.size() || sorted[at + 1].score != item.score) {
            if (const std::int64_t found = seen[1] - atLastCut[1]; found > 0) {
                precisions += static_cast<double>(found * seen[1]) / static_cast<double>(seen[0] + seen[1]);
            }
            twiceTheArea += static_cast<double>((seen[0] - atLastCut[0]) * (seen[1] + atLastCut[1]));
            atLastCut = seen;
        }
    }
    const Confusion confusion{flagged[1], flagged[0], seen[1] - flagged[1], seen[0] - flagged[0]};
    const double positives = seen[0] > 0 && seen[1] > 0 ? static_cast<double>(seen[1]) : NAN;
    return {precisions / positives, twiceTheArea / (2 * positives * static_cast<double>(seen[0])), confusion.f1(),
            confusion.precision(), confusion.recall()};
}

Metrics named(const std::vector<Estimate>& all, const std::vector<Judged>& items) {
    return {all[0], all[1], all[2], all[3], all[4], std::ssize(items), std::ranges::count(items, true, &Judged::label)};
}

} // namespace

std::vector<Estimate> bootstrap(int sources, int seed, const Statistics& statistics) {
    const std::vector<double> values = statistics(std::vector(sources, 1));
    std::vector<std::vector<double>> resampled(values.size());
    std::mt19937_64 random(seed);
    for (int round = 0; round < resamples && sources >= fewestSources; ++round) {
        std::vector<int> counts(sources);
        for (int draw = 0; draw < sources; ++draw) {
            ++counts[random() % sources];
        }
        for (std::size_t i = 0; const double value : statistics(counts)) {
            if (!std::isnan(value)) {
                resampled[i].push_back(value);
            }
            ++i;
        }
    }
    std::vector<Estimate> estimates(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!std::isnan(values[i])) {
            estimates[i] = {values[i], {}, sources < fewestSources};
        }
        if (resampled[i].size() > resamples / 2) {
            std::ranges::sort(resampled[i]);
            estimates[i].interval = {quantile(resampled[i], 0.025), quantile(resampled[i], 0.975)};
        }
    }
    return estimates;
}

Metrics estimate(std::vector<Judged> items, int seed) {
    const Statistics metrics = [&](std::span<const int> counts) { return weightedMetrics(items, counts); };
    return named(bootstrap(prepare({&items}), seed, metrics), items);
}

Metrics estimateDifference(std::vector<Judged> first, std::vector<Judged> second, int seed) {
    const Statistics differences = [&](std::span<const int> counts) {
        std::vector<double> values = weightedMetrics(first, counts);
        std::ranges::transform(values, weightedMetrics(second, counts), values.begin(), std::minus());
        return values;
    };
    return named(bootstrap(prepare({&first, &second}), seed, differences), first);
}

} // namespace revprobe
