#include "core/evaluation/word_flags.h"

#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "core/text/words.h"

namespace revprobe {
namespace {

bool joins(const TextOffsets& text, Span gap) {
    const std::string_view mark = text.slice(text.trimmed(gap));
    if (text.slice(gap).find('\n') != std::string_view::npos) {
        return false;
    }
    return mark.empty() || mark == "%" || (gap.size() == 1 && mark != ";");
}

} // namespace

WordFlags::WordFlags(std::string_view summary, std::span<const Token> tokens, std::span<const float> scores,
                     std::span<const float> types)
    : scores_(scores.begin(), scores.end()), types_(types.begin(), types.end()) {
    const TextOffsets text(summary);
    const auto count = static_cast<int>(scores.size());
    int first = 0;
    for (const Span word : splitWords(summary)) {
        while (first < count && tokens[first].span.end <= word.start) {
            ++first;
        }
        ScoredWord scored{
            word, {first, first}, -1, !words_.empty() && joins(text, {words_.back().span.end, word.start})};
        for (; scored.tokens.end < count && tokens[scored.tokens.end].span.start < word.end; ++scored.tokens.end) {
            scored.score = std::max(scored.score, scores[scored.tokens.end]);
        }
        words_.push_back(scored);
    }
}

void WordFlags::leaveOut(std::span<const Span> spans) {
    for (ScoredWord& word : words_) {
        const auto next = std::ranges::upper_bound(spans, word.span.start, {}, &Span::end);
        if (next != spans.end() && next->overlaps(word.span)) {
            word.score = -1;
        }
    }
}

std::vector<Flag> WordFlags::at(float threshold) const {
    std::vector<Flag> flags;
    for (auto word = words_.begin(); word != words_.end();) {
        if (word->score < threshold) {
            ++word;
            continue;
        }
        const auto end = std::find_if(std::next(word), words_.end(), [&](const ScoredWord& next) {
            return next.score < threshold || !next.joinsPrevious;
        });
        flags.push_back({{word->span.start, std::prev(end)->span.end},
                         std::ranges::max_element(word, end, {}, &ScoredWord::score)->score,
                         likelyType({word->tokens.start, std::prev(end)->tokens.end})});
        word = end;
    }
    return flags;
}

float WordFlags::highestIn(Span span) const {
    float highest = -1;
    for (const ScoredWord& word : words_) {
        highest = word.span.overlaps(span) ? std::max(highest, word.score) : highest;
    }
    return highest;
}

FlagCurve WordFlags::curve() const {
    FlagCurve curve;
    for (std::size_t at = 0; at < words_.size(); ++at) {
        const float score = words_[at].score;
        // Of equal neighbours, the earlier is flagged first.
        const bool joinsLeft = words_[at].joinsPrevious && words_[at - 1].score >= score;
        const bool joinsRight = at + 1 < words_.size() && words_[at + 1].joinsPrevious && words_[at + 1].score > score;
        if (joinsLeft == joinsRight && score >= 0) {
            curve.steps.push_back({score, joinsLeft ? -1 : 1});
        }
    }
    return curve;
}

int FlagCurve::countAt(float threshold) const {
    int count = 0;
    for (const auto [score, change] : steps) {
        count += score >= threshold ? change : 0;
    }
    return count;
}

float FlagCurve::risk() const {
    float area = 0;
    for (const auto [score, change] : steps) {
        area += score * static_cast<float>(change);
    }
    return area;
}

std::string WordFlags::likelyType(Span tokens) const {
    if (types_.size() != scores_.size() * errorTypes.size()) {
        return {};
    }
    std::array<float, errorTypes.size()> votes{};
    for (int token = tokens.start; token < tokens.end; ++token) {
        for (std::size_t type = 0; type < votes.size(); ++type) {
            votes[type] += scores_[token] * types_[token * votes.size() + type];
        }
    }
    return std::string(errorTypes[std::ranges::max_element(votes) - votes.begin()].key);
}

} // namespace revprobe
