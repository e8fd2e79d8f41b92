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
    /// Unset if the document is not scored.
    std::optional<Explanation> explain(int token) const;

private:
    const Scorer* scorer_;
    const DocumentResult& result_;
    Lexicon lexicon_;
    PassageFinder passages_;
    mutable std::optional<Matrix> rows_;
};

/// How often a sentence that a twin edited is among the passages of a labelled span.
struct PassageAssessment {
    /// Under the source that lacks the support, as a flag is. A sentence that the twin only adds cannot be found there.
    Share inOriginal;
    Share asFirst;    ///< The same for the best passage alone.
    Share firstThree; ///< The same if the source's first three sentences were always shown.
    Share inTwin;     ///< Under the edited source.
};

/// Over the probed pairs that have twins.
PassageAssessment assessPassages(const Project& project, const Job& job = {});

} // namespace revprobe
