#include "core/document/alert_rules.h"

#include <algorithm>

namespace revprobe::alerting {
namespace {

/// The stems of the words that tell what a text is about, each once.
std::vector<std::uint64_t> subjectStems(const Words& text) {
    WordSet seen(text.size());
    std::vector<std::uint64_t> stems;
    for (const Word& word : text) {
        if (word.kind != Word::Number && word.length >= 3 && !isCommonEnglish(word) && seen.add(word.stem)) {
            stems.push_back(word.stem);
        }
    }
    return stems;
}

} // namespace

bool areUnrelated(const Words& source, const Words& summary) {
    const std::vector<std::uint64_t> sourceStems = subjectStems(source);
    const std::vector<std::uint64_t> summaryStems = subjectStems(summary);
    WordSet known(static_cast<int>(sourceStems.size()));
    for (const std::uint64_t stem : sourceStems) {
        known.add(stem);
    }
    const auto shared = std::ranges::count_if(summaryStems, [&](std::uint64_t stem) { return known.has(stem); });
    const auto fewer = std::min(std::ssize(sourceStems), std::ssize(summaryStems));
    // A short note and its summary in lay words may rightly have no word in common.
    constexpr int leastStems = 20;
    if (fewer < leastStems) {
        return false;
    }
    const double share = static_cast<double>(shared) / static_cast<double>(fewer);
    // A letter to the patient avoids the note's terms, so it needs to share less.
    return share < 0.08 || (share < 0.15 && !addressesReader(summary));
}

} // namespace revprobe::alerting
