#include "core/text/sentences.h"

#include "core/base/message.h"
#include "core/text/offsets.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>

#include <memory>

namespace revprobe {
namespace {

/// ICU ends a sentence at every line break; one before a lower-case word is a wrap.
void unwrapLines(icu::UnicodeString& text) {
    for (int at = text.length() - 2; at >= 0; --at) {
        if (text[at] == u'\n' && u_islower(text.char32At(at + 1)) != 0) {
            text.setCharAt(at, u' ');
            if (at > 0 && text[at - 1] == u'\r') {
                text.setCharAt(at - 1, u' ');
            }
        }
    }
}

/// ICU also ends one at the full stop of a title.
void hideTitles(icu::UnicodeString& text) {
    for (const char16_t* title : {u"Dr.", u"Mr.", u"Ms.", u"Mrs."}) {
        const icu::UnicodeString dotted(title);
        text.findAndReplace(dotted, icu::UnicodeString(dotted, 0, dotted.length() - 1) + u" ");
    }
}

} // namespace

std::vector<Span> splitSentences(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createSentenceInstance(icu::Locale::getEnglish(), status));
    if (U_FAILURE(status)) {
        throw Error("ICU cannot split sentences: %1", u_errorName(status));
    }
    auto utf16 = icu::UnicodeString::fromUTF8(text);
    unwrapLines(utf16);
    hideTitles(utf16);
    breaks->setText(utf16);

    const TextOffsets offsets(text);
    std::vector<Span> sentences;
    for (int start = breaks->first(), end = breaks->next(); end != icu::BreakIterator::DONE;
         start = end, end = breaks->next()) {
        sentences.push_back({offsets.fromUtf16(start), offsets.fromUtf16(end)});
    }
    return sentences;
}

} // namespace revprobe
