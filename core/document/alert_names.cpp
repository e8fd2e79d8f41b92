#include "core/document/alert_rules.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <string>

namespace revprobe::alerting {
namespace {

/// Its parts and initials, in lower case and without accents.
using Name = std::vector<std::string>;

// More than this is a list of patients, and comparing all with all would be slow.
constexpr std::size_t mostNames = 8;
constexpr int mostParts = 5;
constexpr int longestPart = 30;

bool isTitle(const Word& word) {
    static const WordSet titles("mr mrs ms miss mx");
    return titles.has(word);
}

bool isParticle(const Word& word) {
    static const WordSet particles("de del della di da dos du la le van von der den al el bin");
    return particles.has(word);
}

bool canBeInName(const Word& word) {
    static const WordSet others(
        "mrn dob date age sex gender male female man woman unit nhs id number no record ward room bed born address "
        "name first last surname firstname lastname unknown redacted anonymous anonymised anonymized removed doe xx "
        "xxx xxxx xxxxx person phi dr prof md jr sr ii iii sir madam baby infant boy girl null none na okay ok hi "
        "hello yeah sure thanks");
    // These are names too.
    static const WordSet allowed("a i day may will long low best good he do an so weeks");
    if (word.capitals == 0 || word.length > longestPart || word.kind == Word::OtherScript || isTitle(word)) {
        return false;
    }
    return !others.has(word) && (!isCommonEnglish(word) || allowed.has(word));
}

/// Whether the word at `at` can go on with the name before it.
bool continuesName(const Words& text, int at) {
    const std::string_view gap = text[at].gap;
    const bool joined = gap == " " || gap == "-" || gap == "'" || gap == "’" || gap == "^" ||
                        ((gap == ". " || gap == ".") && text[at - 1].length == 1);
    return joined && (canBeInName(text[at]) || isParticle(text[at])) && !text[at + 1].gap.starts_with(':');
}

std::string plainForm(const Word& word) {
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8(word.text).foldCase();
    if (const icu::Normalizer2* decomposer = icu::Normalizer2::getNFDInstance(status)) {
        letters = decomposer->normalize(letters, status);
    }
    std::string plain;
    letters.toUTF8String(plain);
    std::erase_if(plain, [](char byte) { return byte < 'a' || byte > 'z'; });
    return plain;
}

bool isRedaction(std::string_view gap) {
    return gap.substr(0, gap.find('\n')).find_first_of("_[<{") != std::string_view::npos;
}

/// Reads the name at `at` and moves past it. It is empty unless it has a surname: a first name may be a nickname.
Name takeName(const Words& text, int& at, bool surnameFirst) {
    bool hasSurname = surnameFirst;
    if (isTitle(text[at])) {
        hasSurname = true;
        ++at;
    }
    if (isRedaction(text[at].gap) || text[at].startsLine() || (!canBeInName(text[at]) && !isParticle(text[at]))) {
        return {};
    }
    const int first = at++;
    // A comma after the first word is that of "Smith, John".
    if (!hasSurname && text[at].gap.starts_with(',') && !text[at].startsLine() && canBeInName(text[at])) {
        ++at;
    }
    while (at < first + mostParts && continuesName(text, at)) {
        ++at;
    }
    Name name;
    bool spelledOut = false;
    for (int part = first; part < at; ++part) {
        std::string plain = plainForm(text[part]);
        if (!plain.empty() && (!isParticle(text[part]) || part + 1 == at)) {
            spelledOut = spelledOut || plain.size() > 1;
            name.push_back(std::move(plain));
        }
    }
    if (!spelledOut || isRedaction(text[at].gap) || (name.size() == 1 && !hasSurname)) {
        return {};
    }
    return name;
}

/// The name in a header's field whose label ends at `at`.
Name readField(const Words& text, int at) {
    static const WordSet labels("name patient pt re surname");
    static const WordSet owners("patient pt full");
    const Word& label = text[at];
    if (!labels.has(label) || !text[at + 1].follows(':')) {
        return {};
    }
    const Word& before = text[at - 1];
    const bool opensField = at == 0 || label.startsLine() || label.gap.size() > 1 || label.follows('\t');
    const bool isSurname = label.is("surname") || (label.is("name") && before.is("last"));
    const bool isOwned = label.is("name") && (owners.has(before) || (before.is("s") && text[at - 2].is("patient")));
    // "Re:" is followed by a subject as often as by a name.
    if (!(opensField || isSurname || isOwned) || (label.is("re") && !isTitle(text[at + 1]))) {
        return {};
    }
    int next = at + 1;
    Name name = takeName(text, next, isSurname);
    // In a dialogue, a sentence goes on after "Patient:".
    const Word& after = text[next];
    if (after.gap == " " && after.capitals == 0 && after.kind != Word::Number) {
        return {};
    }
    return name;
}

/// The name before "is a 54-year-old" or "was admitted", if the word at `at` is that verb.
Name readIntroduction(const Words& text, int at) {
    static const WordSet verbs("is was");
    static const WordSet ages("year yo y yr");
    if (!verbs.has(text[at])) {
        return {};
    }
    const bool givesAge =
        (text[at + 1].is("a") || text[at + 1].is("an")) && text[at + 2].kind == Word::Number && ages.has(text[at + 3]);
    if (!givesAge && !text[at + 1].is("admitted")) {
        return {};
    }
    // Without a title, a heading could be taken for a part of the name.
    for (int title = at - 2; title >= at - mostParts; --title) {
        if (isTitle(text[title])) {
            int next = title;
            Name name = takeName(text, next, false);
            if (next == at) {
                return name;
            }
        }
    }
    return {};
}

/// The name in "Dear Mrs Lee", unless the other text mentions it, as it would a relative's or a surgeon's.
Name readGreeting(const Words& text, const Words& otherText) {
    for (int at = 0; at < text.size(); ++at) {
        if (text[at].is("dear") && isTitle(text[at + 1])) {
            int next = at + 1;
            Name name = takeName(text, next, false);
            if (std::ranges::find(otherText, text[next - 1].key, &Word::key) != otherText.end()) {
                return {};
            }
            return name;
        }
    }
    return {};
}

/// Only names that are given as the patient's, since a text also names doctors and relatives.
std::vector<Name> findNames(const Words& text, const Words& otherText) {
    std::vector<Name> names;
    for (int at = 0; at < text.size() && names.size() < mostNames; ++at) {
        Name name = readField(text, at);
        if (name.empty()) {
            name = readIntroduction(text, at);
        }
        if (!name.empty()) {
            names.push_back(std::move(name));
        }
    }
    if (names.empty()) {
        if (Name name = readGreeting(text, otherText); !name.empty()) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

bool isNickname(std::string_view nickname, std::string_view name) {
    constexpr auto nicknames = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"andy", "andrew"},    {"betty", "elizabeth"}, {"bill", "william"},   {"bob", "robert"},
         {"chuck", "charles"},  {"dave", "david"},      {"dick", "richard"},   {"jack", "john"},
         {"jim", "james"},      {"joe", "joseph"},      {"kate", "katherine"}, {"kate", "catherine"},
         {"liz", "elizabeth"},  {"maggie", "margaret"}, {"mike", "michael"},   {"nick", "nicholas"},
         {"peggy", "margaret"}, {"steve", "stephen"},   {"sue", "susan"},      {"ted", "edward"},
         {"tom", "thomas"}});
    return std::ranges::find(nicknames, std::pair(nickname, name)) != nicknames.end();
}

/// Whether the two are one name, allowing for an initial, a short form or one slip of the pen.
bool partsAgree(std::string_view shorter, std::string_view longer) {
    if (shorter.size() > longer.size()) {
        std::swap(shorter, longer);
    }
    if (longer.starts_with(shorter) || (shorter.size() > 3 && longer.ends_with(shorter)) ||
        isNickname(shorter, longer)) {
        return true;
    }
    constexpr std::size_t shortestWithSlip = 5;
    if (shorter.size() < shortestWithSlip) {
        return false;
    }
    const auto slip = static_cast<std::size_t>(std::ranges::mismatch(shorter, longer).in1 - shorter.begin());
    return longer.substr(slip + 1) == shorter.substr(slip + 1) || longer.substr(slip + 1) == shorter.substr(slip);
}

/// The order of the parts is not read, and middle names may differ or be missing.
bool namesAgree(const Name& one, const Name& other) {
    const auto sharedParts = [](const Name& name, const Name& with) {
        return std::ranges::count_if(name, [&](const std::string& part) {
            return std::ranges::any_of(with, [&](const std::string& own) { return partsAgree(part, own); });
        });
    };
    const auto needed = std::min<std::ptrdiff_t>({std::ssize(one), std::ssize(other), 2});
    return std::max(sharedParts(one, other), sharedParts(other, one)) >= needed;
}

} // namespace

bool namesDiffer(const Words& source, const Words& summary) {
    const std::vector<Name> stated = findNames(summary, source);
    if (stated.empty()) {
        return false;
    }
    const std::vector<Name> known = findNames(source, summary);
    return !known.empty() && std::ranges::find_first_of(known, stated, namesAgree) == known.end();
}

} // namespace revprobe::alerting
