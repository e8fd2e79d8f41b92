#include "core/evaluation/token_labels.h"

#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {

std::vector<bool> labelTokens(const Document& document, std::span<const Token> tokens) {
    if (!document.labels) {
        return {};
    }
    const TextOffsets text(document.summary);
    std::vector<bool> labelled;
    labelled.reserve(tokens.size());
    for (const Token& token : tokens) {
        const Span visible = text.trimmed(token.span);
        labelled.push_back(
            std::ranges::any_of(*document.labels, [&](const Label& label) { return label.span.overlaps(visible); }));
    }
    return labelled;
}

std::vector<int> tokensOf(std::string_view summary, std::span<const Token> tokens, Span span) {
    const TextOffsets text(summary);
    std::vector<int> inside;
    for (int token = 0; token < tokens.size(); ++token) {
        if (span.overlaps(text.trimmed(tokens[token].span))) {
            inside.push_back(token);
        }
    }
    return inside;
}

} // namespace revprobe
