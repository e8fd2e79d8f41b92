#include "core/nn/tokenizer/byte_level.h"

#include "core/nn/tokenizer/characters.h"

#include <algorithm>

namespace revprobe::tokenizing {
namespace {

constexpr std::string_view gpt2Words = R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)";
constexpr UChar32 firstStandIn = 0x100;
constexpr UChar32 spaceStandIn = firstStandIn + ' ';

/// Visible Latin-1 characters spell themselves; the other bytes get stand-ins, in order.
std::array<std::string, 256> makeAlphabet() {
    std::array<std::string, 256> alphabet;
    UChar32 standIn = firstStandIn;
    for (UChar32 byte = 0; byte < 256; ++byte) {
        const bool visible = (byte >= '!' && byte <= '~') || (byte >= 0xA1 && byte != 0xAD);
        alphabet[byte] = toUtf8(visible ? byte : standIn++);
    }
    return alphabet;
}

const std::array<std::string, 256>& byteAlphabet() {
    static const std::array<std::string, 256> alphabet = makeAlphabet();
    return alphabet;
}

AlignedText spellBytes(const AlignedText& word) {
    const auto& alphabet = byteAlphabet();
    AlignedText spelled;
    for (int at = 0; at < word.whole().end; ++at) {
        spelled.append(alphabet[static_cast<unsigned char>(word.bytes()[at])], word.originOf(at));
    }
    return spelled;
}

} // namespace

PreTokenizer byteLevel(bool addPrefixSpace, bool useRegex) {
    PreTokenizer split = useRegex ? splitter(regexPattern(gpt2Words), Delimiter::Isolated) : nullptr;
    return [addPrefixSpace, split = std::move(split)](AlignedText text) {
        if (addPrefixSpace && !text.bytes().starts_with(' ')) {
            text.prepend(" ");
        }
        std::vector<AlignedText> words = split ? split(std::move(text)) : std::vector{std::move(text)};
        std::ranges::transform(words, words.begin(), spellBytes);
        return words;
    };
}

std::string bytesOfSpelling(std::string_view spelling) {
    const auto& alphabet = byteAlphabet();
    std::string bytes;
    forEachCharacter(spelling, [&](Character character) {
        const std::string_view letter = spelling.substr(character.bytes.start, character.bytes.size());
        const auto* found = std::ranges::find(alphabet, letter);
        bytes += found == alphabet.end() ? letter : std::string(1, static_cast<char>(found - alphabet.begin()));
    });
    return bytes;
}

Span OffsetTrimmer::trimmed(Span offsets, std::string_view spelling, bool isFirstToken) const {
    int leading = 0;
    int trailing = 0;
    bool onlySpaces = true;
    forEachCharacter(spelling, [&](Character character) {
        const bool isSpace = character.value == spaceStandIn || u_isUWhiteSpace(character.value);
        onlySpaces = onlySpaces && isSpace;
        leading += onlySpaces ? 1 : 0;
        trailing = isSpace ? trailing + 1 : 0;
    });

    // A space that the tokenizer added itself takes up no room in the input.
    const bool spaceWasAdded = addPrefixSpace && leading == 1 && (isFirstToken || offsets.start == 0);
    if (!spaceWasAdded) {
        offsets.start = std::min(offsets.start + leading, offsets.end);
    }
    if (offsets.end >= trailing) {
        offsets.end = std::max(offsets.end - trailing, offsets.start);
    }
    return offsets;
}

} // namespace revprobe::tokenizing
