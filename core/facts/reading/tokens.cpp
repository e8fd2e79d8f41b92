#include "core/facts/reading/tokens.h"

#include "core/text/offsets.h"
#include "core/text/words.h"

#include <unicode/uchar.h>

#include <map>
#include <span>
#include <utility>

namespace revprobe::facts {
namespace {

using enum TextToken::Kind;

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    std::vector<TextToken> scan() const {
        std::vector<TextToken> tokens;
        int breaks = 0;
        for (int at = 0; at < text_.size();) {
            if (isBlank(at)) {
                breaks += charAt(at) == U'\n' || (charAt(at) == U'\r' && charAt(at + 1) != U'\n') ? 1 : 0;
                ++at;
                continue;
            }
            TextToken token = tokenAt(at);
            token.attached = !tokens.empty() && tokens.back().span.end == at;
            token.breaks = std::exchange(breaks, 0);
            at = token.span.end;
            tokens.push_back(std::move(token));
        }
        return tokens;
    }

private:
    char32_t charAt(int at) const { return at >= 0 && at < text_.size() ? text_.at(at) : U' '; }
    bool isDigit(int at) const { return charAt(at) >= U'0' && charAt(at) <= U'9'; }
    bool isLetter(int at) const { return u_isalpha(static_cast<UChar32>(charAt(at))) != 0; }
    bool isApostrophe(int at) const { return charAt(at) == U'\'' || charAt(at) == U'’'; }
    bool isBlank(int at) const {
        const auto character = static_cast<UChar32>(charAt(at));
        // Markdown's emphasis is no part of what is said.
        return u_isUWhiteSpace(character) != 0 || u_charType(character) == U_FORMAT_CHAR ||
               (character == '*' && (charAt(at + 1) == U'*' || charAt(at - 1) == U'*'));
    }

    TextToken tokenAt(int at) const {
        const bool leadingPoint = charAt(at) == U'.' && isDigit(at + 1) && !isLetter(at - 1) && !isDigit(at - 1) &&
                                  charAt(at - 1) != U'.' && charAt(at - 1) != U')';
        TextToken token{.kind = Mark, .span = {at, at + 1}};
        if (isDigit(at) || leadingPoint) {
            token = numberAt(at);
        } else if (isLetter(at)) {
            token.kind = Word;
            for (int& end = token.span.end; isLetter(end) || (isApostrophe(end) && isLetter(end + 1));) {
                ++end;
            }
        }
        token.written = text_.slice(token.span);
        token.text = plainForm(token.written);
        return token;
    }

    TextToken numberAt(int start) const {
        int end = start;
        double value = 0;
        const auto groupFollows = [&] {
            return charAt(end) == U',' && value > 0 && isDigit(end + 1) && isDigit(end + 2) && isDigit(end + 3) &&
                   !isDigit(end + 4);
        };
        for (; isDigit(end) || groupFollows(); ++end) {
            value = isDigit(end) ? 10 * value + (charAt(end) - U'0') : value;
        }
        if ((charAt(end) == U'.' || charAt(end) == U'·') && isDigit(end + 1)) {
            double place = 1;
            for (++end; isDigit(end); ++end) {
                place /= 10;
                value += place * (charAt(end) - U'0');
            }
        }
        return {.kind = Number, .span = {start, end}, .least = value, .most = value};
    }

    static std::string plainForm(std::string_view written) {
        if (written == "–" || written == "−" || written == "‑" || written == "—") {
            return "-";
        }
        std::string text = foldCase(written);
        if (const auto curly = text.find("’"); curly != std::string::npos) {
            text.replace(curly, std::string_view("’").size(), "'");
        }
        return text;
    }

