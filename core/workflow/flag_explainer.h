#pragma once

#include "core/engine/omissions.h"
#include "core/engine/passages.h"
#include "core/engine/reasons.h"
#include "core/workflow/results.h"
#include "core/workflow/scorer.h"

namespace revprobe {

/// What can be told of any span of one version of a document. Its arguments must outlive it.
class FlagExplainer {
public:
    /// `scorer` may be null.
    FlagExplainer(const Project& project, const Scorer* scorer, const DocumentResult& result);
    FlagExplainer(const FlagExplainer&) = delete;
    FlagExplainer& operator=(const FlagExplainer&) = delete;

    const PassageFinder& passages() const { return passages_; }
    std::vector<Omission> omissions() const;

    /// One or two sentences, which may quote the summary. Empty if the document is not scored.
    std::string reasonFor(Span span, const Message::Translator& translate = {}) const;

private:
    /// Unset if the document is not scored.
    std::optional<Explanation> explain(int token) const;

    const Scorer* scorer_;
    const DocumentResult& result_;
    Lexicon lexicon_;
    PassageFinder passages_;
    mutable std::optional<TokenExplainer> tokens_;
};

} // namespace revprobe
