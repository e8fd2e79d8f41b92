#include "core/document/alert_rules.h"

#include <optional>
#include <string>

namespace revprobe::alerting {
namespace {

// A patient has a number of each kind, so only those of one kind are compared.
enum class Kind { Record, Nhs, PatientId };

struct RecordNumber {
    Kind kind = Kind::Record;
    std::string digits;
    bool masked = false; ///< Only its end is shown, as in "***0303".
};

// More than this is a list of patients, and comparing all with all would be slow.
constexpr std::size_t mostNumbers = 16;

/// The kind of number whose label ends with the word at `at`.
std::optional<Kind> kindOfLabel(const Words& text, int at) {
    static const WordSet labelEnds("mrn nhs id no number num mr record");
    static const WordSet records("record hospital hosp unit chart mr");
    const Word& word = text[at];
    if (!labelEnds.has(word)) {
        return std::nullopt;
    }
    const Word& before = text[at - 1];
    if (word.is("mr") || word.is("record")) {
        if (text[at + 1].follows('#')) {
            return Kind::Record;
        }
        return std::nullopt;
    }
    if (word.is("nhs") || before.is("nhs")) {
        return Kind::Nhs;
    }
    if (word.is("mrn") || before.is("mrn") || records.has(before)) {
        return Kind::Record;
    }
    if (before.is("patient") || before.is("pt")) {
        return Kind::PatientId;
    }
    return std::nullopt;
}

/// Whether the word at `at` goes on with a number, as in "12-34-56" and "943 476 5919".
bool continuesNumber(const Words& text, int at) {
    const Word& word = text[at];
    if (word.kind != Word::Number) {
        return false;
    }
    if (word.gap == " ") {
        return word.length >= 3 && word.length <= 4 && text[at - 1].length <= 4;
    }
    return word.gap == "-" || word.gap == "." || word.gap == "/";
}

std::optional<RecordNumber> readNumber(const Words& text, int at, Kind kind) {
    RecordNumber number{kind, {}};
    // A number under a redacted field or in the next sentence is something else.
    if (text[at].gap.find("__ ") != std::string_view::npos || (text[at].startsLine() && text[at].follows('_'))) {
        return std::nullopt;
    }
    number.masked = text[at].gap.ends_with('*') || text[at].gap.ends_with("*-") || text[at].gap.ends_with('_') ||
                    text[at].gap.ends_with("...");
    // Letters before the digits name a site or hide digits, and one text may leave them out.
    const int first = at;
    while (at < first + 3 && text[at].kind != Word::Number && (text[at + 1].gap.empty() || text[at + 1].gap == "-")) {
        number.masked = number.masked || text[at].text.starts_with('X') || text[at].text.starts_with('x');
        ++at;
    }
    if (text[at].kind != Word::Number || text[at].follows('[')) {
        return std::nullopt;
    }
    number.digits = text[at].text;
    while (continuesNumber(text, ++at)) {
        number.digits += text[at].text;
    }
    const bool endIsHidden = (text[at].gap.starts_with('*') && !number.masked) || text[at].gap.starts_with('_') ||
                             text[at].text.starts_with("XX") || text[at].text.starts_with("xx");
    if (number.digits.size() < 3 || endIsHidden) {
        return std::nullopt;
    }
    // Spreadsheets drop leading zeros, and a number of zeros alone is a placeholder.
    number.digits.erase(0, number.digits.find_first_not_of('0'));
    if (number.digits.empty()) {
        return std::nullopt;
    }
    return number;
}

std::vector<RecordNumber> findNumbers(const Words& text) {
    std::vector<RecordNumber> numbers;
    for (int at = 0; at < text.size() && numbers.size() < mostNumbers; ++at) {
        if (const auto kind = kindOfLabel(text, at)) {
            if (const auto number = readNumber(text, at + 1, *kind)) {
                numbers.push_back(*number);
            }
        }
    }
    return numbers;
}

bool agree(const RecordNumber& one, const RecordNumber& other) {
    return one.digits == other.digits || (one.masked && other.digits.ends_with(one.digits)) ||
           (other.masked && one.digits.ends_with(other.digits));
}

} // namespace

bool recordNumbersDiffer(const Words& source, const Words& summary) {
    const std::vector<RecordNumber> stated = findNumbers(summary);
    if (stated.empty()) {
        return false;
    }
    bool comparable = false;
    for (const RecordNumber& one : findNumbers(source)) {
        for (const RecordNumber& other : stated) {
            if (agree(one, other)) {
                return false;
            }
            comparable = comparable || one.kind == other.kind;
        }
    }
    return comparable;
}

} // namespace revprobe::alerting
