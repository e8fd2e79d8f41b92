#pragma once

#include "core/evidence/decoder/prober.h"
#include "core/nn/tokenizer/tokenizer.h"

namespace revprobe {

class NoRoomForSource : public Error {
public:
    NoRoomForSource() : Error("the model's context has no room for the source") {}
};

/// BOS and the line that introduces a summary.
std::vector<int> barePrefix(const Tokenizer& tokenizer, int bos);

/// A summary's, which is tokenized alone.
std::vector<Token> tokensOf(const Tokenizer& tokenizer, std::string_view summary);

/// A source between its two headings, whole or a stretch of it.
struct FramedSource {
    std::vector<int> ids;
    Span source;               ///< The positions of the source itself.
    std::vector<Span> offsets; ///< For each position, its characters in the source.

    static FramedSource frame(const Tokenizer& tokenizer, int bos, std::string_view source);

    /// With only those of the source's tokens that end in one of these sorted stretches of its characters.
    FramedSource only(const std::vector<Span>& stretches) const;
    /// Equal stretches of at most `size` positions, headings included, that overlap by a quarter or more.
    /// None if that leaves the source no useful room.
    std::vector<FramedSource> windows(int size) const;
    /// The one of those that has most of a summary's tokens. Throws NoRoomForSource if there is none.
    FramedSource bestWindow(int size, const std::vector<int>& summary) const;
};

} // namespace revprobe
