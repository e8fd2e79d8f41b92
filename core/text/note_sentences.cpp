#include "core/text/note_sentences.h"

#include "core/text/hard_wraps.h"
#include "core/text/offsets.h"
#include "core/text/sentences.h"
#include "core/text/words.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace revprobe {
namespace {

bool isSpace(char32_t character) {
    return character == U' ' || character == U'\n' || character == U'\r' || character == U'\t' ||
           character == U'\u00A0';
}

/// Whether the full stop after `word` belongs to it: "e.g.", "e. coli", "vs." or a list's "2.".
bool takesFullStop(std::string_view word, bool firstInSentence) {
    static const std::set<std::string_view> abbreviations{
        "abd", "al", "appt", "approx", "bilat", "ca",    "cf",  "dr",   "drs", "dx",  "esp", "etc", "fig", "hosp",
        "hr",  "hx", "inc",  "incl",   "inf",   "lat",   "max", "min",  "mr",  "mrs", "ms",  "neg", "pos", "prof",
        "pt",  "sp", "spp",  "st",     "staph", "strep", "tab", "temp", "vit", "vs",  "wk",  "wt",  "yr"};
    word.remove_prefix(std::min(word.find_first_not_of("([\""), word.size()));
    if (word.empty()) {
        return false;
    }
    if (word.find_first_not_of("0123456789.") == std::string_view::npos) {
        return firstInSentence && word.size() <= 2;
    }
    return word.size() == 1 || word[word.size() - 2] == '.' || abbreviations.contains(foldCase(word));
}

bool endsSentence(const TextOffsets& text, Span word, bool firstInSentence) {
    while (word.size() > 1 && std::u32string_view(U")]\"”").find(text.at(word.end - 1)) != std::u32string_view::npos) {
        --word.end;
    }
    const char32_t last = text.at(word.end - 1);
    return last == U'?' || last == U'!' ||
           (last == U'.' && !takesFullStop(text.slice({word.start, word.end - 1}), firstInSentence));
}

/// The runs of characters between white space.
std::vector<Span> runsIn(const TextOffsets& text, Span span) {
    std::vector<Span> runs;
    for (int at = span.start; at < span.end; ++at) {
        if (isSpace(text.at(at))) {
            continue;
        }
        if (runs.empty() || runs.back().end != at) {
            runs.push_back({at});
        }
        runs.back().end = at + 1;
    }
    return runs;
}

/// A line that had room for the next word within this width was ended on purpose, as in a list.
int wrapWidthOf(std::string_view text) {
    constexpr int narrowestWrap = 55;
    constexpr int raggedness = 5;
    int widest = 0;
    for (const auto line : std::views::split(text, '\n')) {
        widest = std::max(widest, static_cast<int>(line.size()));
    }
    return std::min(widest, narrowestWrap) - raggedness;
}

/// Where the first passage of a long sentence ends.
int cutIn(const TextOffsets& text, Span sentence) {
    constexpr int shortest = longestPassage / 6;
    const int last = std::min(sentence.start + longestPassage, sentence.end - shortest);
    for (const std::u32string_view marks : {U"\n", U".;。；", U",，、"}) {
        for (int end = last; end >= sentence.start + shortest; --end) {
            const char32_t mark = text.at(end - 1);
            const bool standsAlone = mark == U'\n' || mark > U'\x7F' || isSpace(text.at(end));
            if (standsAlone && marks.find(mark) != std::u32string_view::npos) {
                return end;
            }
        }
    }
    // Nothing tells where one thought ends, so a shorter passage shows less that is beside the point.
    const int halfway = sentence.start + longestPassage / 2;
    for (int end = halfway; end > sentence.start; --end) {
        if (isSpace(text.at(end))) {
            return end;
        }
    }
    return halfway;
}

} // namespace

std::vector<Span> sentencesOf(std::string_view text) {
    const std::string joined = joinHardWraps(std::string(text));
    const TextOffsets offsets(joined);
    const int wrapWidth = wrapWidthOf(text);
    std::vector<Span> sentences;
    const auto add = [&](Span span) {
        if (const Span trimmed = offsets.trimmed(span); !trimmed.empty()) {
            sentences.push_back(trimmed);
        }
    };
    int lineStart = 0;
    int previousEnd = 0;
    for (const Span whole : splitSentences(joined)) {
        int start = whole.start;
        bool first = true;
        for (const Span run : runsIn(offsets, whole)) {
            if (offsets.slice({previousEnd, run.start}).find('\n') != std::string_view::npos) {
                if (previousEnd - lineStart + run.size() < wrapWidth) {
                    add({start, run.start});
                    start = run.start;
                    first = true;
                }
                lineStart = run.start;
            }
            first = endsSentence(offsets, run, first);
            if (first) {
                add({start, run.end});
                start = run.end;
            }
            previousEnd = run.end;
        }
        add({start, whole.end});
    }
    return sentences;
}

std::vector<Span> cutLongSentences(std::string_view text, const std::vector<Span>& sentences) {
    const TextOffsets offsets(text);
    std::vector<Span> passages;
    for (Span rest : sentences) {
        while (rest.size() > longestPassage) {
            const int cut = cutIn(offsets, rest);
            passages.push_back(offsets.trimmed({rest.start, cut}));
            rest = offsets.trimmed({cut, rest.end});
        }
        passages.push_back(rest);
    }
    return passages;
}

} // namespace revprobe
