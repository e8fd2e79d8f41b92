#include "core/evaluation/splits.h"

#include "core/base/message.h"
#include "core/evaluation/shuffle.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <random>

namespace revprobe {
namespace {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::size_t root(std::size_t member) {
        while (parents_[member] != member) {
            parents_[member] = parents_[parents_[member]];
            member = parents_[member];
        }
        return member;
    }

    void join(std::size_t member, std::size_t other) {
        const std::size_t target = root(other);
        parents_[root(member)] = target;
    }

private:
    std::vector<std::size_t> parents_;
};

/// A group or a fold, and the positives it holds.
struct Load {
    int number = 0;
    std::int64_t positives = 0;
};

std::vector<Load> loadsOfGroups(std::span<const int> groups, std::span<const int> positives) {
    std::map<int, std::int64_t> totals;
    for (std::size_t document = 0; document < groups.size(); ++document) {
        totals[groups[document]] += positives[document];
    }
    std::vector<Load> loads;
    loads.reserve(totals.size());
    for (const auto& [group, total] : totals) {
        loads.push_back({group, total});
    }
    return loads;
}

} // namespace

std::vector<int> groupDocuments(std::span<const Document* const> documents) {
    DisjointSets sets(documents.size());
    std::map<std::string_view, std::size_t> firstOfGroup;
    std::map<std::string_view, std::size_t> firstOfSource;
    for (std::size_t at = 0; at < documents.size(); ++at) {
        for (const std::string_view source : documents[at]->sourceTexts()) {
            sets.join(at, firstOfSource.try_emplace(source, at).first->second);
        }
        if (!documents[at]->group.empty()) {
            sets.join(at, firstOfGroup.try_emplace(documents[at]->group, at).first->second);
        }
    }

    // A twin repeats a summary that has errors. Clean ones, such as "No changes.", repeat by chance.
    std::map<std::string_view, std::size_t> withErrors;
    for (std::size_t at = 0; at < documents.size(); ++at) {
        if (documents[at]->labels && !documents[at]->labels->empty()) {
            withErrors.emplace(documents[at]->summary, at);
        }
    }
    for (std::size_t at = 0; at < documents.size(); ++at) {
        if (const auto original = withErrors.find(documents[at]->summary); original != withErrors.end()) {
            sets.join(at, original->second);
        }
    }

    // Numbered in the order of their names, then of their texts, which the documents' order cannot change.
    std::map<std::size_t, int> numberOfRoot;
    for (const auto* firsts : {&firstOfGroup, &firstOfSource}) {
        for (const auto& [key, first] : *firsts) {
            numberOfRoot.try_emplace(sets.root(first), static_cast<int>(numberOfRoot.size()));
        }
    }
    std::vector<int> numbers(documents.size());
    for (std::size_t at = 0; at < documents.size(); ++at) {
        numbers[at] = numberOfRoot.at(sets.root(at));
    }
    return numbers;
}

std::vector<int> assignFolds(std::span<const int> groups, std::span<const int> positives, int folds,
                             std::uint64_t seed) {
    if (groups.size() != positives.size()) {
        throw std::invalid_argument("assignFolds needs one count of positives a document");
    }
    if (folds < 1) {
        throw Error("Cannot split the documents into %1 folds", folds);
    }
    std::vector<Load> deck = loadsOfGroups(groups, positives);
    if (std::ssize(deck) < folds) {
        throw Error("%1 folds need at least %1 groups of documents with different sources; found %2", folds,
                    deck.size());
    }
    std::vector<Load> hands(folds);
    for (int fold = 0; fold < folds; ++fold) {
        hands[fold].number = fold;
    }
    std::mt19937_64 random(seed);
    shufflePortably(deck, random);
    shufflePortably(hands, random);
    std::ranges::stable_partition(deck, [](Load group) { return group.positives > 0; });

    // Each round deals one group to every fold, the richest in positives to the fold that has fewest so far.
    std::map<int, int> foldOfGroup;
    for (std::size_t dealt = 0; dealt < deck.size(); dealt += folds) {
        const auto round = std::span(deck).subspan(dealt, std::min(hands.size(), deck.size() - dealt));
        std::ranges::stable_sort(round, std::greater{}, &Load::positives);
        std::ranges::stable_sort(hands, {}, &Load::positives);
        for (std::size_t at = 0; at < round.size(); ++at) {
            foldOfGroup[round[at].number] = hands[at].number;
            hands[at].positives += round[at].positives;
        }
    }
    std::vector<int> foldOfDocument(groups.size());
    std::ranges::transform(groups, foldOfDocument.begin(), [&](int group) { return foldOfGroup.at(group); });
    return foldOfDocument;
}

} // namespace revprobe
