#include "core/nn/tokenizer/nfc.h"

#include "core/base/message.h"
#include "core/nn/tokenizer/characters.h"

#include <unicode/normalizer2.h>

#include <algorithm>
#include <optional>

namespace revprobe::tokenizing {
namespace {

/// The library leaves later characters alone.
constexpr int normalizationUnicodeVersion = 9;

struct Part {
    UChar32 value = 0;
    int combiningClass = 0;
    int inputCharacters = 0; ///< How many it uses up: 0 for the tail of a decomposition.
};

const icu::Normalizer2& tables() {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
    if (U_FAILURE(status)) {
        throw Error("The text could not be split into tokens (%1).", u_errorName(status));
    }
    return *nfc;
}

std::vector<Part> decompose(const icu::Normalizer2& nfc, std::string_view text) {
    std::vector<Part> parts;
    icu::UnicodeString decomposed;
    forEachCharacter(text, [&](Character character) {
        if (isNewerThanUnicode(character.value, normalizationUnicodeVersion)) {
            parts.push_back({character.value, 0, 1});
            return;
        }
        if (!nfc.getDecomposition(character.value, decomposed)) {
            decomposed = character.value;
        }
        for (int unit = 0; unit < decomposed.length(); unit = decomposed.moveIndex32(unit, 1)) {
            const UChar32 value = decomposed.char32At(unit);
            parts.push_back({value, nfc.getCombiningClass(value), unit == 0 ? 1 : 0});
        }
    });
    return parts;
}

void orderMarks(std::vector<Part>& parts) {
    const auto isStarter = [](const Part& part) { return part.combiningClass == 0; };
    for (auto end = parts.begin(); end != parts.end();) {
        const auto start = std::find_if_not(end, parts.end(), isStarter);
        end = std::find_if(start, parts.end(), isStarter);
        std::ranges::stable_sort(start, end, {}, &Part::combiningClass);
    }
}

std::vector<Part> compose(const icu::Normalizer2& nfc, const std::vector<Part>& parts) {
    std::vector<Part> result;
    std::optional<std::size_t> starter;
    for (const Part& part : parts) {
        if (starter && (*starter + 1 == result.size() || result.back().combiningClass < part.combiningClass)) {
            Part& base = result[*starter];
            const UChar32 composed = nfc.composePair(base.value, part.value);
            if (composed >= 0 && !isNewerThanUnicode(composed, normalizationUnicodeVersion)) {
                base.value = composed;
                base.inputCharacters += part.inputCharacters;
                continue;
            }
        }
        if (part.combiningClass == 0) {
            starter = result.size();
        }
        result.push_back(part);
    }
    return result;
}

} // namespace

void normalizeToNfc(AlignedText& text) {
    const icu::Normalizer2& nfc = tables();
    std::vector<Part> parts = decompose(nfc, text.bytes());
    orderMarks(parts);

    // Origins are handed out in input order, even where marks changed places.
    AlignedText result;
    int byte = 0;
    for (const Part& part : compose(nfc, parts)) {
        result.append(toUtf8(part.value), text.originOf(part.inputCharacters > 0 ? byte : std::max(byte - 1, 0)));
        for (int used = 0; used < part.inputCharacters; ++used) {
            byte = characterAt(text.bytes(), byte).bytes.end;
        }
    }
    text = std::move(result);
}

} // namespace revprobe::tokenizing
