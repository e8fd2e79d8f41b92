#include "core/evidence/token_groups.h"

#include "core/text/offsets.h"
#include "core/text/sentences.h"
#include "core/text/words.h"

#include <algorithm>
#include <numeric>

namespace revprobe {
namespace {

/// For each token, the run of tokens with its number. A negative number makes no run.
std::vector<Span> runsOf(const std::vector<int>& numbers) {
    std::vector<Span> runs;
    for (int start = 0; start < numbers.size(); start = runs.back().end) {
        int end = start + 1;
        while (end < numbers.size() && numbers[start] >= 0 && numbers[end] == numbers[start]) {
            ++end;
        }
        runs.resize(end, {start, end});
    }
    return runs;
}

std::vector<float> pool(const TokenGroups& groups, std::span<const float> values, Reach reach,
                        float (*reduce)(std::span<const float>)) {
    std::vector<float> pooled(values.begin(), values.end());
    Span last;
    for (int token = 0; token < values.size(); ++token) {
        const Span span = groups.around(token, reach);
        if (!span.empty()) {
            pooled[token] = span == last ? pooled[token - 1] : reduce(values.subspan(span.start, span.size()));
        }
        last = span;
    }
    return pooled;
}

} // namespace

std::vector<int> firstOverlaps(std::span<const Token> tokens, std::span<const Span> spans) {
    std::vector<int> numbers;
    numbers.reserve(tokens.size());
    for (const Token& token : tokens) {
        const auto found = std::ranges::upper_bound(spans, token.span.start, {}, &Span::end);
        numbers.push_back(found != spans.end() && found->overlaps(token.span) ? static_cast<int>(found - spans.begin())
                                                                              : -1);
    }
    return numbers;
}

TokenGroups::TokenGroups(std::string_view summary, std::span<const Token> tokens)
    : words_(runsOf(firstOverlaps(tokens, splitWords(summary)))) {
    // A token's leading space belongs to the sentence before, but the token does not.
    const TextOffsets text(summary);
    std::vector<Token> visible(tokens.begin(), tokens.end());
    for (Token& token : visible) {
        token.span = text.trimmed(token.span).empty() ? token.span : text.trimmed(token.span);
    }
    sentences_ = runsOf(firstOverlaps(visible, splitSentences(summary)));
}

Span TokenGroups::around(int token, Reach reach) const {
    const Span sentence = sentences_[token];
    const auto clipped = [&](int start, int end) {
        return Span{std::max(start, sentence.start), std::min(end, sentence.end)};
    };
    switch (reach) {
    case Reach::Word:
        return words_[token];
    case Reach::Before:
        return clipped(words_[token].start - 3, words_[token].start);
    case Reach::After:
        return clipped(words_[token].end, words_[token].end + 3);
    case Reach::Window:
        return clipped(token - 5, token + 6);
    case Reach::Sentence:
        break;
    }
    return sentence;
}

std::vector<float> TokenGroups::means(std::span<const float> values, Reach reach) const {
    return pool(*this, values, reach, [](std::span<const float> part) {
        return std::accumulate(part.begin(), part.end(), 0.0F) / static_cast<float>(part.size());
    });
}

std::vector<float> TokenGroups::maxima(std::span<const float> values, Reach reach) const {
    return pool(*this, values, reach, [](std::span<const float> part) { return std::ranges::max(part); });
}

} // namespace revprobe
