#include "core/nn/tokenizer/pattern.h"

#include "core/base/message.h"
#include "core/nn/tokenizer/characters.h"

#include <unicode/regex.h>

#include <memory>

namespace revprobe::tokenizing {
namespace {

constexpr int onigurumaUnicodeVersion = 16;
constexpr UChar32 unassignedCharacter = 0x0378;

/// Constructs that both engines accept but read differently: word characters, `\h`, `\v`, quoting, line breaks,
/// clusters, POSIX classes, the `m` flag, and `{n,m}+`, which is possessive only in ICU.
bool startsWithAmbiguousSyntax(std::string_view rest) {
    if (rest.size() > 1 && rest.front() == '\\') {
        return std::string_view("wWbBhHvVQRXN").find(rest[1]) != std::string_view::npos;
    }
    return rest.starts_with("[:") || rest.starts_with("(?m") || rest.starts_with("}+");
}

std::string toIcuSyntax(std::string_view rest) {
    std::string result;
    while (!rest.empty()) {
        if (startsWithAmbiguousSyntax(rest)) {
            throw Error("the regular expression syntax \"%1\" is not supported", rest.substr(0, 2));
        }
        std::size_t length = rest.front() == '\\' ? 2 : 1;
        if (rest.starts_with("\\p{") || rest.starts_with("\\P{") || rest.starts_with("\\x{")) {
            length = std::min(rest.find('}'), rest.size()) + 1;
        }
        const std::string_view element = rest.substr(0, length);
        // ICU documents its \s without U+000B and U+0085, which Oniguruma's has.
        result += element == "\\s" ? "\\p{White_Space}" : element == "\\S" ? "\\P{White_Space}" : element;
        rest.remove_prefix(element.size());
    }
    return result;
}

std::vector<Span> findAll(const icu::RegexPattern& regex, std::string_view text) {
    icu::UnicodeString subject;
    std::vector<int> byteOfUnit;
    byteOfUnit.reserve(text.size() + 1);
    forEachCharacter(text, [&](Character character) {
        const bool known = !isNewerThanUnicode(character.value, onigurumaUnicodeVersion);
        subject.append(known ? character.value : unassignedCharacter);
        byteOfUnit.resize(subject.length(), character.bytes.start);
    });
    byteOfUnit.push_back(byteCount(text));

    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::RegexMatcher> matcher(regex.matcher(subject, status));
    std::vector<Span> matches;
    if (U_SUCCESS(status)) {
        // The backtracking stack is on the heap, and a long run outgrows its default limit.
        matcher->setStackLimit(0, status);
        while (matcher->find(status)) {
            const Span match{byteOfUnit[matcher->start(status)], byteOfUnit[matcher->end(status)]};
            // The library skips an empty match that touches the previous one.
            if (matches.empty() || match.end > matches.back().end) {
                matches.push_back(match);
            }
        }
    }
    if (U_FAILURE(status)) {
        throw Error("The text could not be split into tokens (%1).", u_errorName(status));
    }
    return matches;
}

} // namespace

Pattern literalPattern(std::string literal) {
    if (literal.empty()) {
        throw Error("a pattern is empty");
    }
    return [literal = std::move(literal)](std::string_view text) {
        std::vector<Span> matches;
        for (auto at = text.find(literal); at != std::string_view::npos; at = text.find(literal, at + literal.size())) {
            matches.push_back({static_cast<int>(at), static_cast<int>(at + literal.size())});
        }
        return matches;
    };
}

Pattern regexPattern(std::string_view expression) {
    // In Oniguruma, ^ and $ match at every line, and only a line feed ends one.
    constexpr std::uint32_t flags = UREGEX_MULTILINE | UREGEX_UNIX_LINES | UREGEX_ERROR_ON_UNKNOWN_ESCAPES;
    UErrorCode status = U_ZERO_ERROR;
    const std::shared_ptr<const icu::RegexPattern> regex(
        icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(toIcuSyntax(expression)), flags, status));
    if (U_FAILURE(status)) {
        throw Error("a regular expression is not valid (%1)", u_errorName(status));
    }
    return [regex](std::string_view text) { return findAll(*regex, text); };
}

Pattern digitPattern() {
    return [](std::string_view text) {
        std::vector<Span> matches;
        forEachCharacter(text, [&](Character character) {
            if ((U_GET_GC_MASK(character.value) & U_GC_N_MASK) != 0) {
                matches.push_back(character.bytes);
            }
        });
        return matches;
    };
}

} // namespace revprobe::tokenizing
