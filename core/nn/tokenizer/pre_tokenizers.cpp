#include "core/nn/tokenizer/pre_tokenizers.h"

namespace revprobe::tokenizing {
namespace {

struct Stretch {
    Span bytes;
    bool isDelimiter = false;
};

std::vector<Stretch> cover(Span whole, const std::vector<Span>& matches, bool invert) {
    std::vector<Stretch> stretches;
    int covered = 0;
    for (const Span match : matches) {
        if (covered < match.start) {
            stretches.push_back({{covered, match.start}, invert});
        }
        stretches.push_back({match, !invert});
        covered = match.end;
    }
    if (covered < whole.end) {
        stretches.push_back({{covered, whole.end}, invert});
    }
    return stretches;
}

bool shareAWord(Stretch left, Stretch right, Delimiter delimiter) {
    switch (delimiter) {
    case Delimiter::MergedWithPrevious:
        return !left.isDelimiter && right.isDelimiter;
    case Delimiter::MergedWithNext:
        return left.isDelimiter && !right.isDelimiter;
    case Delimiter::Contiguous:
        return left.isDelimiter == right.isDelimiter;
    default:
        return false;
    }
}

} // namespace

PreTokenizer splitter(Pattern pattern, Delimiter delimiter, bool invert) {
    return [pattern = std::move(pattern), delimiter, invert](const AlignedText& text) {
        const std::vector<Stretch> stretches = cover(text.whole(), pattern(text.bytes()), invert);
        std::vector<AlignedText> words;
        int start = 0;
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            if (i + 1 < stretches.size() && shareAWord(stretches[i], stretches[i + 1], delimiter)) {
                continue;
            }
            const Span word{start, stretches[i].bytes.end};
            const bool removed = delimiter == Delimiter::Removed && stretches[i].isDelimiter;
            if (!word.empty() && !removed) {
                words.push_back(text.slice(word));
            }
            start = word.end;
        }
        return words;
    };
}

PreTokenizer metaspace(const std::string& marker, PrependScheme scheme, bool split) {
    return [marker, scheme, split, findSpaces = literalPattern(" "),
            splitAtMarkers = splitter(literalPattern(marker), Delimiter::MergedWithNext)](AlignedText text) {
        text.replace(findSpaces(text.bytes()), marker);
        const bool wantsMarker =
            scheme == PrependScheme::Always || (scheme == PrependScheme::First && text.originOf(0).start == 0);
        if (wantsMarker && !text.bytes().starts_with(marker)) {
            text.prepend(marker);
        }
        return split ? splitAtMarkers(std::move(text)) : std::vector{std::move(text)};
    };
}

} // namespace revprobe::tokenizing
