#pragma once

#include "core/text/offsets.h"

#include <string>

namespace revprobe {

/// Tells whether a text has the very words of another, so that it can be quoted. The text must outlive it.
class QuotableText {
public:
    explicit QuotableText(std::string_view text);

    std::string quote(Span span) const { return std::string(offsets_.slice(span)); }
    /// ".5" for its "5", which splitWords gives alone.
    Span withLeadingPoint(Span words) const;
    /// The first place with those words of `other`, whole and in any letter case: "5 mg" is not in "2.5 mg".
    std::optional<Span> find(const QuotableText& other, Span words) const;

private:
    bool isDigitAt(int at) const;

    TextOffsets offsets_;
    std::u32string folded_;
    /// For each offset, whether a word or a number goes on across it.
    std::vector<bool> joined_;
};

} // namespace revprobe
