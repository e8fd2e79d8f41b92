#include "core/formats/stated_spans.h"

#include "core/base/message.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace {

using Unit = OffsetUnit;
constexpr std::array units{Unit::CodePoint, Unit::Utf16, Unit::Byte};

/// Unset outside the text, and inside a character.
std::optional<int> toCodePoint(std::int64_t stated, Unit unit, const TextOffsets& summary) {
    if (stated < 0 || stated > summary.toByte(summary.size())) {
        return std::nullopt;
    }
    const auto offset = static_cast<int>(stated);
    if (unit == Unit::CodePoint) {
        return offset <= summary.size() ? std::optional(offset) : std::nullopt;
    }
    const int codePoint = unit == Unit::Utf16 ? summary.fromUtf16(offset) : summary.fromByte(offset);
    const int back = unit == Unit::Utf16 ? summary.toUtf16(codePoint) : summary.toByte(codePoint);
    return back == offset ? std::optional(codePoint) : std::nullopt;
}

std::optional<Span> fit(const StatedSpan& stated, Unit unit, const TextOffsets& summary) {
    const auto start = toCodePoint(stated.start, unit, summary);
    const auto end = toCodePoint(stated.end, unit, summary);
    if (!start || !end || *end <= *start || (stated.text && summary.slice({*start, *end}) != *stated.text)) {
        return std::nullopt;
    }
    return Span{*start, *end};
}

/// One tool wrote the record, so the unit that suits all its texts also holds for the spans without one.
Unit likeliestUnit(const std::vector<StatedSpan>& stated, const TextOffsets& summary, Unit usual) {
    for (const Unit unit : {usual, units[0], units[1], units[2]}) {
        const auto suits = [&](const StatedSpan& span) { return !span.text || fit(span, unit, summary); };
        if (std::ranges::all_of(stated, suits)) {
            return unit;
        }
    }
    return usual;
}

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

std::vector<Span> locateSpans(const std::vector<StatedSpan>& stated, std::string_view summary, OffsetUnit usual) {
    const TextOffsets offsets(summary);
    const Unit likeliest = likeliestUnit(stated, offsets, usual);
    std::vector<Span> spans;
    for (const StatedSpan& one : stated) {
        std::optional<Span> span = fit(one, likeliest, offsets);
        for (const Unit unit : units) {
            if (!span && one.text) {
                span = fit(one, unit, offsets);
            }
        }
        if (!span) {
            throw Error("label %1: %2", spans.size() + 1, whyItDoesNotFit(one, offsets));
        }
        spans.push_back(*span);
    }
    return spans;
}

} // namespace revprobe
