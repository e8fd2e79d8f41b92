#include "core/research/rounds.h"

#include <cmath>
#include <numeric>
#include <random>

namespace revprobe {
namespace {

/// Folds are dealt among the user's own groups. A corpus pair is held out only with a group that it belongs to.
std::vector<int> ownFolds(const LabelledSet& set, std::optional<int> folds, int seed) {
    Examples own;
    for (const Example& example : set.examples) {
        if (!example.fromCorpus) {
            own.push_back(&example);
        }
    }
    const std::vector<int> dealt = foldsByGroup(own, folds.value_or(defaultFolds(own)), seed);
    std::map<int, int> foldOfGroup;
    for (std::size_t i = 0; i < own.size(); ++i) {
        foldOfGroup[own[i]->group] = dealt[i];
    }
    std::vector<int> foldOf;
    foldOf.reserve(set.examples.size());
    for (const Example& example : set.examples) {
        foldOf.push_back(foldOfGroup.contains(example.group) ? foldOfGroup[example.group] : -1);
    }
    return foldOf;
}

std::vector<Round> roundsOf(const LabelledSet& set, const std::vector<int>& foldOf, int tested) {
    std::vector<Round> rounds(tested);
    for (int fold = 0; fold < tested; ++fold) {
        for (std::size_t i = 0; i < foldOf.size(); ++i) {
            if (foldOf[i] != fold) {
                rounds[fold].training.push_back(&set.examples[i]);
            } else if (!set.examples[i].fromCorpus) {
                rounds[fold].test.push_back(i);
            }
        }
    }
    return rounds;
}

/// As NumPy does it, and so the same on every platform.
std::vector<std::size_t> shuffledNumbers(std::size_t count, int seed) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::mt19937 random(seed);
    for (std::size_t left = count; left > 1; --left) {
        std::size_t drawn = left;
        while (drawn >= left) {
            drawn = random() & (std::bit_ceil(left) - 1);
        }
        std::swap(numbers[left - 1], numbers[drawn]);
    }
    return numbers;
}

} // namespace

TestPlan TestPlan::bySource(const LabelledSet& set, std::optional<int> folds, int seed) {
    if (!folds && std::ranges::count(set.inTestSplit, true) > 0) {
        std::vector<int> foldOf;
        std::ranges::transform(set.inTestSplit, std::back_inserter(foldOf), [](bool test) { return test ? 0 : 1; });
        return {Split::FromFile, roundsOf(set, foldOf, 1)};
    }
    return {folds ? Split::Folds : Split::Fifth, roundsOf(set, ownFolds(set, folds, seed), folds.value_or(1))};
}

TestPlan TestPlan::ofAuthors(const LabelledSet& set) {
    std::vector<int> foldOf(set.examples.size(), 1);
    // The user's own pairs come first.
    for (const std::size_t row : authorsTestRows(std::ranges::count(set.examples, false, &Example::fromCorpus))) {
        foldOf[row] = 0;
    }
    return {Split::Authors, roundsOf(set, foldOf, 1)};
}

TestPlan TestPlan::across(const LabelledSet& training, const LabelledSet& tested) {
    Round round;
    std::set<std::string_view> testedSources;
    for (std::size_t i = 0; i < tested.examples.size(); ++i) {
        round.test.push_back(i);
        testedSources.insert(tested.examples[i].document->source);
    }
    std::set<int> sharedGroups;
    for (const Example& example : training.examples) {
        if (testedSources.contains(example.document->source)) {
            sharedGroups.insert(example.group);
        }
    }
    for (const Example& example : training.examples) {
        if (!sharedGroups.contains(example.group)) {
            round.training.push_back(&example);
        }
    }
    return {Split::Transfer, {std::move(round)}};
}

TestPlan TestPlan::thinned(double share, int seed) const {
    TestPlan plan = *this;
    for (Round& round : plan.rounds) {
        std::set<int> distinct;
        std::ranges::transform(round.training, std::inserter(distinct, distinct.end()), &Example::group);
        const std::vector<int> groups(distinct.begin(), distinct.end());
        std::vector<std::size_t> order = shuffledNumbers(groups.size(), seed);
        order.resize(static_cast<std::size_t>(std::ceil(share * static_cast<double>(groups.size()) - 1e-9)));
        std::set<int> kept;
        std::ranges::transform(order, std::inserter(kept, kept.end()), [&](std::size_t i) { return groups[i]; });
        std::erase_if(round.training, [&](const Example* example) { return !kept.contains(example->group); });
    }
    return plan;
}

const char* keyOf(TestPlan::Split split) {
    constexpr std::array keys{"folds", "holdout", "file", "authors", "transfer"};
    return keys.at(static_cast<std::size_t>(split));
}

std::vector<std::size_t> authorsTestRows(std::size_t rows) {
    std::vector<std::size_t> numbers = shuffledNumbers(rows, 42);
    numbers.erase(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(rows * 4 / 5));
    std::ranges::sort(numbers);
    return numbers;
}

ScoredPair testedPairOf(const LabelledSet& set, std::size_t number, std::size_t round, std::vector<float> scores,
                        float threshold) {
    ScoredPair pair = set.examples[number].scoredAs({std::move(scores)});
    pair.document = set.documents[number];
    pair.fold = static_cast<int>(round);
    pair.threshold = threshold;
    return pair;
}

} // namespace revprobe
