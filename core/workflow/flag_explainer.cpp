#include "core/workflow/flag_explainer.h"

#include "core/text/words.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {
namespace {

std::vector<AttentionLink> linksOf(const Project& project, const DocumentResult& result) {
    std::vector<AttentionLink> all;
    for (std::size_t token = 0; const std::vector<AttentionLink>& links : attentionOf(project, result)) {
        for (AttentionLink link : links) {
            // The row that predicts a token is also that of the token before it.
            link.from.start = result.tokens[std::max<std::size_t>(token, 1) - 1].span.start;
            all.push_back(link);
        }
        ++token;
    }
    return all;
}

} // namespace

FlagExplainer::FlagExplainer(const Project& project, const Scorer* scorer, const DocumentResult& result)
    : scorer_(scorer), result_(result), lexicon_(lexiconOf(project)),
      passages_(result.document.content.source, result.document.content.summary, lexicon_, linksOf(project, result)) {}

std::vector<Omission> FlagExplainer::omissions() const {
    return findOmissions(result_.document.content.source, result_.document.content.summary, lexicon_);
}

std::optional<Explanation> FlagExplainer::explain(int token) const {
    if (scorer_ == nullptr || token < 0) {
        return std::nullopt;
    }
    if (!tokens_) {
        tokens_ = scorer_->explainerOf(result_);
    }
    return tokens_ ? std::optional(tokens_->explain(token)) : std::nullopt;
}

std::string FlagExplainer::reasonFor(Span span, const Message::Translator& translate) const {
    constexpr std::size_t mostWords = 12;
    const std::string& summary = result_.document.content.summary;
    std::vector<Explanation> words;
    for (const Span word : splitWords(summary)) {
        if (word.overlaps(span) && words.size() < mostWords) {
            if (auto explanation = explain(result_.strongestToken(word))) {
                explanation->span = word;
                words.push_back(std::move(*explanation));
            }
        }
    }
    std::string text;
    for (const Reason& reason : reasonsFor(words, result_.document.content.source, summary)) {
        text += (text.empty() ? "" : " ") + reason.text(translate);
    }
    return text;
}

} // namespace revprobe
