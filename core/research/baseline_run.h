#pragma once

#include "core/research/baseline_passes.h"
#include "core/research/rounds.h"

namespace revprobe {

/// Tests baselines on a set's rounds. The arguments must outlive it.
class BaselineRuns {
public:
    /// With `samplingPairs`, the slow baselines take a seeded choice of so many pairs, spread evenly over the rounds.
    BaselineRuns(const Project& project, const MeasurementSet& measurementSet, const LabelledSet& set,
                 const TestPlan& plan, int seed, std::optional<int> samplingPairs);

    /// What `runBaselinePasses` must have run before `test`.
    std::vector<PassRequest> requests(const std::vector<std::string>& keys) const;
    /// Each round's threshold has the best F1 on its training pairs.
    RunResult test(const Baseline& baseline, const Job& job) const;
    /// The same for scores that need no model.
    RunResult test(const std::function<std::vector<float>(const Example&)>& scoresOf) const;

private:
    /// By a pair's number in the set, for all its tokens that count.
    using ScoresOfPairs = std::map<std::size_t, std::vector<float>>;

    void addRound(RunResult& result, std::size_t number, const ScoresOfPairs& scores) const;
    std::vector<std::size_t> pairsFor(const Baseline& baseline) const;
    std::optional<std::vector<float>> stored(const BaselinePass& pass, std::size_t pair) const;
    std::vector<float> counting(std::size_t pair, const std::vector<float>& scores) const;
    ScoresOfPairs score(const Baseline& baseline, const Job& job) const;
    ScoresOfPairs scoreByProbe(const Baseline& baseline, const Round& round, const Job& job) const;

    const Project& project_;
    const MeasurementSet& measurementSet_;
    const LabelledSet& set_;
    const TestPlan& plan_;
    int seed_;
    std::vector<std::size_t> all_, sampled_;
};

} // namespace revprobe
