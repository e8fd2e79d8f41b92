#include "core/document/alert_words.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <bit>

namespace revprobe::alerting {
namespace {

// Reading more would cost memory and tell nothing new.
constexpr std::size_t mostBytes = 1 << 20;
constexpr int stemLength = 5;
// The constants of the FNV-1a hash.
constexpr std::uint64_t hashStart = 0xCBF29CE484222325;
constexpr std::uint64_t hashFactor = 0x100000001B3;

struct Character {
    UChar32 lower = 0; ///< 0 if it is no part of a word.
    bool capital = false;
    Word::Kind kind = Word::Plain;
};

Character takeWideCharacter(std::string_view text, int& at) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const int size = static_cast<int>(text.size());
    UChar32 code = 0;
    U8_NEXT_OR_FFFD(bytes, at, size, code); // NOLINT(bugprone-inc-dec-in-conditions)
    const bool isMark = (U_GET_GC_MASK(code) & U_GC_M_MASK) != 0;
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(code, &status);
    // Letters of no script, such as the micro sign, are symbols. So is a mark that only styles an emoji.
    if ((!isMark && !u_isalpha(code)) || script == USCRIPT_COMMON ||
        u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) {
        return {};
    }
    Character character{u_tolower(code), u_isupper(code) != 0, Word::OtherScript};
    if (script == USCRIPT_LATIN || script == USCRIPT_INHERITED) {
        character.kind = Word::Accented;
    }
    return character;
}

inline Character takeCharacter(std::string_view text, int& at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte >= 0x80) {
        return takeWideCharacter(text, at);
    }
    ++at;
    if (byte >= 'a' && byte <= 'z') {
        return {byte};
    }
    if (byte >= 'A' && byte <= 'Z') {
        return {byte - 'A' + 'a', true};
    }
    if (byte >= '0' && byte <= '9') {
        return {byte, false, Word::Number};
    }
    return {};
}

/// Reads the word that starts at `at`. It is empty if none does.
Word takeWord(std::string_view text, int& at) {
    const int start = at;
    Word word;
    word.key = hashStart;
    while (at < std::ssize(text)) {
        int next = at;
        const Character character = takeCharacter(text, next);
        if (word.length == 0) {
            word.kind = character.kind;
        }
        if (character.lower == 0 || (character.kind == Word::Number) != (word.kind == Word::Number)) {
            break;
        }
        word.kind = std::max(word.kind, character.kind);
        word.key = (word.key ^ static_cast<std::uint64_t>(character.lower)) * hashFactor;
        word.capitals += static_cast<int>(character.capital);
        if (++word.length <= stemLength) {
            word.stem = word.key;
        }
        at = next;
    }
    word.text = text.substr(start, at - start);
    return word;
}

} // namespace

bool Word::is(std::string_view lower) const {
    // Setting this bit lowers an ASCII capital, and leaves a digit as it is.
    return std::ranges::equal(text, lower, [](char own, char other) { return (own | 0x20) == other; });
}

Words::Words(std::string_view text) {
    text = text.substr(0, mostBytes);
    words_.reserve(text.size() / 4);
    int gapStart = 0;
    int letters = 0;
    int capitals = 0;
    int at = 0;
    while (at < std::ssize(text)) {
        const int start = at;
        if (takeCharacter(text, at).lower == 0) {
            continue;
        }
        at = start;
        Word& word = words_.emplace_back(takeWord(text, at));
        word.gap = text.substr(gapStart, start - gapStart);
        gapStart = at;
        if (word.kind != Word::Number) {
            letters += word.length;
            capitals += word.capitals;
        }
    }
    outside_.gap = text.substr(gapStart);
    mostlyCapitals_ = 10 * capitals > 7 * letters;
}

WordSet::WordSet(int room) : slots_(std::bit_ceil(2 * static_cast<std::size_t>(room) + 1)) {}

WordSet::WordSet(std::string_view list) : WordSet(static_cast<int>(list.size())) {
    for (const Word& word : Words(list)) {
        add(word.key);
    }
}

bool WordSet::add(std::uint64_t key) {
    std::uint64_t& slot = slots_[slotOf(key)];
    const bool isNew = slot == 0;
    slot = key;
    return isNew;
}

bool isCommonEnglish(const Word& word) {
    static const WordSet common(
        "a able about above after again against all also am an and another any are around as ask at away back be "
        "because been before being below best better between both but by call came can cannot care come continue "
        "continued could daily day days dear did discharge discharged do doctor does doing done down during each "
        "early even every feel felt few first follow following for found four from further get give given go going "
        "good got had has have having he help her here high him his history home hospital hour hours how however i if "
        "improved in including into is it its just keep know last left less like long low made make many may me "
        "medication medications medicine medicines mg might month months more morning most much must my need needed "
        "never new next night no none nor normal not now of off old on once one only or other our out over own "
        "patient per plan please pt received return right said same see seen she should showed since so some soon "
        "start started stay still stop stopped such take taken taking team than thank that the their them then there "
        "these they this those three through time times to today too took treated treatment twice two under until up "
        "us use used very want was we week weeks well went were what when where which while who why will with within "
        "without worse would year years yes yet you your admission admitted presented denies reports stable pain");
    return common.has(word);
}

} // namespace revprobe::alerting
