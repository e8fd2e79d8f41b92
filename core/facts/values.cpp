#include "core/facts/comparer.h"

#include <algorithm>
#include <cmath>

namespace revprobe::facts {
namespace {

using enum Meaning;

/// "HER2+", "ER-negative", "< 70" or "-2.5".
struct SignedValue {
    std::string subject; ///< The name or the number, after a letter for its kind.
    Meaning sign = Nothing;
    Span tokens;
    Span signTokens;
    bool symbol = false;
};

/// The letters and digits that stand together before a sign: "HER2", "Rh". Empty unless they hold a capital.
Span markerBefore(const ClinicalText& text, int end) {
    Span marker{end, end};
    while (marker.size() < 3 && !text[marker.start - 1].isMark() && (marker.empty() || text[marker.start].attached)) {
        --marker.start;
    }
    const TextToken& first = text[marker.start];
    return !marker.empty() && first.isWord() && first.written != first.text && first.text.size() <= 5 ? marker : Span();
}

std::optional<SignedValue> valueAt(const ClinicalText& text, const Cue& cue) {
    const int next = cue.tokens.end;
    const bool symbol = text[cue.tokens.start].isMark();
    const auto number = [&](char kind) { return kind + std::to_string(text[next].least); };
    if (cue.meaning == Below || cue.meaning == Above) {
        return text[next].isNumber() && text[next].breaks == 0
                   ? std::optional(
                         SignedValue{number('<'), cue.meaning, {cue.tokens.start, next + 1}, cue.tokens, symbol})
                   : std::nullopt;
    }
    const bool attached = text[cue.tokens.start].attached;
    if (symbol && !attached && text[next].attached && text[next].isNumber() && text[cue.tokens.start].breaks == 0) {
        return SignedValue{number('-'), cue.meaning, {cue.tokens.start, next + 1}, cue.tokens, true};
    }
    // A hyphen joins words far more often than it is a minus.
    if (symbol && (!attached || (text[next].attached && !text[next].isMark()))) {
        return std::nullopt;
    }
    const Span marker =
        markerBefore(text, cue.tokens.start - (!symbol && text.is(cue.tokens.start - 1, {"-"}) ? 1 : 0));
    if (marker.empty()) {
        return std::nullopt;
    }
    std::string name = "=";
    for (int at = marker.start; at < marker.end; ++at) {
        name += text[at].text;
    }
    return SignedValue{name, cue.meaning, joined(marker, cue.tokens), cue.tokens, symbol};
}

std::vector<SignedValue> signedValuesOf(const ClinicalText& text) {
    std::vector<SignedValue> values;
    for (const Cue& cue : text.cues(Topic::Sign)) {
        if (auto value = valueAt(text, cue)) {
            values.push_back(std::move(*value));
        }
    }
    return values;
}

void compareSigns(Comparer& comparer) {
    std::map<std::string, std::map<Meaning, SignedValue>> noted;
    for (const SignedValue& value : signedValuesOf(comparer.note)) {
        noted[value.subject][value.sign] = value;
    }
    for (const SignedValue& value : signedValuesOf(comparer.letter)) {
        const auto signs = noted.find(value.subject);
        if (signs == noted.end() || signs->second.contains(value.sign)) {
            continue;
        }
        const SignedValue& meant = signs->second.begin()->second;
        // "Keep it above 70" and "call if it is below 70" say the same.
        const auto isWarning = [](const ClinicalText& text, const SignedValue& each) {
            return text.has(Topic::Assertion, Supposes,
                            {text.sentenceOf(each.tokens.start).tokens.start, each.tokens.start});
        };
        if (value.subject.starts_with('<') && !(value.symbol && meant.symbol) &&
            !(isWarning(comparer.letter, value) && isWarning(comparer.note, meant))) {
            continue;
        }
        comparer.conflict(Conflict::Kind::Value, Severity::Medium, {value.tokens, value.tokens, meant.tokens},
                          comparer.note.quote(meant.tokens));
    }
}

/// "Hb 7.1", "potassium was 5.9", "an ejection fraction of 35%".
struct Measurement {
    const Concept* test;
    int number;
};

std::vector<Measurement> measurementsOf(const ClinicalText& text) {
    std::vector<Measurement> measurements;
    for (const Concept& test : text.concepts()) {
        int at = test.tokens.end;
        while (at < test.tokens.end + 3 && text.is(at, {"of", "was", "is", ":", "=", "level", "at"})) {
            ++at;
        }
        const Cue* unit = text.cueAt(Topic::DoseUnit, at + 1);
        const bool digits = text[at].isNumber() && text[at].text.front() <= '9' && text[at].breaks == 0;
        if (test.type != EntityType::None && test.type != EntityType::Disease && test.type != EntityType::Organ &&
            digits && text.cueAt(Topic::Period, at) == nullptr && text.cueAt(Topic::Frequency, at) == nullptr &&
            text.cuesIn(Topic::Medicine, test.tokens).empty() && !text.is(at + 1, {"/"}) && !text.isContent(at + 1) &&
            (unit == nullptr || unit->meaning == NoDose || unit->meaning == Percent)) {
            measurements.push_back({&test, at});
        }
    }
    return measurements;
}

void compareMeasurements(Comparer& comparer) {
    const ClinicalText& note = comparer.note;
    const ClinicalText& letter = comparer.letter;
    std::set<double> numbers;
    for (int at = 0; at < note.size(); ++at) {
        if (note[at].isNumber()) {
            numbers.insert({note[at].least, note[at].most, std::round(note[at].least)});
        }
    }
    std::map<int, Measurement> noted;
    for (const Measurement& measurement : measurementsOf(note)) {
        for (const int sense : measurement.test->senses) {
            noted.insert_or_assign(sense, measurement);
        }
    }
    for (const auto& [test, number] : measurementsOf(letter)) {
        const auto meant = test->senses.empty() ? noted.end() : noted.find(test->senses.front());
        if (meant != noted.end() && !numbers.contains(letter[number].least)) {
            const Span value{meant->second.number, meant->second.number + 1};
            comparer.conflict(Conflict::Kind::Value, Severity::Medium,
                              {{number, number + 1}, test->tokens, joined(meant->second.test->tokens, value)},
                              note.quote(value));
        }
    }
}

} // namespace

void compareValues(Comparer& comparer) {
    compareSigns(comparer);
    compareMeasurements(comparer);
}

} // namespace revprobe::facts
