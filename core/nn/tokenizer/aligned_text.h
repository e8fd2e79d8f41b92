#pragma once

#include "core/text/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace revprobe::tokenizing {

/// UTF-8 text in which every byte remembers the code points of the input that it stands for.
/// Its spans count bytes, except for the origins.
class AlignedText {
public:
    static AlignedText fromInput(std::string_view utf8);

    std::string_view bytes() const { return bytes_; }
    std::string_view bytes(Span span) const { return bytes().substr(span.start, span.size()); }
    Span whole() const { return {0, static_cast<int>(bytes_.size())}; }
    bool empty() const { return bytes_.empty(); }

    Span originOf(int byte) const { return origins_[byte]; }
    /// `span` is not empty.
    Span originOf(Span span) const { return {origins_[span.start].start, origins_[span.end - 1].end}; }

    AlignedText slice(Span span) const;
    void append(std::string_view bytes, Span origin);

    /// The prefix stands for the first character, so an empty text stays empty.
    void prepend(std::string_view prefix);
    /// Each replacement stands for the last character of its match. The matches are in order.
    void replace(const std::vector<Span>& matches, std::string_view replacement);

private:
    void append(const AlignedText& other, Span span);

    std::string bytes_;
    std::vector<Span> origins_;
};

} // namespace revprobe::tokenizing
