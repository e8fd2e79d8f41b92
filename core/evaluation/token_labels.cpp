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

std::vector<Flag> joinFlags(std::string_view summary, std::span<const Token> tokens, std::span<const float> scores,
                            float threshold) {
    const TextOffsets text(summary);
    const auto continues = [&](Span gap) {
        return gap.empty() || (text.trimmed(gap).empty() && text.slice(gap).find('\n') == std::string_view::npos);
    };
    std::vector<Flag> flags;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const Span visible = text.trimmed(tokens[i].span);
        if (scores[i] < threshold || visible.empty()) {
            continue;
        }
        if (flags.empty() || !continues({flags.back().span.end, visible.start})) {
            flags.push_back({visible});
        }
        flags.back().span.end = std::max(flags.back().span.end, visible.end);
        flags.back().score = std::max<double>(flags.back().score, scores[i]);
    }
    return flags;
}

} // namespace revprobe
