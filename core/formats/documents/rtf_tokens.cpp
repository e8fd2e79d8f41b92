#include "core/formats/documents/rtf_tokens.h"

#include "core/base/message.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <map>

namespace revprobe {
namespace {

using Kind = RtfToken::Kind;

std::string_view take(std::string_view& rtf, std::size_t size) {
    const std::string_view front = rtf.substr(0, size);
    rtf.remove_prefix(front.size());
    return front;
}

RtfToken takeControlWord(std::string_view& rtf, std::size_t letters) {
    RtfToken token{Kind::Control, std::string(take(rtf, letters))};
    int number = 0;
    if (const char* end = std::from_chars(rtf.data(), rtf.data() + rtf.size(), number).ptr; end != rtf.data()) {
        token.number = number;
        take(rtf, end - rtf.data());
    }
    take(rtf, rtf.starts_with(' ') ? 1 : 0);
    if (token.text == "bin") {
        take(rtf, std::max(number, 0));
    }
    return token;
}

RtfToken takeEscape(std::string_view& rtf) {
    if (const std::size_t letters = rtf.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        letters > 0) {
        return takeControlWord(rtf, letters);
    }
    const std::string sign(take(rtf, 1));
    if (sign == "'") {
        const std::string_view digits = take(rtf, 2);
        unsigned byte = '?';
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
        return {Kind::Bytes, std::string(1, static_cast<char>(byte))};
    }
    if (sign == "\r" || sign == "\n") {
        return {Kind::Control, "par"};
    }
    return {sign == "\\" || sign == "{" || sign == "}" ? Kind::Bytes : Kind::Control, sign};
}

} // namespace

std::optional<RtfToken> takeRtfToken(std::string_view& rtf) {
    take(rtf, rtf.find_first_not_of("\r\n"));
    if (rtf.empty()) {
        return std::nullopt;
    }
    if (const std::size_t plain = rtf.find_first_of("{}\\\r\n"); plain > 0) {
        return RtfToken{Kind::Bytes, std::string(take(rtf, plain))};
    }
    const char first = take(rtf, 1).front();
    if (first == '\\') {
        return takeEscape(rtf);
    }
    return RtfToken{first == '{' ? Kind::Open : Kind::Close};
}

int codePageOfCharset(int charset) {
    static const std::map<int, int> pages{{77, 10000}, {128, 932},  {129, 949},  {134, 936},  {136, 950},
                                          {161, 1253}, {162, 1254}, {163, 1258}, {177, 1255}, {178, 1256},
                                          {186, 1257}, {204, 1251}, {222, 874},  {238, 1250}};
    const auto found = pages.find(charset);
    return found == pages.end() ? 0 : found->second;
}

std::string decodeCodePage(std::string_view bytes, int codePage) {
    const std::string name = codePage == latin1 ? "ISO-8859-1" : "windows-" + std::to_string(codePage);
    const icu::UnicodeString decoded(bytes.data(), static_cast<int>(bytes.size()), name.c_str());
    if (decoded.isBogus() != 0) {
        throw Error("the RTF is in an unknown code page");
    }
    std::string text;
    return decoded.toUTF8String(text);
}

} // namespace revprobe
