#include "core/document/alert_rules.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace revprobe::alerting {
namespace {

struct Date {
    std::array<int, 3> parts{}; ///< The year in its century, the month and the day.
    bool ordered = false;       ///< False for "03/02/49", whose parts may be in any order.
};

// More than this is a list of patients, and comparing all with all would be slow.
constexpr std::size_t mostDates = 16;

bool endsLabel(const Words& text, int at) {
    static const WordSet labels("dob birthdate born");
    const Word& word = text[at];
    return labels.has(word) || (word.is("birth") && text[at - 1].is("of")) ||
           (word.is("date") && text[at - 1].is("birth")) ||
           (word.is("b") && text[at - 1].is("o") && text[at - 2].is("d"));
}

/// From 1, or 0 if the word is no month.
int monthOf(const Word& word) {
    constexpr auto months =
        std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july", "august",
                                         "september", "october", "november", "december"});
    for (int month = 0; month < std::ssize(months); ++month) {
        if (word.length >= 3 && word.is(months[month].substr(0, word.text.size()))) {
            return month + 1;
        }
    }
    return 0;
}

int valueOf(std::string_view digits) {
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

bool isYear(int value) {
    return value >= 1900 && value < 2300;
}

/// Reads "19510411" or "04111951".
std::optional<Date> readPackedDate(std::string_view digits) {
    const int value = valueOf(digits);
    if (isYear(value / 10000) && value / 100 % 100 <= 12) {
        return Date{{value / 10000 % 100, value / 100 % 100, value % 100}, true};
    }
    if (isYear(value % 10000)) {
        return Date{{value % 100, value / 1000000, value / 10000 % 100}};
    }
    return std::nullopt;
}

std::optional<Date> readDate(const Words& text, int at) {
    static const WordSet joiners("on is the of st nd rd th");
    if (text[at].kind == Word::Number && text[at].length == 8) {
        return readPackedDate(text[at].text);
    }
    int month = 0;
    std::vector<int> numbers;
    constexpr int mostWords = 8;
    for (int next = at; next < at + mostWords && std::ssize(numbers) + static_cast<int>(month > 0) < 3; ++next) {
        const Word& word = text[next];
        // After a redaction mark, the next date is another field's.
        if (word.follows('_') || word.follows('[') || (next > at && word.startsLine())) {
            return std::nullopt;
        }
        if (word.kind == Word::Number && (word.length <= 2 || isYear(valueOf(word.text)))) {
            numbers.push_back(valueOf(word.text));
        } else if (month == 0 && monthOf(word) > 0) {
            month = monthOf(word);
        } else if (!joiners.has(word)) {
            return std::nullopt;
        }
    }
    if (month > 0 && numbers.size() == 2) {
        if (isYear(numbers[0])) {
            std::swap(numbers[0], numbers[1]);
        }
        return Date{{numbers[1] % 100, month, numbers[0]}, isYear(numbers[1])};
    }
    if (numbers.size() == 3) {
        return Date{{numbers[0] % 100, numbers[1], numbers[2] % 100}, isYear(numbers[0])};
    }
    return std::nullopt;
}

std::vector<Date> findDates(const Words& text) {
    std::vector<Date> dates;
    for (int at = 0; at < text.size() && dates.size() < mostDates; ++at) {
        if (endsLabel(text, at)) {
            if (const auto date = readDate(text, at + 1)) {
                dates.push_back(*date);
            }
        }
    }
    return dates;
}

bool agree(const Date& one, const Date& other) {
    if (one.ordered && other.ordered) {
        return one.parts == other.parts;
    }
    return std::ranges::is_permutation(one.parts, other.parts);
}

} // namespace

bool birthDatesDiffer(const Words& source, const Words& summary) {
    const std::vector<Date> stated = findDates(summary);
    if (stated.empty()) {
        return false;
    }
    const std::vector<Date> known = findDates(source);
    return !known.empty() && std::ranges::find_first_of(known, stated, agree) == known.end();
}

} // namespace revprobe::alerting
