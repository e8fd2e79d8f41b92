#pragma once

#include "core/evidence/decoder/framing.h"

namespace revprobe {

struct Reader {
    LanguageModel model;
    Tokenizer tokenizer;

    /// BOS, then the text.
    std::vector<int> start(const std::string& text) const;
    /// The source between its headings, cut where need be to leave room for so many tokens.
    FramedSource frame(std::string_view source, const std::vector<int>& summary, std::size_t room) const;
};

struct ProbedSummary {
    std::string text;
    std::vector<Token> tokens;
    std::vector<float> probabilities; ///< Of each token, with the source.

    std::vector<int> ids() const;
    /// Stretches of tokens that cover the summary.
    std::vector<Span> sentences() const;
    std::string_view textOf(Span someTokens) const;
};

struct SourceWork {
    std::string source;
    std::vector<ProbedSummary> summaries;
    int seed = 0;
    Job job;

    /// From the seed and a text, so that neither the order of the pairs nor a restart changes what is sampled.
    std::uint64_t seedFor(std::string_view text) const;
    std::size_t longestSummary() const;
};

/// Calls `read` with the summaries that share a window of the source: all of them, unless it is longer than `size`
/// tokens. It returns values for each of the passage's summaries, whose numbers it is given.
std::vector<std::vector<float>>
readPassages(const Reader& reader, const SourceWork& work, int size,
             const std::function<std::vector<std::vector<float>>(const Prompt&, std::span<const std::size_t>)>& read);

} // namespace revprobe
