#pragma once

#include "core/evaluation/scored_pair.h"
#include "core/workflow/examples.h"

namespace revprobe {

/// One training, and the pairs that test it.
struct Round {
    Examples training;
    std::vector<std::size_t> test; ///< Numbers in the LabelledSet.
};

/// How a LabelledSet is tested. It points into the set.
struct TestPlan {
    enum class Split {
        Folds,
        Fifth,
        FromFile,
        Authors,  ///< A fifth of the pairs, whatever their sources.
        Transfer, ///< Training is on another data set.
    };

    Split split = Split::Fifth;
    std::vector<Round> rounds;

    /// Without `folds`, holds out the file's own test split, or else a fifth of the groups.
    static TestPlan bySource(const LabelledSet& set, std::optional<int> folds, int seed);
    static TestPlan ofAuthors(const LabelledSet& set);
    /// Training leaves out the sources that the tested set has too.
    static TestPlan across(const LabelledSet& training, const LabelledSet& tested);

    /// With only a seeded share of each round's training groups. A smaller share is part of a larger one.
    TestPlan thinned(double share, int seed) const;
};

/// For scripts.
const char* keyOf(TestPlan::Split split);

/// The last fifth of NumPy's shuffle with seed 42, sorted.
std::vector<std::size_t> authorsTestRows(std::size_t rows);

/// A pair of the set, as a round tested it.
ScoredPair testedPairOf(const LabelledSet& set, std::size_t number, std::size_t round, std::vector<float> scores,
                        float threshold);

/// What a classifier or a baseline gave.
struct RunResult {
    ScoredPairs pairs;
    int featureCount = 0;
    std::map<std::string, float> importances; ///< Shares of the gain, averaged over the rounds.
};

} // namespace revprobe
