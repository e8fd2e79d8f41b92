#include "core/engine/flag_explainer.h"

#include "core/evidence/attention_links.h"
#include "core/text/note_sentences.h"
#include "core/text/words.h"

#include <algorithm>

namespace revprobe {

SourcePassage passageAround(std::string_view source, Span words) {
    Span whole = words;
    for (const Span passage : passagesOf(source)) {
        if (passage.overlaps(words)) {
            whole = {std::min(whole.start, passage.start), std::max(whole.end, passage.end)};
        }
    }
    return {Anchor::inSource(whole), 0, {words}};
}

FlagExplainer::FlagExplainer(const ScoredPair& pair, Lexicon lexicon,
                             const std::vector<std::vector<AttentionLink>>& attention, TokenExplainerSource tokens)
    : pair_(pair), lexicon_(std::move(lexicon)),
      passages_(pair.document.content.source, pair.document.content.summary, lexicon_, linksOf(pair.tokens, attention)),
      tokenSource_(std::move(tokens)) {}

std::vector<SourcePassage> FlagExplainer::passagesFor(Span span) const {
    if (const Conflict* conflict = pair_.comparison.conflictAt(span); conflict != nullptr && conflict->evidence) {
        return {passageAround(pair_.document.content.source, conflict->evidence->span)};
    }
    return passages_.find(span);
}

std::optional<Explanation> FlagExplainer::explain(int token) const {
    if (token >= 0 && !tokens_) {
        tokens_ = tokenSource_();
    }
    return token >= 0 && tokens_ ? std::optional(tokens_->explain(token)) : std::nullopt;
}

std::string FlagExplainer::reasonFor(Span span, const Message::Translator& translate) const {
    if (const Conflict* conflict = pair_.comparison.conflictAt(span)) {
        return conflict->reason.text(translate);
    }
    constexpr std::size_t mostWords = 12;
    const std::string& summary = pair_.document.content.summary;
    std::vector<Explanation> words;
    for (const Span word : splitWords(summary)) {
        if (word.overlaps(span) && words.size() < mostWords) {
            if (auto explanation = explain(pair_.strongestToken(word))) {
                explanation->span = word;
                words.push_back(std::move(*explanation));
            }
        }
    }
    std::string text;
    for (const Reason& reason : reasonsFor(words, pair_.document.content.source, summary)) {
        text += (text.empty() ? "" : " ") + reason.text(translate);
    }
    return text;
}

std::vector<Flag> FlagExplainer::explainedFlags(float threshold) const {
    std::vector<Flag> flags = pair_.flags(threshold);
    for (Flag& flag : flags) {
        if (pair_.comparison.conflictAt(flag.span) == nullptr) {
            flag.reason = reasonFor(flag.span);
            std::ranges::copy(passages_.find(flag.span), std::back_inserter(flag.evidence));
        }
    }
    return flags;
}

} // namespace revprobe
