#include "core/formats/stated_spans.h"

#include "core/base/message.h"
#include "core/text/offsets.h"
#include "core/text/words.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace revprobe {
namespace {

using Unit = OffsetUnit;
constexpr std::array units{Unit::CodePoint, Unit::Utf16, Unit::Byte};

/// A browser drops the CR of a CRLF, and so does an XML parser after a tool has counted it.
enum class Breaks { AsTheyAre, CrLfAsOne, LfAsTwo };

struct Counting {
    Unit unit;
    Breaks breaks = Breaks::AsTheyAre;
};

/// Tools fold a span's letter case and white space, and write its line breaks as "\n".
std::string loosely(std::string_view text) {
    std::string plain;
    for (const std::string folded = foldCase(text); const char letter : folded) {
        if (plain.ends_with('\\') && (letter == 'n' || letter == 'r' || letter == 't')) {
            plain.pop_back();
        } else if (std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
            plain += letter;
        }
    }
    return plain;
}

class Locator {
public:
    explicit Locator(std::string_view text) : text_(text) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
            (at > 0 && text[at - 1] == '\r' ? afterCr_ : alone_).push_back(text_.fromByte(static_cast<int>(at)));
        }
    }

    const TextOffsets& text() const { return text_; }

    std::optional<Span> fit(const StatedSpan& stated, Counting counting, bool exactly) const {
        const auto start = toCodePoint(stated.start, counting);
        const auto end = toCodePoint(stated.end, counting);
        if (!start || !end || *end <= *start) {
            return std::nullopt;
        }
        const std::string_view found = text_.slice({*start, *end});
        const bool same =
            !stated.text || found == *stated.text || (!exactly && loosely(found) == loosely(*stated.text));
        return same ? std::optional(Span{*start, *end}) : std::nullopt;
    }

    std::optional<Span> fitSomehow(const StatedSpan& stated, Counting likeliest) const {
        for (const bool exactly : {true, false}) {
            for (const Counting counting : countingsFrom(likeliest)) {
                if (const auto span = fit(stated, counting, exactly); span || !stated.text) {
                    return span;
                }
            }
        }
        return std::nullopt;
    }

    /// One tool wrote the record, so the counting that suits all its texts also holds for the spans without one.
    Counting likeliest(const std::vector<StatedSpan>& stated, Unit usual, bool fromBrowser) const {
        if (fromBrowser && std::ranges::none_of(stated, [](const StatedSpan& span) { return span.text.has_value(); })) {
            const Counting other{usual, Breaks::CrLfAsOne};
            return !holdWholeWords(stated, {usual}) && holdWholeWords(stated, other) ? other : Counting{usual};
        }
        for (const Counting counting : countingsFrom({usual})) {
            const auto suits = [&](const StatedSpan& span) { return !span.text || fit(span, counting, true); };
            if (std::ranges::all_of(stated, suits)) {
                return counting;
            }
        }
        return {usual};
    }

private:
    static std::vector<Counting> countingsFrom(Counting first) {
        std::vector all{first};
        for (const Breaks breaks : {Breaks::AsTheyAre, Breaks::CrLfAsOne, Breaks::LfAsTwo}) {
            for (const Unit unit : units) {
                all.push_back({unit, breaks});
            }
        }
        return all;
    }

    int offsetOf(int codePoint, Counting counting) const {
        const auto before = [&](const std::vector<int>& breaks) {
            return static_cast<int>(std::ranges::lower_bound(breaks, codePoint) - breaks.begin());
        };
        const std::array inUnits{codePoint, text_.toUtf16(codePoint), text_.toByte(codePoint)};
        return inUnits.at(static_cast<std::size_t>(counting.unit)) +
               (counting.breaks == Breaks::LfAsTwo ? before(alone_) : 0) -
               (counting.breaks == Breaks::CrLfAsOne ? before(afterCr_) : 0);
    }

    /// Unset outside the text, and inside a character.
    std::optional<int> toCodePoint(std::int64_t stated, Counting counting) const {
        const auto all = std::views::iota(0, text_.size() + 1);
        const auto found = std::ranges::upper_bound(all, stated, {}, [&](int at) { return offsetOf(at, counting); });
        if (found == all.begin() || offsetOf(found[-1], counting) != stated) {
            return std::nullopt;
        }
        return found[-1];
    }

    bool holdWholeWords(const std::vector<StatedSpan>& stated, Counting counting) const {
        const auto isInWord = [&](int at) {
            return at >= 0 && at < text_.size() && u_isalnum(static_cast<UChar32>(text_.at(at))) != 0;
        };
        return std::ranges::all_of(stated, [&](const StatedSpan& each) {
            const auto span = fit(each, counting, true);
            return span && text_.trimmed(*span) == *span && !(isInWord(span->start - 1) && isInWord(span->start)) &&
                   !(isInWord(span->end - 1) && isInWord(span->end));
        });
    }

    TextOffsets text_;
    std::vector<int> afterCr_, alone_; ///< The line feeds.
};

Message whyItDoesNotFit(const StatedSpan& stated, const TextOffsets& summary) {
    if (stated.end < stated.start) {
        return Message("the span %1 to %2 ends before it starts", stated.start, stated.end);
    }
    if (stated.end == stated.start) {
        return Message("the span %1 to %2 is empty", stated.start, stated.end);
    }
    if (stated.start < 0 || stated.end > summary.size()) {
        return Message("the span %1 to %2 is outside the summary, which has %3 characters", stated.start, stated.end,
                       summary.size());
    }
    return Message("the span %1 to %2 does not match its text, counted in characters, UTF-16 units or bytes",
                   stated.start, stated.end);
}

} // namespace

std::vector<Span> locateSpans(const std::vector<StatedSpan>& stated, std::string_view summary, OffsetUnit usual,
                              bool fromBrowser) {
    const Locator locator(summary);
    const Counting likeliest = locator.likeliest(stated, usual, fromBrowser);
    std::vector<Span> spans;
    for (const StatedSpan& one : stated) {
        const std::optional<Span> span = locator.fitSomehow(one, likeliest);
        if (!span) {
            throw Error("label %1: %2", spans.size() + 1, whyItDoesNotFit(one, locator.text()));
        }
        spans.push_back(*span);
    }
    return spans;
}

bool fitsSomehow(const StatedSpan& stated, std::string_view text) {
    return Locator(text).fitSomehow(stated, {Unit::CodePoint}).has_value();
}

} // namespace revprobe
