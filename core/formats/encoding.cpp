#include "core/formats/encoding.h"

#include "core/base/message.h"

#include <openssl/evp.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace revprobe {
namespace {

constexpr char neverInUtf8 = '\xFF';

/// Null unless the file is UTF-16 or UTF-32. Without a mark, those show in a first character that is ASCII.
std::shared_ptr<UConverter> openWide(std::string_view start) {
    const std::string head(start.substr(0, 4));
    const auto size = static_cast<int>(head.size());
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(head.data(), size, nullptr, &status);
    for (const char* name : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
        const char16_t first = icu::UnicodeString(head.data(), size, name).charAt(0);
        if (marked != nullptr ? std::string_view(marked) == name : first > 0 && first < 0x80) {
            std::shared_ptr<UConverter> converter(ucnv_open(name, &status), ucnv_close);
            ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
            return converter;
        }
    }
    return nullptr;
}

std::string decodeWide(UConverter* converter, std::string_view bytes, bool isLast) {
    // A character that the last piece began adds at most two units.
    std::u16string units(bytes.size() / 2 + 2, u'\0');
    char16_t* end = units.data();
    const char* next = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(converter, &end, end + units.size(), &next, next + bytes.size(), nullptr, static_cast<UBool>(isLast),
                   &status);
    std::string text;
    icu::UnicodeString(units.data(), static_cast<int>(end - units.data())).toUTF8String(text);
    if (U_FAILURE(status)) {
        text += neverInUtf8;
    }
    return text;
}

std::string withoutMarks(std::string text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(mark)) {
        start += mark.size();
    }
    text.erase(0, start);
    return text;
}

/// Where the first whole UTF-8 character beyond ASCII starts; the size if there is none.
std::size_t findUtf8Character(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t start = at;
        UChar32 character = 0;
        U8_NEXT(bytes.data(), at, bytes.size(), character); // NOLINT(bugprone-*): ICU's macro
        if (character >= 0x80) {
            return start;
        }
    }
    return bytes.size();
}

} // namespace

std::string decodeToUtf8(std::string bytes) {
    const auto wide = openWide(bytes);
    return withoutMarks(wide ? decodeWide(wide.get(), bytes, true) : std::move(bytes));
}

std::string fromBase64(std::string text) {
    std::erase_if(text, [](char letter) { return letter >= 0 && letter <= ' '; });
    std::string bytes(text.size(), '\0');
    const int size =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
    const std::size_t padding = text.size() - (text.find_last_not_of('=') + 1);
    if (size < 0 || padding > 2) {
        throw Error("an attachment is not base64");
    }
    return bytes.substr(0, text.size() / 4 * 3 - padding);
}

std::string TextDecoder::decode(std::string bytes, bool isLast) {
    const bool isFirst = !std::exchange(started_, true);
    if (isFirst) {
        wide_ = openWide(bytes);
    }
    std::string text = wide_ ? decodeWide(wide_.get(), bytes, isLast) : decodeNarrow(std::move(bytes), isLast);
    if (isFirst) {
        return withoutMarks(std::move(text));
    }
    return text;
}

std::string TextDecoder::decodeNarrow(std::string bytes, bool isLast) {
    bytes.insert(0, heldBack_);
    std::size_t whole = bytes.size();
    if (!isLast) {
        U8_TRUNCATE_IF_INCOMPLETE(bytes.data(), 0, whole); // NOLINT(bugprone-*): ICU's macro
    }
    heldBack_ = bytes.substr(whole);
    bytes.resize(whole);
    if (narrow_ == Narrow::Utf8 || std::ranges::all_of(bytes, [](char byte) { return U8_IS_SINGLE(byte); })) {
        return bytes;
    }
    // What is not text has zeros, and UTF-8 that is merely damaged has whole characters too.
    const std::size_t end = findUtf8Character(bytes);
    if (narrow_ == Narrow::Ascii && (end < bytes.size() || bytes.find('\0') != std::string::npos)) {
        narrow_ = Narrow::Utf8;
        return bytes;
    }
    narrow_ = Narrow::Windows1252;
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int>(end), "windows-1252").toUTF8String(text);
    if (end < bytes.size()) {
        text += neverInUtf8;
    }
    return text;
}

} // namespace revprobe
