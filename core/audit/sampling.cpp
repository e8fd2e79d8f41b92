#include "core/audit/sampling.h"

#include "core/evaluation/spread.h"

#include <cmath>
#include <numeric>
#include <random>

namespace revprobe {
namespace {

bool isDrawable(const AuditLetter& letter) {
    return !letter.lot && !letter.confirmed && !letter.deleted;
}

/// Half of the chance goes by risk and half is shared alike, so that a letter that the detector misjudges, or did not
/// check, never stands for too many others.
std::vector<double> riskWeights(std::span<AuditLetter* const> letters) {
    double risk = 0;
    int checked = 0;
    for (const AuditLetter* letter : letters) {
        if (letter->expected) {
            risk += sumOf(*letter->expected);
            ++checked;
        }
    }
    const double mean = risk > 0 ? risk / checked : 1;
    std::vector<double> weights;
    for (const AuditLetter* letter : letters) {
        weights.push_back(mean + (letter->expected ? sumOf(*letter->expected) : mean));
    }
    return weights;
}

/// In proportion to the weights, but never above 1.
std::vector<double> probabilitiesOf(std::span<const double> weights, int size) {
    std::vector<double> descending(weights.begin(), weights.end());
    std::ranges::sort(descending, std::greater());
    double rest = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (auto weight = descending.begin(); size > 1 && *weight * size >= rest; ++weight) {
        rest -= *weight;
        --size;
    }
    std::vector<double> probabilities;
    for (const double weight : weights) {
        probabilities.push_back(std::min(1.0, weight * size / rest));
    }
    return probabilities;
}

/// Of the errors in one letter: as reviews show it, else as the detector expects it, else a guess.
double likelyVariance(std::span<const AuditLetter> letters) {
    std::vector<double> confirmed;
    std::vector<double> expected;
    for (const AuditLetter& letter : letters) {
        if (letter.confirmed) {
            confirmed.push_back(sumOf(*letter.confirmed));
        }
        if (letter.expected) {
            expected.push_back(sumOf(*letter.expected));
        }
    }
    if (confirmed.size() >= smallestAdvisedSample) {
        return Spread::of(confirmed).variance;
    }
    if (expected.empty()) {
        constexpr double guess = 4;
        return guess;
    }
    // A count varies about its expectation, as that does between letters.
    const Spread spread = Spread::of(expected);
    return spread.variance + spread.mean;
}

/// Hájek's approximation, for the total of one draw. Each pair is a probability and the errors over it.
double varianceOfTotal(std::span<const std::pair<double, double>> drawn) {
    double slack = 0;
    double centre = 0;
    for (const auto& [probability, expanded] : drawn) {
        slack += 1 - probability;
        centre += (1 - probability) * expanded;
    }
    double squares = 0;
    for (const auto& [probability, expanded] : drawn) {
        squares += (1 - probability) * std::pow(expanded - centre / slack, 2);
    }
    const auto count = static_cast<double>(drawn.size());
    return squares * count / std::max(1.0, count - 1);
}

} // namespace

int countDrawable(std::span<const AuditLetter> letters) {
    return static_cast<int>(std::ranges::count_if(letters, isDrawable));
}

void drawLots(std::span<AuditLetter> letters, Key draw, const SampleDesign& design) {
    std::vector<AuditLetter*> frame;
    for (AuditLetter& letter : letters) {
        if (isDrawable(letter)) {
            frame.push_back(&letter);
        } else if (!letter.lot && letter.confirmed) {
            letter.lot = {draw};
        }
    }
    if (design.size >= std::ssize(frame)) {
        std::ranges::for_each(frame, [&](AuditLetter* letter) { letter->lot = {draw, 1, true}; });
        return;
    }
    // Systematic sampling from a random order gives each letter exactly its probability, and the sample its size.
    std::mt19937_64 random(design.seed);
    std::ranges::shuffle(frame, random);
    const std::vector<double> probabilities =
        probabilitiesOf(design.byRisk ? riskWeights(frame) : std::vector<double>(frame.size(), 1), design.size);
    double untilNext = std::uniform_real_distribution<double>()(random);
    for (std::size_t place = 0; place < frame.size(); ++place) {
        untilNext -= probabilities[place];
        frame[place]->lot = {draw, probabilities[place], untilNext < 0};
        untilNext += untilNext < 0 ? 1 : 0;
    }
}

int lettersNeeded(std::span<const AuditLetter> letters, double precision) {
    const int drawable = countDrawable(letters);
    const auto all = static_cast<double>(
        drawable + std::ranges::count_if(letters, [](const AuditLetter& each) { return !each.lot && each.confirmed; }));
    const double variance = likelyVariance(letters);
    int size = std::min(smallestAdvisedSample, drawable);
    while (size < drawable &&
           studentT(size - 1) * drawable / all * std::sqrt(variance * (1.0 / size - 1.0 / drawable)) > precision) {
        ++size;
    }
    return size;
}

SampleProgress SampleProgress::of(std::span<const AuditLetter> letters) {
    SampleProgress progress;
    std::set<Key> unfinished;
    for (const AuditLetter& letter : letters) {
        if (!letter.lot) {
            continue;
        }
        progress.finished.insert(letter.lot->draw);
        if (letter.lot->counts() && !letter.confirmed) {
            unfinished.insert(letter.lot->draw);
            ++progress.waiting;
        }
        progress.drawn += letter.lot->drawn || (letter.lot->counts() && !letter.confirmed) ? 1 : 0;
    }
    std::erase_if(progress.finished, [&](Key draw) { return unfinished.contains(draw); });
    progress.covered = static_cast<int>(
        std::ranges::count_if(letters, [&](const AuditLetter& letter) { return progress.stands(letter); }));
    return progress;
}

std::optional<Rate> estimateFromSample(std::span<const AuditLetter> letters, const SampleProgress& progress,
                                       const ErrorFilter& filter) {
    double known = 0;
    double estimated = 0;
    double standsFor = 0;
    int counted = 0;
    int sampled = 0;
    std::map<Key, std::vector<std::pair<double, double>>> draws;
    for (const AuditLetter& letter : letters) {
        if (!progress.stands(letter) || !letter.lot->counts()) {
            continue;
        }
        ++counted;
        const double errors = sumOf(*letter.confirmed, filter);
        if (const double probability = letter.lot->probability; probability >= 1) {
            known += errors;
        } else {
            draws[letter.lot->draw].emplace_back(probability, errors / probability);
            estimated += errors / probability;
            standsFor += 1 / probability;
            ++sampled;
        }
    }
    if (counted == 0) {
        return std::nullopt;
    }
    const double all = progress.covered;
    Rate rate{(known + estimated) / all, {}, counted};
    const int freedom = sampled - static_cast<int>(draws.size());
    if (constexpr int leastFreedom = 4; freedom < leastFreedom) {
        return rate;
    }
    double variance = 0;
    for (const auto& [draw, drawn] : draws) {
        variance += varianceOfTotal(drawn);
    }
    if (constexpr double none = 1e-12; variance < none) {
        variance = estimated * standsFor / sampled;
    }
    const auto [low, high] = estimated > 0 ? skewedInterval(estimated, std::sqrt(variance), freedom)
                                           : std::pair(0.0, limitOfNone * standsFor / sampled);
    rate.interval = {(known + low) / all, (known + high) / all};
    return rate;
}

Simulation simulateSampling(std::vector<AuditLetter> letters, SampleDesign design, int rounds) {
    std::erase_if(letters, [](const AuditLetter& letter) { return !letter.confirmed; });
    if (design.size >= std::ssize(letters)) {
        throw Error("A simulation needs more labelled or signed-off letters than the sample has. There are %1.",
                    letters.size());
    }
    Simulation simulation{static_cast<int>(letters.size())};
    std::vector<std::optional<ErrorCounts>> hidden(letters.size());
    const auto swapHidden = [&] {
        for (std::size_t place = 0; place < letters.size(); ++place) {
            std::swap(letters[place].confirmed, hidden[place]);
        }
    };
    for (AuditLetter& letter : letters) {
        letter.deleted = false;
        simulation.truth += sumOf(*letter.confirmed) / simulation.letters;
    }
    for (int round = 0; round < rounds; ++round, ++design.seed) {
        std::ranges::for_each(letters, [](AuditLetter& letter) { letter.lot.reset(); });
        swapHidden();
        drawLots(letters, 1, design);
        swapHidden();
        const Rate rate = estimateFromSample(letters, SampleProgress::of(letters)).value();
        simulation.meanEstimate += rate.value / rounds;
        if (const auto& interval = rate.interval) {
            const bool covers = interval->first <= simulation.truth && simulation.truth <= interval->second;
            simulation.coverage += covers ? 1.0 / rounds : 0;
            simulation.meanHalfWidth += (interval->second - interval->first) / 2 / rounds;
        }
    }
    return simulation;
}

} // namespace revprobe
