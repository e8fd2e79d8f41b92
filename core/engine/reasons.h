#pragma once

#include "core/detector/detector.h"

namespace revprobe {

/// A sentence on why words were flagged. It may quote the texts, which a Message must not.
struct Reason {
    const char* pattern = nullptr; ///< %1 stands for the quoted words.
    std::string quoted;            ///< From the source if the sentence says that it has them, else from the summary.

    std::string text(const Message::Translator& translate = {}) const;
};

/// `words` are a flag's, in the order of the text, each explained by its strongest token. At most two: for the groups
/// of features whose SHAP values raised the score most, as far as their values and the texts bear it out.
std::vector<Reason> reasonsFor(std::span<const Explanation> words, std::string_view source, std::string_view summary);

} // namespace revprobe
