#include "core/text/word_diff.h"

#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {
namespace {

/// Beyond so many changed words, the texts count as having nothing in common.
constexpr int mostChanges = 4000;

bool isSpace(char32_t character) {
    return std::u32string_view(U" \t\r\n\u00A0").find(character) != std::string::npos;
}

bool isClosing(char32_t character) {
    return std::u32string_view(U".,;:!?)").find(character) != std::string::npos;
}

/// What stands between spaces, without the marks that end it, so that "0.5" and "mg/kg" are each one word.
std::vector<Span> wordsOf(const TextOffsets& text) {
    std::vector<Span> words;
    for (int at = 0; at < text.size(); ++at) {
        Span word{at, at};
        for (; at < text.size() && !isSpace(text.at(at)); ++at) {
            if (!isClosing(text.at(at))) {
                word.end = at + 1;
            }
        }
        if (!word.empty()) {
            words.push_back(word);
        }
    }
    return words;
}

using Matches = std::vector<std::pair<int, int>>;

/// A longest common subsequence of two lists, by Myers's algorithm.
template <typename Same>
Matches commonItems(int left, int right, const Same& same) {
    // reach[d][i] is how far into the left list d changes lead, of which i take one of its items out.
    std::vector<std::vector<int>> reach;
    const auto takesOut = [&](int changes, int out) {
        return out == changes || (out > 0 && reach[changes - 1][out - 1] >= reach[changes - 1][out]);
    };
    const auto startOf = [&](int changes, int out) {
        if (changes == 0) {
            return 0;
        }
        return takesOut(changes, out) ? reach[changes - 1][out - 1] + 1 : reach[changes - 1][out];
    };
    const auto walkBack = [&](int changes, int out) {
        Matches matches;
        for (; changes >= 0; --changes) {
            for (int x = reach[changes][out] - 1; x >= startOf(changes, out); --x) {
                matches.emplace_back(x, x + changes - 2 * out);
            }
            out -= takesOut(changes, out) ? 1 : 0;
        }
        std::ranges::reverse(matches);
        return matches;
    };
    for (int changes = 0; changes <= mostChanges; ++changes) {
        reach.emplace_back();
        for (int out = 0; out <= changes; ++out) {
            int x = startOf(changes, out);
            int y = x + changes - 2 * out;
            while (x < left && y < right && same(x, y)) {
                ++x;
                ++y;
            }
            reach.back().push_back(x);
            if (x >= left && y >= right) {
                return walkBack(changes, out);
            }
        }
    }
    return {};
}

} // namespace

std::vector<Edit> diffWords(std::string_view before, std::string_view after) {
    const TextOffsets old(before);
    const TextOffsets now(after);
    const std::vector<Span> oldWords = wordsOf(old);
    const std::vector<Span> newWords = wordsOf(now);
    std::vector<Edit> edits;
    const auto addGap = [&](Span gone, Span added) {
        const auto sameMark = [&](int oldAt, int newAt) {
            const char32_t character = old.at(oldAt);
            return character == now.at(newAt) && (isSpace(character) || isClosing(character));
        };
        while (!gone.empty() && !added.empty() && sameMark(gone.start, added.start)) {
            ++gone.start;
            ++added.start;
        }
        while (!gone.empty() && !added.empty() && sameMark(gone.end - 1, added.end - 1)) {
            --gone.end;
            --added.end;
        }
        if (old.slice(gone) != now.slice(added)) {
            edits.push_back({gone, added.size()});
        }
    };
    int oldEnd = 0;
    int newEnd = 0;
    for (const auto& [x, y] :
         commonItems(static_cast<int>(oldWords.size()), static_cast<int>(newWords.size()),
                     [&](int x, int y) { return old.slice(oldWords[x]) == now.slice(newWords[y]); })) {
        addGap({oldEnd, oldWords[x].start}, {newEnd, newWords[y].start});
        oldEnd = oldWords[x].end;
        newEnd = newWords[y].end;
    }
    addGap({oldEnd, old.size()}, {newEnd, now.size()});
    return edits;
}

} // namespace revprobe
