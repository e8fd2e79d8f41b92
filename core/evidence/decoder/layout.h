#pragma once

#include "core/evidence/decoder/prober.h"
#include "core/nn/decoder/decoder.h"

namespace revprobe {

/// Both passes of some passages as one batch. A trunk stops one short of its prefix, so that row i of a branch is the
/// row that predicts summary token i. The output rows are all branches with the source, then all without it.
/// For the `lower` source alone there is no pass without it.
/// For that and the `grounded` source each summary ends in a filler token, whose predicting row is the last real
/// token's own.
/// For the `masked` source a trunk holds the summary too. Each token's question goes on from the part before that
/// token, and only its last row is an output row.
struct Layout {
    /// A summary or a question in the pass with the source.
    struct Branch {
        int sequence = 0;
        int trunkSequence = 0;
        Span tokens; ///< Among all the batch's summary tokens.
        int prefix = 0;
        Span source;

        int trunkSize = 0;
        int unreadRows = 0; ///< Before the row of its first token.

        int positions() const { return trunkSize + unreadRows + tokens.size(); }
    };

    bool grounded = false;
    bool bothPasses = true;
    bool masked = false;
    Batch batch;
    std::vector<Branch> branches;
    std::vector<int> targets; ///< Every summary token.

    Layout(std::span<const Prompt> prompts, const std::vector<int>& bare, const SourceIds& sources);
    /// The questions about some tokens of one of a prompt's summaries.
    Layout(const Prompt& prompt, std::size_t summary, Span tokens, const std::vector<int>& bare);

    int tokenCount() const { return static_cast<int>(targets.size()); }
    /// A branch's tokens, less the filler.
    Span realTokens(const Branch& branch) const;
    /// The batch's rows that hold a branch's source.
    Span sourceRows(const Branch& branch) const;
    /// The index of the branch that a sequence is, or -1.
    int branchOf(int sequence) const;
};

} // namespace revprobe
