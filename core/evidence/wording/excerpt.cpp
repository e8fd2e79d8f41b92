#include "core/evidence/wording/excerpt.h"

#include "core/evidence/wording/source_index.h"
#include "core/text/note_sentences.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>
#include <span>

namespace revprobe {
namespace {

/// The stretches take up to so many times the summary, within these bounds in code points.
constexpr int excerptRatio = 4;
constexpr int shortestExcerpt = 3'000;
constexpr int longestExcerpt = 9'000;
/// A word that is in so many different passages says nothing of where the summary comes from.
constexpr float commonWord = 200;
/// In passages.
constexpr std::array stretchLengths{1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 19, 22};
/// What a stretch pays for each code point, and for each end that lies inside a paragraph.
constexpr float lengthCost = 0.022F;
constexpr float cutCost = 2;
/// Less is a chance match, such as one word among unrelated passages, which would make an error look supported.
constexpr float leastGain = 7;
/// A covered word keeps so much of its weight, since a second mention may undo the first.
constexpr float remainingWeight = 0.7F;
/// A lone passage must add two rare words to a sentence, or have most of the sentence and one rare word.
constexpr float twoRareWords = 9.5F;
constexpr float oneRareWord = 5;
constexpr float mostOfSentence = 0.65F;

/// A word of the summary, with the passages that have it.
struct Clue {
    std::string stem;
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
    const TextOffsets text(source);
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
        // A sentence that is copied from note to note counts once.
        std::set<std::string_view> different;
        for (const int passage : holding) {
            different.insert(text.slice(text.trimmed(passages[passage])));
        }
        if (!holding.empty()) {
            const float rarity = std::log(commonWord / static_cast<float>(different.size()));
            clues.push_back({word.stem, word.sentence, std::max(rarity, 0.0F), std::move(holding)});
        }
    }
    return clues;
}

class PassageChooser {
public:
    PassageChooser(std::string_view source, const std::vector<Span>& passages)
        : passages_(passages), kept_(passages.size()), cuts_(passages.size() + 1) {
        const TextOffsets text(source);
        for (std::size_t at = 1; at < passages.size(); ++at) {
            const std::string_view space = text.slice({passages[at].start, text.trimmed(passages[at]).start});
            cuts_[at] = std::ranges::count(space, '\n') > 1 ? 0 : cutCost;
        }
    }

    /// The stretches that have most of the summary, the best first. One stays in any case, for the models to read.
    void keepStretches(std::vector<Clue> clues, int room) {
        // A word that the summary repeats counts once.
        std::ranges::stable_sort(clues, {}, &Clue::stem);
        clues.erase(std::ranges::unique(clues, {}, &Clue::stem).begin(), clues.end());
        for (float least = std::numeric_limits<float>::lowest(); room > 0; least = leastGain) {
            const Span best = bestStretch(clues, least);
            if (best.empty()) {
                return;
            }
            for (int at = best.start; at < best.end; ++at) {
                kept_[at] = true;
                room -= std::min(passages_[at].size(), longestPassage);
            }
            for (Clue& clue : clues) {
                const auto next = std::ranges::lower_bound(clue.passages, best.start);
                clue.weight *= next != clue.passages.end() && *next < best.end ? remainingWeight : 1;
            }
        }
    }

    /// A fact may stand alone, among notes that the summary has nothing else of.
    void keepLonePassage(std::span<const Clue> sentence) {
        std::vector<float> shared(kept_.size());
        std::vector<float> added(kept_.size());
        float whole = 0;
        for (const Clue& clue : sentence) {
            const bool covered = std::ranges::any_of(clue.passages, [&](int passage) { return kept_[passage]; });
            whole += clue.weight;
            for (const int passage : clue.passages) {
                shared[passage] += clue.weight;
                added[passage] += covered ? 0 : clue.weight;
            }
        }
        std::optional<std::size_t> best;
        for (std::size_t at = 0; at < kept_.size(); ++at) {
            const bool needed = added[at] >= twoRareWords ||
                                (added[at] > 0 && shared[at] >= std::max(oneRareWord, mostOfSentence * whole));
            if (needed && (!best || added[at] + shared[at] >= added[*best] + shared[*best])) {
                best = at;
            }
        }
        if (best) {
            kept_[*best] = true;
        }
    }

    /// In code points.
    std::vector<Span> excerpt() const {
        std::vector<Span> stretches;
        for (std::size_t at = 0; at < kept_.size(); ++at) {
            if (kept_[at] && at > 0 && kept_[at - 1]) {
                stretches.back().end = passages_[at].end;
            } else if (kept_[at]) {
                stretches.push_back(passages_[at]);
            }
        }
        return stretches;
    }

private:
    /// For each first passage, the weight of the words that a stretch of this length has.
    std::vector<float> gainsOf(const std::vector<Clue>& clues, int length) const {
        std::vector<float> gains(kept_.size());
        for (const Clue& clue : clues) {
            for (int first = 0; const int passage : clue.passages) {
                for (first = std::max(first, passage - length + 1); first <= passage; ++first) {
                    gains[first] += clue.weight;
                }
            }
        }
        return gains;
    }

    /// In passages, of those that are not kept yet. Empty if none is worth `least`.
    Span bestStretch(const std::vector<Clue>& clues, float least) const {
        Span best;
        for (const int length : stretchLengths) {
            const std::vector<float> gains = gainsOf(clues, length);
            for (int end = 1, free = 0; end <= std::ssize(kept_); ++end) {
                free = kept_[end - 1] ? 0 : free + 1;
                if (free < length) {
                    continue;
                }
                const int first = end - length;
                const auto size = static_cast<float>(passages_[end - 1].end - passages_[first].start);
                // The last of equals, since a note that copies an earlier one outranks it.
                if (const float worth = gains[first] - lengthCost * size - cuts_[first] - cuts_[end]; worth >= least) {
                    least = worth;
                    best = {first, end};
                }
            }
        }
        return best;
    }

    const std::vector<Span>& passages_;
    std::vector<bool> kept_;
    std::vector<float> cuts_; ///< What it costs to cut before each passage, and after the last.
};

} // namespace

std::vector<Span> excerptOf(std::string_view source, std::string_view summary) {
    const int length = TextOffsets(source).size();
    const std::vector<Span> passages = length > longestWholeSource ? paddedPassagesOf(source) : std::vector<Span>();
    if (passages.empty()) {
        return {{0, length}};
    }
    const std::vector<Clue> clues = cluesOf(source, summary, passages);
    PassageChooser chooser(source, passages);
    chooser.keepStretches(clues,
                          std::clamp(excerptRatio * TextOffsets(summary).size(), shortestExcerpt, longestExcerpt));
    for (auto first = clues.begin(); first != clues.end();) {
        const auto end = std::ranges::upper_bound(first, clues.end(), first->sentence, {}, &Clue::sentence);
        chooser.keepLonePassage({first, end});
        first = end;
    }
    return chooser.excerpt();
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
