#pragma once

#include "core/detector/detector.h"

namespace revprobe {

/// A word of a flag, with the explanation of its strongest token.
struct ExplainedWord {
    Span span;
    Explanation explanation;
};

/// A sentence on why words were flagged. It may quote the summary, which a Message must not.
struct Reason {
    const char* pattern = nullptr; ///< %1 stands for the quoted words.
    Span quoted;

    std::string text(std::string_view summary, const Message::Translator& translate = {}) const;
};

/// `words` are in the order of the text. At most two: for the groups of features whose SHAP values raised the score
/// most, as far as their values bear it out.
std::vector<Reason> reasonsFor(std::span<const ExplainedWord> words);

} // namespace revprobe