    TextOffsets text_;
};

void readNumberWord(TextToken& token) {
    static const std::map<std::string_view, double> values{
        {"half", 0.5},     {"½", 0.5},       {"one", 1},       {"two", 2},       {"three", 3},    {"four", 4},
        {"five", 5},       {"six", 6},       {"seven", 7},     {"eight", 8},     {"nine", 9},     {"ten", 10},
        {"eleven", 11},    {"twelve", 12},   {"thirteen", 13}, {"fourteen", 14}, {"fifteen", 15}, {"sixteen", 16},
        {"seventeen", 17}, {"eighteen", 18}, {"nineteen", 19}, {"twenty", 20},   {"thirty", 30},  {"forty", 40},
        {"fifty", 50},     {"sixty", 60},    {"seventy", 70},  {"eighty", 80},   {"ninety", 90},  {"hundred", 100},
        {"thousand", 1000}};
    if (const auto found = values.find(token.text); found != values.end()) {
        token.kind = Number;
        token.least = token.most = found->second;
    }
}

bool isSpelt(const TextToken& token) {
    return token.isNumber() && token.text.front() >= 'a' && token.text.front() <= 'z';
}

/// Takes into `number` the tokens that go on with it, and returns how many those are.
std::size_t extend(TextToken& number, std::span<const TextToken> next) {
    const auto is = [&](std::size_t at, std::string_view text) { return at < next.size() && next[at].text == text; };
    const auto set = [&](double value) { number.least = number.most = value; };
    if (is(0, "hundred") || is(0, "thousand")) {
        set(number.least * next[0].least);
        return 1;
    }
    if (is(0, "point") && next.size() > 1 && isSpelt(next[1]) && next[1].least < 10) {
        set(number.least + next[1].least / 10);
        return 2;
    }
    if (is(0, "and") && is(1, "a") && is(2, "half")) {
        set(number.least + 0.5);
        return 3;
    }
    if (number.text == "one" && (is(0, "half") || (is(0, "-") && is(1, "half")))) {
        set(0.5);
        return is(0, "half") ? 1 : 2;
    }
    // Dictation has "one twenty-five" for 125.
    if (isSpelt(number) && number.least >= 1 && number.least < 10 && isSpelt(next[0]) && next[0].least >= 20 &&
        (is(1, "-") || next[0].least == 50)) {
        set(100 * number.least + next[0].least);
        return 1;
    }
    if (number.text == "one" && is(0, "-") && is(1, "fifty")) {
        set(150);
        return 2;
    }
    const std::size_t link = is(0, "-") || (is(0, "and") && number.least >= 100) ? 1 : 0;
    const int whole = static_cast<int>(std::min(number.least, 1e6));
    if (isSpelt(number) && link < next.size() && isSpelt(next[link]) && whole >= 20 && whole % 10 == 0 &&
        next[link].least < (whole % 100 == 0 ? 100 : 10)) {
        set(number.least + next[link].least);
        return link + 1;
    }
    return 0;
}

/// "4-6" and "one or two", but not the change in "from 20 to 40".
bool isRange(std::span<const TextToken> before, std::span<const TextToken> next) {
    if (next.size() < 2 || !next[1].isNumber() || next[0].breaks + next[1].breaks > 0 ||
        next[1].least <= before.back().most || next[1].least > 3 * before.back().most) {
        return false;
    }
    if (next[0].text == "to") {
        const std::string_view lead = before.size() > 1 ? before[before.size() - 2].text : std::string_view();
        return lead == "every" || lead == "in" || lead == "for" || lead == "take" || lead == "within" ||
               lead == "about" || lead == "next";
    }
    return next[0].text == "or" || (next[0].text == "-" && next[0].attached == next[1].attached);
}

} // namespace

std::string inCaseOf(const TextToken& token, std::string words) {
    if (token.written.front() != token.text.front()) {
        words.front() = static_cast<char>(u_toupper(words.front()));
    }
    return words;
}

std::vector<TextToken> tokenize(std::string_view text) {
    std::vector<TextToken> scanned = Scanner(text).scan();
    for (TextToken& token : scanned) {
        readNumberWord(token);
    }
    std::vector<TextToken> tokens;
    tokens.reserve(scanned.size());
    for (std::span<TextToken> rest = scanned; !rest.empty();) {
        std::size_t taken = 0;
        if (!tokens.empty() && tokens.back().isNumber() && rest[0].breaks == 0) {
            taken = extend(tokens.back(), rest);
            if (taken == 0 && isRange(tokens, rest)) {
                tokens.back().most = rest[1].least;
                taken = 2;
            }
        }
        if (taken > 0) {
            tokens.back().span.end = rest[taken - 1].span.end;
        } else {
            tokens.push_back(std::move(rest[0]));
        }
        rest = rest.subspan(std::max<std::size_t>(taken, 1));
    }
    return tokens;
}

} // namespace revprobe::facts
