#include "core/engine/passages.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

enum Sign : std::size_t {
    OwnAttention,
    NearAttention,
    SentenceAttention,
    OwnWords,
    Rivals,
    NearWords,
    SentenceWords,
    NeighbourAttention,
    NeighbourWords,
};

/// Set by judgement, not fitted.
constexpr PassageFinder::Signs weights{3, 2, 2, 2, 1, 2, 1, 0.5, 0.5};
/// The best passage must reach the first, which greetings and general advice seldom do, and the others the second.
constexpr float leastOfBest = 2.8F;
constexpr float leastOfOthers = 1;

/// 1 beside the span, and half of that some three words away.
float closeness(Span span, Span other) {
    constexpr float halfway = 20;
    return halfway / (halfway + static_cast<float>(std::max({0, span.start - other.end, other.start - span.end})));
}

} // namespace

PassageFinder::PassageFinder(std::string_view source, std::string_view summary, const Lexicon& lexicon,
                             std::vector<AttentionLink> attention)
    : source_(source, lexicon), passages_(passagesOf(source)), sentences_(passagesOf(summary)),
      words_(readWords(summary, lexicon)), attention_(std::move(attention)) {}

int PassageFinder::passageAt(int offset) const {
    const auto found = std::ranges::upper_bound(passages_, offset, {}, &Span::end);
    return found != passages_.end() && found->contains(offset) ? static_cast<int>(found - passages_.begin()) : -1;
}

std::vector<int> PassageFinder::passagesWith(const std::vector<int>& sourceWords) const {
    std::vector<int> found;
    for (const int word : sourceWords) {
        if (const int passage = passageAt(source_.words()[word].span.start);
            passage >= 0 && (found.empty() || found.back() != passage)) {
            found.push_back(passage);
        }
    }
    return found;
}

void PassageFinder::addAttention(std::vector<Signs>& signs, Span span, Span sentence) const {
    Signs totals{};
    for (const auto& [from, to, weight] : attention_) {
        const int passage = from.overlaps(sentence) ? passageAt(to.span.end - 1) : -1;
        if (passage < 0) {
            continue;
        }
        // So that a sentence which hardly looks at the source gets small shares.
        constexpr float slack = 0.01F;
        for (const auto& [sign, part] : {std::pair(OwnAttention, from.overlaps(span) ? 1.0F : 0.0F),
                                         {NearAttention, std::pow(closeness(span, from), 2.0F)},
                                         {SentenceAttention, 1.0F}}) {
            signs[passage][sign] += part * weight;
            totals[sign] += part * (weight + slack);
        }
    }
    for (Signs& each : signs) {
        for (const Sign sign : {OwnAttention, NearAttention, SentenceAttention}) {
            each[sign] = totals[sign] > 0 ? std::sqrt(each[sign] / totals[sign]) : 0;
        }
    }
}

void PassageFinder::addWords(std::vector<Signs>& signs, Span span, Span sentence) const {
    const auto credit = [&](Sign sign, const std::vector<int>& passages, float weight) {
        for (const int passage : passages) {
            signs[passage][sign] += weight / static_cast<float>(passages.size());
        }
    };
    for (const Word& word : words_) {
        if (!word.span.overlaps(sentence) || word.kind == Word::Kind::Function) {
            continue;
        }
        const Occurrences found = source_.find(word);
        const std::vector<int> same = passagesWith(found.supporting());
        const std::vector<int> passages =
            same.empty() ? passagesWith(found.vaguer.empty() ? found.partial : found.vaguer) : same;
        const float sureness = same.empty() ? 0.5F : 1;
        if (word.span.overlaps(span)) {
            credit(OwnWords, passages, sureness);
            credit(Rivals, passagesWith(found.rival), 1);
        } else {
            credit(NearWords, passages, sureness * std::pow(closeness(span, word.span), 2.0F));
            credit(SentenceWords, passages, sureness);
        }
    }
    for (Signs& each : signs) {
        for (const Sign sign : {OwnWords, Rivals, NearWords, SentenceWords}) {
            each[sign] = std::sqrt(std::log1p(each[sign]));
        }
    }
}

std::vector<PassageFinder::Signs> PassageFinder::signsFor(Span span) const {
    Span sentence = span;
    for (const Span each : sentences_) {
        if (each.overlaps(span)) {
            sentence = {std::min(sentence.start, each.start), std::max(sentence.end, each.end)};
        }
    }
    std::vector<Signs> signs(passages_.size());
    addAttention(signs, span, sentence);
    addWords(signs, span, sentence);
    for (std::size_t at = 0; at < signs.size(); ++at) {
        for (const std::size_t other : {at - 1, at + 1}) {
            if (other < signs.size()) {
                signs[at][NeighbourAttention] = std::max(signs[at][NeighbourAttention], signs[other][NearAttention]);
                signs[at][NeighbourWords] = std::max(signs[at][NeighbourWords], signs[other][SentenceWords]);
            }
        }
    }
    return signs;
}

std::vector<SourcePassage> PassageFinder::find(Span span) const {
    std::vector<SourcePassage> found;
    for (std::size_t at = 0; const Signs& signs : signsFor(span)) {
        const float relevance = std::inner_product(signs.begin(), signs.end(), weights.begin(), 0.0F);
        if (relevance >= leastOfOthers) {
            found.push_back({Anchor::inSource(passages_[at]), relevance});
        }
        ++at;
    }
    std::ranges::stable_sort(found, std::greater(), &SourcePassage::relevance);
    const bool weak = !found.empty() && !attention_.empty() && found.front().relevance < leastOfBest;
    found.resize(weak ? 0 : std::min(found.size(), mostPassages));
    for (const Word& word : words_) {
        if (!word.span.overlaps(span) || word.kind == Word::Kind::Function) {
            continue;
        }
        const Occurrences occurrences = source_.find(word);
        for (const std::vector<int>& places : {occurrences.supporting(), occurrences.rival}) {
            for (const int place : places) {
                const Span match = source_.words()[place].span;
                for (SourcePassage& passage : found) {
                    if (passage.span.overlaps(match)) {
                        passage.matches.push_back(match);
                    }
                }
            }
        }
    }
    return found;
}

} // namespace revprobe
