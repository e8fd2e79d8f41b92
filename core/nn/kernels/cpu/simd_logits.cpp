#include "core/nn/kernels/cpu/simd.h"

#include <algorithm>
#include <cmath>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/kernels/cpu/simd_logits.cpp"
#include <hwy/foreach_target.h>
#include "core/nn/kernels/cpu/simd_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace revprobe::simd::HWY_NAMESPACE {
namespace {

constexpr int candidates = DistributionSummary::candidates;
/// Sums move to a double this often: a float that holds the top token would swallow the long tail.
constexpr int stretch = 512;

/// Fills the candidates, with logits in place of their log-probabilities.
void findCandidates(const float* logits, int size, DistributionSummary& summary) {
    auto& best = summary.topLogProbabilities;
    auto& ids = summary.topIds;
    best.fill(lowest);
    forPieces(size, [&](auto piece) HWY_ATTR {
        if (hn::AllFalse(floats, hn::Gt(piece.load(logits, lowest), all(best.back())))) {
            return;
        }
        for (int id = piece.at; id < piece.at + piece.count; ++id) {
            int place = candidates;
            for (; place > 0 && logits[id] > best[place - 1]; --place) {
                if (place < candidates) {
                    best[place] = best[place - 1];
                    ids[place] = ids[place - 1];
                }
            }
            if (place < candidates) {
                best[place] = logits[id];
                ids[place] = static_cast<float>(id);
            }
        }
    });
}

/// A distribution as `weights` / `mass`, where the top token's weight is 1.
struct Weighted {
    const float* logits;
    float* weights;
    float top = 0;
    double mass = 0;
};

DistributionSummary summarize(Weighted& distribution, int token, int size) {
    DistributionSummary summary{};
    findCandidates(distribution.logits, size, summary);
    distribution.top = summary.topLogProbabilities[0];
    const Vector top = all(distribution.top);
    const Vector tokenLogit = all(distribution.logits[token]);
    double gapSum = 0;
    std::size_t above = 0;
    for (int start = 0; start < size; start += stretch) {
        Vector mass = all(0);
        Vector gaps = all(0);
        forPieces(std::min(stretch, size - start), [&](auto piece) HWY_ATTR {
            const Vector logits = piece.load(distribution.logits + start, lowest);
            const Vector gap = hn::Sub(logits, top);
            const Vector weights = decay(gap);
            piece.store(weights, distribution.weights + start);
            mass = hn::Add(mass, weights);
            gaps = hn::MulAdd(weights, gap, gaps);
            above += hn::CountTrue(floats, hn::Gt(logits, tokenLogit));
        });
        distribution.mass += total(mass);
        gapSum += total(gaps);
    }
    const auto logMass = static_cast<float>(std::log(distribution.mass));
    summary.logPartition = distribution.top + logMass;
    summary.entropy = logMass - static_cast<float>(gapSum / distribution.mass);
    summary.tokenLogProbability = distribution.logits[token] - distribution.top - logMass;
    summary.tokenRank = static_cast<float>(above + 1);
    for (float& value : summary.topLogProbabilities) {
        value = value - distribution.top - logMass;
    }
    return summary;
}

/// Exact for the candidates. The rest is counted into narrow buckets of logits, which stand in for a sort.
float expectedRank(const Weighted& distribution, const DistributionSummary& summary, int size) {
    constexpr int perUnit = 32;
    constexpr int buckets = 32 * perUnit;
    const hn::RebindToSigned<Floats> integers;
    const float edge = distribution.logits[static_cast<int>(summary.topIds.back())];
    std::array<int, buckets + 1> counts{};
    HWY_ALIGN std::array<std::int32_t, lanes> places{};
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector depth = hn::Mul(hn::Sub(all(edge), piece.load(distribution.logits, lowest)), all(perUnit));
        hn::Store(hn::ConvertTo(integers, hn::Clamp(depth, all(0), all(buckets))), integers, places.data());
        for (const std::int32_t place : places) {
            ++counts[std::min<std::uint32_t>(place, buckets)];
        }
    });
    counts[0] -= candidates;

    double sum = 0;
    for (int place = 0; place < candidates; ++place) {
        sum += (place + 1.0) * std::exp(summary.topLogProbabilities[place]);
    }
    double probability = std::exp(summary.topLogProbabilities.back() - 0.5 / perUnit);
    const double fall = std::exp(-1.0 / perUnit);
    for (int bucket = 0, ranked = candidates; bucket < buckets; ranked += counts[bucket++], probability *= fall) {
        sum += counts[bucket] * probability * (ranked + (counts[bucket] + 1) / 2.0);
    }
    return static_cast<float>(sum);
}

} // namespace

DistributionPair compareLogits(const float* first, const float* second, int token, float* work, int size) {
    Weighted p{first, work};
    Weighted q{second, work + size};
    DistributionPair pair{summarize(p, token, size), summarize(q, token, size)};
    pair.expectedRank = expectedRank(p, pair.first, size);

    const Vector pShare = all(static_cast<float>(1 / p.mass));
    const Vector qShare = all(static_cast<float>(1 / q.mass));
    const Vector offset = all(static_cast<float>(p.top - q.top + std::log(p.mass / q.mass)));
    double forward = 0;
    double backward = 0;
    double mixtureEntropy = 0;
    for (int start = 0; start < size; start += stretch) {
        Vector forwards = all(0);
        Vector backwards = all(0);
        Vector entropies = all(0);
        forPieces(std::min(stretch, size - start), [&](auto piece) HWY_ATTR {
            const Vector inP = hn::Mul(piece.load(p.weights + start), pShare);
            const Vector inQ = hn::Mul(piece.load(q.weights + start), qShare);
            const Vector logRatio = hn::Sub(hn::Sub(piece.load(first + start), piece.load(second + start)), offset);
            const Vector mixture = hn::MulAdd(hn::Add(inP, inQ), all(0.5F), all(1e-30F));
            forwards = hn::MulAdd(inP, logRatio, forwards);
            backwards = hn::NegMulAdd(inQ, logRatio, backwards);
            entropies = hn::NegMulAdd(mixture, hn::Log(floats, mixture), entropies);
        });
        forward += total(forwards);
        backward += total(backwards);
        mixtureEntropy += total(entropies);
    }
    pair.firstToSecond = static_cast<float>(forward);
    pair.secondToFirst = static_cast<float>(backward);
    pair.jensenShannon = static_cast<float>(mixtureEntropy - (pair.first.entropy + pair.second.entropy) / 2);
    return pair;
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace revprobe::simd {

HWY_EXPORT(compareLogits);
DistributionPair compareLogits(const float* first, const float* second, int token, float* work, int size) {
    return HWY_DYNAMIC_DISPATCH(compareLogits)(first, second, token, work, size);
}

} // namespace revprobe::simd
#endif
