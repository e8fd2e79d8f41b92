#include "core/nn/tokenizer/character_map.h"

#include "core/base/message.h"
#include "core/nn/tokenizer/characters.h"
#include "core/text/offsets.h"

#include <openssl/evp.h>

#include <cstring>
#include <utility>

namespace revprobe::tokenizing {
namespace {

/// The `tokenizers` library looks a cluster up whole only below this many bytes.
constexpr int longCluster = 6;

/// The fields of one unit of the trie.
constexpr std::uint32_t labelBits = 0x800000FF, valueBits = 0x7FFFFFFF, leafBit = 0x100, longOffsetBit = 0x200;

std::uint32_t offsetOf(std::uint32_t unit) {
    return (unit >> 10U) << ((unit & longOffsetBit) >> 6U);
}

/// A base character with the marks that follow it, or CR LF.
Span clusterAt(std::string_view text, int start) {
    Span cluster = characterAt(text, start).bytes;
    if (text.substr(start).starts_with("\r\n")) {
        return {start, start + 2};
    }
    const bool control = u_iscntrl(characterAt(text, start).value);
    while (!control && cluster.end < byteCount(text) &&
           u_hasBinaryProperty(characterAt(text, cluster.end).value, UCHAR_GRAPHEME_EXTEND)) {
        cluster.end = characterAt(text, cluster.end).bytes.end;
    }
    return cluster;
}

} // namespace

CharacterMap::CharacterMap(std::string_view base64) {
    std::string bytes(base64.size(), '\0');
    const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                     reinterpret_cast<const unsigned char*>(base64.data()), byteCount(base64));
    std::uint32_t trieBytes = 0;
    std::memcpy(&trieBytes, bytes.data(), std::min(bytes.size(), sizeof trieBytes));
    if (trieBytes < sizeof trieBytes || std::cmp_less(size, std::size_t{trieBytes} + sizeof trieBytes)) {
        throw Error("the character map is damaged");
    }
    trie_.resize(trieBytes / sizeof trieBytes);
    std::memcpy(trie_.data(), &bytes[sizeof trieBytes], trie_.size() * sizeof trieBytes);
    replacements_ = bytes.substr(sizeof trieBytes + trieBytes);
    if (findInvalidUtf8(replacements_)) {
        throw Error("the character map is damaged");
    }
}

std::optional<std::string_view> CharacterMap::replacementOf(std::string_view text) const {
    const auto unitAt = [&](std::uint32_t node) { return node < trie_.size() ? trie_[node] : UINT32_MAX; };
    std::uint32_t node = offsetOf(trie_.front());
    for (const unsigned char byte : text) {
        node ^= byte;
        const std::uint32_t unit = unitAt(node);
        if (byte == 0 || (unit & labelBits) != byte) {
            break;
        }
        node ^= offsetOf(unit);
        const std::uint32_t start = unitAt(node) & valueBits;
        if ((unit & leafBit) != 0 && start < replacements_.size() && !U8_IS_TRAIL(replacements_[start])) {
            return &replacements_[start];
        }
    }
    return std::nullopt;
}

void CharacterMap::normalize(AlignedText& text) const {
    AlignedText result;
    for (int byte = 0; byte < text.whole().end;) {
        const Span cluster = clusterAt(text.bytes(), byte);
        const auto whole = cluster.size() < longCluster ? replacementOf(text.bytes(cluster)) : std::nullopt;
        if (whole) {
            result.append(*whole, text.originOf(byte));
        } else {
            forEachCharacter(text.bytes(cluster), [&](Character character) {
                const std::string_view own = text.bytes({byte + character.bytes.start, byte + character.bytes.end});
                result.append(replacementOf(own).value_or(own), text.originOf(byte + character.bytes.start));
            });
        }
        byte = cluster.end;
    }
    text = std::move(result);
}

} // namespace revprobe::tokenizing
