#pragma once

#include "core/engine/passages.h"
#include "core/engine/reasons.h"
#include "core/engine/token_explainer.h"

namespace revprobe {

/// What can be told of any span of a scored pair. The pair must outlive it.
class FlagExplainer {
public:
    /// Called when a reason first needs it. Unset if the scores cannot be explained.
    using TokenExplainerSource = std::function<std::optional<TokenExplainer>()>;

    /// `attention` has, for each token, where it attends most.
    FlagExplainer(const ScoredPair& pair, Lexicon lexicon, const std::vector<std::vector<AttentionLink>>& attention,
                  TokenExplainerSource tokens);
    FlagExplainer(const FlagExplainer&) = delete;
    FlagExplainer& operator=(const FlagExplainer&) = delete;

    /// The most relevant first. For a conflict, the one that it conflicts with.
    std::vector<SourcePassage> passagesFor(Span span) const;
    /// One or two sentences, which may quote the texts. Empty if the pair is not scored.
    std::string reasonFor(Span span, const Message::Translator& translate = {}) const;
    /// The pair's flags, each with its reason in English and its evidence.
    std::vector<Flag> explainedFlags(float threshold) const;

private:
    std::optional<Explanation> explain(int token) const;

    const ScoredPair& pair_;
    Lexicon lexicon_;
    PassageFinder passages_;
    TokenExplainerSource tokenSource_;
    mutable std::optional<TokenExplainer> tokens_;
};

/// The sentence around some words of a source, with those words as its match.
SourcePassage passageAround(std::string_view source, Span words);

} // namespace revprobe
