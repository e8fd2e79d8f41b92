#include "core/nn/tokenizer/aligned_text.h"

#include "core/nn/tokenizer/characters.h"

namespace revprobe::tokenizing {

AlignedText AlignedText::fromInput(std::string_view utf8) {
    AlignedText text;
    text.bytes_ = utf8;
    text.origins_.reserve(utf8.size());
    int index = 0;
    forEachCharacter(utf8, [&](Character character) {
        text.origins_.resize(character.bytes.end, {index, index + 1});
        ++index;
    });
    return text;
}

AlignedText AlignedText::slice(Span span) const {
    AlignedText part;
    part.append(*this, span);
    return part;
}

void AlignedText::append(std::string_view bytes, Span origin) {
    bytes_ += bytes;
    origins_.resize(bytes_.size(), origin);
}

void AlignedText::append(const AlignedText& other, Span span) {
    bytes_ += other.bytes(span);
    origins_.insert(origins_.end(), other.origins_.begin() + span.start, other.origins_.begin() + span.end);
}

void AlignedText::prepend(std::string_view prefix) {
    if (!empty()) {
        const Span first = origins_.front();
        bytes_.insert(0, prefix);
        origins_.insert(origins_.begin(), prefix.size(), first);
    }
}

void AlignedText::replace(const std::vector<Span>& matches, std::string_view replacement) {
    if (empty()) {
        return;
    }
    const Span beforeText{origins_.front().start, origins_.front().start};
    AlignedText result;
    int copied = 0;
    for (const Span match : matches) {
        result.append(*this, {copied, match.start});
        result.append(replacement, match.end > 0 ? originOf(match.end - 1) : beforeText);
        copied = match.end;
    }
    result.append(*this, {copied, whole().end});
    *this = std::move(result);
}

} // namespace revprobe::tokenizing
