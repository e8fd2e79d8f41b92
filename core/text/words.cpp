#include "core/text/words.h"

#include "core/text/offsets.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace revprobe {
namespace {

bool isWordCharacter(char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_M_MASK)) != 0;
}

bool joins(char32_t before, char32_t mark, char32_t after) {
    const auto both = [&](auto test) {
        return test(static_cast<UChar32>(before)) != 0 && test(static_cast<UChar32>(after)) != 0;
    };
    return ((mark == U'\'' || mark == U'’') && both(u_isalpha)) || ((mark == U'.' || mark == U',') && both(u_isdigit));
}

} // namespace

std::vector<Span> splitWords(std::string_view text) {
    const TextOffsets offsets(text);
    std::vector<Span> words;
    for (int at = 0; at < offsets.size(); ++at) {
        const bool goesOn = !words.empty() && words.back().end == at;
        if (isWordCharacter(offsets.at(at)) ||
            (goesOn && at + 1 < offsets.size() && joins(offsets.at(at - 1), offsets.at(at), offsets.at(at + 1)))) {
            if (!goesOn) {
                words.push_back({at});
            }
            words.back().end = at + 1;
        }
    }
    return words;
}

std::string foldCase(std::string_view text) {
    std::string folded;
    return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
}

} // namespace revprobe
