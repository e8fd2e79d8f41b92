#include "core/nn/tokenizer/tokenizer.h"

#include "core/base/message.h"
#include "core/nn/tokenizer/components.h"
#include "core/text/offsets.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <iterator>

namespace revprobe {

using namespace tokenizing;

namespace {

/// One text's way through the components.
class TextEncoder {
public:
    explicit TextEncoder(const Components& components) : components_(components) {}

    Encoding encode(const AlignedText& input) && {
        aroundAddedTokens(components_.rawAddedTokens, input, [&](AlignedText section) {
            components_.normalize(section);
            aroundAddedTokens(components_.normalizedAddedTokens, section,
                              [&](AlignedText text) { encodeText(std::move(text)); });
        });
        return std::move(encoding_);
    }

private:
    /// Adds the added tokens of `text`, and hands what lies between them to `encodeRest`.
    template <typename EncodeRest>
    void aroundAddedTokens(const AddedTokens& tokens, const AlignedText& text, const EncodeRest& encodeRest) {
        for (const Section& section : tokens.split(text.bytes())) {
            if (section.id) {
                addToken(*section.id, text.bytes(section.bytes), text.originOf(section.bytes));
            } else {
                encodeRest(text.slice(section.bytes));
            }
        }
    }

    void encodeText(AlignedText text) {
        std::vector<AlignedText> words;
        words.push_back(std::move(text));
        for (const PreTokenizer& preTokenize : components_.preTokenizers) {
            std::vector<AlignedText> finer;
            for (AlignedText& word : words) {
                std::ranges::move(preTokenize(std::move(word)), std::back_inserter(finer));
            }
            words = std::move(finer);
        }
        for (const AlignedText& word : words) {
            for (const Piece& piece : components_.encodeWord(word.bytes())) {
                addToken(piece.id, components_.vocabulary().spelling(piece.id), word.originOf(piece.bytes));
            }
        }
    }

    void addToken(int id, std::string_view spelling, Span offsets) {
        for (const OffsetTrimmer& trimmer : components_.offsetTrimmers) {
            offsets = trimmer.trimmed(offsets, spelling, encoding_.ids.empty());
        }
        encoding_.ids.push_back(id);
        encoding_.offsets.push_back(offsets);
    }

    const Components& components_;
    Encoding encoding_;
};

std::string bytesOfSentencePiece(std::string spelling) {
    if (unsigned byte = 0; spelling.size() == 6 && spelling.starts_with("<0x") &&
                           *std::from_chars(&spelling[3], &spelling[5], byte, 16).ptr == '>') {
        return {static_cast<char>(byte)};
    }
    constexpr std::string_view marker = "\u2581";
    for (auto at = spelling.find(marker); at != std::string::npos; at = spelling.find(marker, at)) {
        spelling.replace(at, marker.size(), " ");
    }
    return spelling;
}

} // namespace

struct Tokenizer::Pipeline {
    Components components;
};

Tokenizer::Tokenizer(const std::filesystem::path& file)
    : pipeline_(std::make_shared<const Pipeline>(Pipeline{readComponents(file)})) {}

Encoding Tokenizer::encode(std::string_view utf8) const {
    if (const auto byte = findInvalidUtf8(utf8)) {
        throw Error("The text is not valid UTF-8 at byte %1.", *byte);
    }
    return TextEncoder(pipeline_->components).encode(AlignedText::fromInput(utf8));
}

std::string Tokenizer::decode(std::span<const int> ids) const {
    const Components& components = pipeline_->components;
    const Vocabulary& vocabulary = components.vocabulary();
    std::string bytes;
    for (const int id : ids) {
        if (const auto added = components.addedTexts.find(id); added != components.addedTexts.end()) {
            bytes += added->second;
        } else if (vocabulary.has(id)) {
            bytes += components.spellsBytes ? bytesOfSpelling(vocabulary.spelling(id))
                                            : bytesOfSentencePiece(std::string(vocabulary.spelling(id)));
        }
    }
    std::string text;
    return icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
}

int Tokenizer::idOf(std::string_view spelling) const {
    if (const auto id = pipeline_->components.vocabulary().find(spelling)) {
        return *id;
    }
    throw Error("tokenizer.json lacks the token %1.", spelling);
}

bool Tokenizer::isSpecial(int id) const {
    const Components& components = pipeline_->components;
    const auto added = components.addedTexts.find(id);
    return added == components.addedTexts.end() ? !components.vocabulary().has(id) : added->second.empty();
}

} // namespace revprobe
