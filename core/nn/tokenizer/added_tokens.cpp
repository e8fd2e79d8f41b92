#include "core/nn/tokenizer/added_tokens.h"

#include "core/nn/tokenizer/characters.h"

#include <algorithm>

namespace revprobe::tokenizing {
namespace {

constexpr int wordUnicodeVersion = 16;

bool isWordCharacter(Character character) {
    if (isNewerThanUnicode(character.value, wordUnicodeVersion)) {
        return false;
    }
    return u_isUAlphabetic(character.value) || u_hasBinaryProperty(character.value, UCHAR_JOIN_CONTROL) ||
           (U_GET_GC_MASK(character.value) & (U_GC_M_MASK | U_GC_ND_MASK | U_GC_PC_MASK)) != 0;
}

bool touchesAWord(std::string_view text, Span bytes) {
    return (bytes.start > 0 && isWordCharacter(characterBefore(text, bytes.start))) ||
           (bytes.end < byteCount(text) && isWordCharacter(characterAt(text, bytes.end)));
}

/// The text before `taken` belongs to earlier sections.
Span withStrippedSpace(std::string_view text, Span bytes, const AddedToken& token, int taken) {
    if (token.stripLeft) {
        bytes.start = std::max(bytes.start, taken);
        while (bytes.start > taken && u_isUWhiteSpace(characterBefore(text, bytes.start).value)) {
            bytes.start = characterBefore(text, bytes.start).bytes.start;
        }
    }
    if (token.stripRight) {
        bytes.end = std::max(bytes.end, taken);
        while (bytes.end < byteCount(text) && u_isUWhiteSpace(characterAt(text, bytes.end).value)) {
            bytes.end = characterAt(text, bytes.end).bytes.end;
        }
    }
    return bytes;
}

} // namespace

void AddedTokens::add(std::string_view spelling, AddedToken token) {
    std::size_t node = 0;
    for (const char byte : spelling) {
        node = trie_[node].children.try_emplace(byte, trie_.size()).first->second;
        if (node == trie_.size()) {
            trie_.emplace_back();
        }
    }
    trie_[node].token = token;
}

std::optional<AddedTokens::Match> AddedTokens::findFrom(std::string_view text, int from) const {
    std::optional<Match> longest;
    for (int start = from; start < byteCount(text) && !longest; ++start) {
        const Node* node = &trie_.front();
        for (int at = start; at < byteCount(text); ++at) {
            const auto child = node->children.find(text[at]);
            if (child == node->children.end()) {
                break;
            }
            node = &trie_[child->second];
            if (node->token) {
                longest = Match{{start, at + 1}, *node->token};
            }
        }
    }
    return longest;
}

std::vector<Section> AddedTokens::split(std::string_view text) const {
    std::vector<Section> sections;
    int taken = 0;
    for (auto match = findFrom(text, 0); match; match = findFrom(text, match->bytes.end)) {
        if (match->token.special || (match->token.singleWord && touchesAWord(text, match->bytes))) {
            continue;
        }
        const Span bytes = withStrippedSpace(text, match->bytes, match->token, taken);
        if (bytes.empty()) {
            continue;
        }
        if (taken < bytes.start) {
            sections.push_back({{taken, bytes.start}, std::nullopt});
        }
        sections.push_back({bytes, match->token.id});
        taken = bytes.end;
    }
    if (taken < byteCount(text)) {
        sections.push_back({{taken, byteCount(text)}, std::nullopt});
    }
    return sections;
}

} // namespace revprobe::tokenizing
