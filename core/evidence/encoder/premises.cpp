#include "core/evidence/encoder/premises.h"

#include "core/text/note_sentences.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace revprobe {
namespace {

/// In code points.
constexpr int shortPassage = 32;
/// Of a stretch's worth, so much goes to each of its neighbours.
constexpr float neighbourShare = 0.15F;
/// A covered word keeps so much of its pull, since a second mention may undo the first.
constexpr float leastNeed = 0.2F;

/// What each stretch would add, given how much each word still needs.
std::vector<float> gainsOf(const std::vector<std::vector<float>>& bearings, const std::vector<float>& needs,
                           std::size_t stretches) {
    std::vector<float> gains(stretches);
    for (std::size_t word = 0; word < bearings.size(); ++word) {
        for (std::size_t at = 0; at < stretches; ++at) {
            const float gain = needs[word] * bearings[word][at];
            gains[at] += gain;
            for (const std::size_t neighbour : {at - 1, at + 1}) {
                if (neighbour < stretches) {
                    gains[neighbour] += neighbourShare * gain;
                }
            }
        }
    }
    return gains;
}

bool isHeading(std::string_view passage) {
    return passage.starts_with('#') || passage.ends_with(':') ||
           std::ranges::none_of(passage, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool belongTogether(const TextOffsets& text, Span first, Span second) {
    if (second.end - first.start > longestPassage) {
        return false;
    }
    const bool newParagraph = std::ranges::count(text.slice({first.end, second.start}), '\n') > 1;
    return first.size() < shortPassage ||
           (second.size() < shortPassage && !newParagraph && !isHeading(text.slice(second)));
}

} // namespace

std::vector<Span> stretchesOf(std::string_view text) {
    const TextOffsets offsets(text);
    std::vector<Span> stretches;
    for (const Span passage : passagesOf(text)) {
        if (passage.empty()) {
            continue;
        }
        if (!stretches.empty() && belongTogether(offsets, stretches.back(), passage)) {
            stretches.back().end = passage.end;
        } else {
            stretches.push_back(passage);
        }
    }
    return stretches;
}

// The built-in lexicon, so that what a project has measured does not depend on its vocabularies.
PremiseChooser::PremiseChooser(std::string_view source, std::vector<Span> stretches, std::vector<int> sizes,
                               std::string_view summary, std::vector<AttentionLink> attention)
    : source_(source, Lexicon::builtIn()), stretches_(std::move(stretches)), sizes_(std::move(sizes)),
      words_(readWords(summary, Lexicon::builtIn())), attention_(std::move(attention)) {}

int PremiseChooser::stretchAt(int offset) const {
    const auto found = std::ranges::upper_bound(stretches_, offset, {}, &Span::end);
    return found != stretches_.end() && found->contains(offset) ? static_cast<int>(found - stretches_.begin()) : -1;
}

std::vector<float> PremiseChooser::bearingsOn(const Word& word) const {
    std::vector<float> bearings(stretches_.size());
    // So that a word which hardly looks at the source gets small shares.
    float total = 0.02F;
    auto link = std::ranges::upper_bound(attention_, word.span.start, {},
                                         [](const AttentionLink& each) { return each.from.end; });
    for (; link != attention_.end() && link->from.start < word.span.end; ++link) {
        if (const int stretch = stretchAt(link->to.span.end - 1); stretch >= 0) {
            bearings[stretch] += link->weight;
            total += link->weight;
        }
    }
    for (float& bearing : bearings) {
        bearing /= total;
    }

    const auto credit = [&](const std::vector<int>& sourceWords, float weight) {
        std::set<int> holding;
        for (const int each : sourceWords) {
            holding.insert(stretchAt(source_.words()[each].span.start));
        }
        holding.erase(-1);
        for (const int stretch : holding) {
            bearings[stretch] += weight / std::sqrt(static_cast<float>(holding.size()));
        }
    };
    const Occurrences found = source_.find(word);
    const std::vector<int> same = found.supporting();
    credit(same, 1);
    if (same.empty()) {
        credit(found.vaguer.empty() ? found.partial : found.vaguer, 0.5F);
    }
    for (float& bearing : bearings) {
        bearing = std::min(0.6F * bearing, 1.0F);
    }
    return bearings;
}

std::vector<int> PremiseChooser::choose(Span sentence, int budget) const {
    std::vector<std::vector<float>> bearings;
    for (const Word& word : words_) {
        if (word.span.overlaps(sentence) && word.kind != Word::Kind::Function) {
            bearings.push_back(bearingsOn(word));
        }
    }
    std::vector<float> needs(bearings.size(), 1);
    std::set<int> chosen;
    while (true) {
        const std::vector<float> gains = gainsOf(bearings, needs, stretches_.size());
        const auto worth = [&](int at) { return gains[at] / std::sqrt(static_cast<float>(sizes_[at] + 20)); };
        int best = -1;
        for (int at = 0; at < gains.size(); ++at) {
            const bool fits = chosen.empty() || (sizes_[at] <= budget && !chosen.contains(at));
            if (fits && (best < 0 || worth(at) > worth(best))) {
                best = at;
            }
        }
        if (best < 0) {
            return {chosen.begin(), chosen.end()};
        }
        chosen.insert(best);
        budget -= sizes_[best];
        for (std::size_t word = 0; word < needs.size(); ++word) {
            needs[word] = std::max(leastNeed, needs[word] - bearings[word][best]);
        }
    }
}

} // namespace revprobe
