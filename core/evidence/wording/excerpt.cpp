#include "core/evidence/wording/excerpt.h"

#include "core/evidence/wording/source_index.h"
#include "core/text/note_sentences.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

/// In code points: so many times the summary, within these bounds.
constexpr int excerptRatio = 6;
constexpr int shortestExcerpt = 4'000;
constexpr int longestExcerpt = 13'000;
/// The passages on each side that tell whether a part of the chart is about the summary.
constexpr int surroundings = 5;
/// A passage counts at least so much, whatever surrounds it.
constexpr float leastRelevance = 0.25F;
/// So relevant a passage is kept for its own sake.
constexpr float highRelevance = 0.4F;
/// Less is a chance match, such as one word among unrelated passages, which would make an error look supported.
constexpr float leastGain = 4;
/// A covered word keeps so much of its weight, since a second mention may undo the first.
constexpr float leastNeed = 0.2F;
constexpr int passagesPerSentence = 3;

/// A word of the summary, with the passages that have it.
struct Clue {
    int sentence = 0;
    float weight = 0; ///< The rarer in the chart, the more.
    std::vector<int> passages;
};

/// They tile the source up to its last word.
std::vector<Span> paddedPassagesOf(std::string_view source) {
    std::vector<Span> passages;
    for (const Span passage : passagesOf(source)) {
        passages.push_back({passages.empty() ? 0 : passages.back().end, passage.end});
    }
    return passages;
}

// The built-in lexicon, so that what a project has measured does not depend on its vocabularies.
std::vector<Clue> cluesOf(std::string_view source, std::string_view summary, const std::vector<Span>& passages) {
    const SourceIndex index(source, Lexicon::builtIn());
    std::vector<Clue> clues;
    for (const Word& word : readWords(summary, Lexicon::builtIn())) {
        if (word.kind == Word::Kind::Function) {
            continue;
        }
        std::vector<int> holding;
        for (const int at : index.find(word).supporting()) {
            const auto passage = std::ranges::upper_bound(passages, index.words()[at].span.start, {}, &Span::end);
            if (const auto number = static_cast<int>(passage - passages.begin());
                passage != passages.end() && (holding.empty() || holding.back() != number)) {
                holding.push_back(number);
            }
        }
        if (!holding.empty()) {
            const float rarity = std::log(static_cast<float>(passages.size() + 1) / static_cast<float>(holding.size()));
            clues.push_back({word.sentence, rarity, std::move(holding)});
        }
    }
    return clues;
}

/// For each passage, how much of the summary stands around it: 1 at the most, and 0 at the chart's median.
std::vector<float> relevanceOf(std::vector<Clue> clues, int passages) {
    // A word that the summary repeats counts once.
    std::ranges::sort(clues, {}, &Clue::passages);
    clues.erase(std::ranges::unique(clues, {}, &Clue::passages).begin(), clues.end());
    std::vector<float> relevance(passages);
    for (const Clue& clue : clues) {
        int at = 0;
        for (const int passage : clue.passages) {
            const int end = std::min(passage + surroundings + 1, passages);
            for (at = std::max(at, passage - surroundings); at < end; ++at) {
                relevance[at] += clue.weight;
            }
        }
    }
    std::vector<float> sorted = relevance;
    std::ranges::sort(sorted);
    const float median = sorted[sorted.size() / 2];
    for (float& each : relevance) {
        each = (each - median) / std::max(sorted.back() - median, 1.0F);
    }
    return relevance;
}

/// The passage that a sentence needs most, or -1. Its words then weigh less, so that the next one adds something.
int takeBest(std::span<Clue> sentence, const std::vector<float>& relevance, const std::vector<int>& taken) {
    std::vector<float> gains(relevance.size());
    for (const Clue& clue : sentence) {
        for (const int passage : clue.passages) {
            gains[passage] += clue.weight * std::max(leastRelevance, relevance[passage]);
        }
    }
    for (const int passage : taken) {
        gains[passage] = 0;
    }
    // From the end, since a note that copies an earlier one outranks it.
    const auto best = std::max_element(gains.rbegin(), gains.rend());
    if (*best < leastGain) {
        return -1;
    }
    const auto passage = static_cast<int>(gains.rend() - best) - 1;
    for (Clue& clue : sentence) {
        clue.weight *= std::ranges::binary_search(clue.passages, passage) ? leastNeed : 1;
    }
    return passage;
}

/// Each sentence's best passage, its next best, their neighbours, and then the most relevant. Some come twice.
std::vector<int> ranked(std::vector<Clue> clues, int passages) {
    const std::vector<float> relevance = relevanceOf(clues, passages);
    std::vector<std::vector<int>> rounds(passagesPerSentence + 1);
    for (auto first = clues.begin(); first != clues.end();) {
        const auto end = std::ranges::upper_bound(first, clues.end(), first->sentence, {}, &Clue::sentence);
        std::vector<int> taken;
        for (int round = 0; round < passagesPerSentence; ++round) {
            if (const int best = takeBest({first, end}, relevance, taken); best >= 0) {
                taken.push_back(best);
                rounds[round].push_back(best);
            }
        }
        first = end;
    }
    for (const int best : rounds.front()) {
        rounds.back().insert(rounds.back().end(), {std::max(best - 1, 0), std::min(best + 1, passages - 1)});
    }
    std::vector<int>& rest = rounds.emplace_back(passages);
    std::iota(rest.rbegin(), rest.rend(), 0);
    std::ranges::stable_sort(rest, std::greater(), [&](int passage) { return relevance[passage]; });
    // One stays in any case, so that the models have something to read.
    rest.resize(std::max<std::ptrdiff_t>(
        1, std::ranges::count_if(relevance, [](float each) { return each >= highRelevance; })));

    std::vector<int> order;
    for (const std::vector<int>& round : rounds) {
        order.insert(order.end(), round.begin(), round.end());
    }
    return order;
}

} // namespace

std::vector<Span> excerptOf(std::string_view source, std::string_view summary) {
    const int length = TextOffsets(source).size();
    const std::vector<Span> passages = length > longestWholeSource ? paddedPassagesOf(source) : std::vector<Span>();
    if (passages.empty()) {
        return {{0, length}};
    }
    int room = std::clamp(excerptRatio * TextOffsets(summary).size(), shortestExcerpt, longestExcerpt);
    std::vector<bool> kept(passages.size());
    for (const int passage : ranked(cluesOf(source, summary, passages), static_cast<int>(passages.size()))) {
        if (room > 0 && !kept[passage]) {
            kept[passage] = true;
            room -= std::min(passages[passage].size(), longestPassage);
        }
    }
    std::vector<Span> excerpt;
    for (std::size_t at = 0; at < passages.size(); ++at) {
        if (kept[at] && at > 0 && kept[at - 1]) {
            excerpt.back().end = passages[at].end;
        } else if (kept[at]) {
            excerpt.push_back(passages[at]);
        }
    }
    return excerpt;
}

std::string withOnlyExcerpt(std::string_view source, std::string_view summary) {
    const TextOffsets text(source);
    std::string result;
    int done = 0;
    for (const Span stretch : excerptOf(source, summary)) {
        result.append(stretch.start - done, '\n').append(text.slice(stretch));
        done = stretch.end;
    }
    return result.append(text.size() - done, '\n');
}

} // namespace revprobe
