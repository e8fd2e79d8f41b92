#include "core/facts/medicines/statements.h"

#include <algorithm>
#include <ranges>

namespace revprobe::facts {
namespace {

/// Where "40 mg of" or "IV" begins before a name; the name's own start if there is neither.
int leadOf(const ClinicalText& text, Span name, int earliest) {
    int start = name.start;
    while (start > earliest &&
           (text.cueAt(Topic::Route, start - 1) != nullptr || text.is(start - 1, {"the", "your"}))) {
        --start;
    }
    const bool linked = text.is(start - 1, {"of"});
    int at = start - (linked ? 1 : 0);
    while (at > earliest && text.cueAt(Topic::DoseUnit, at - 1) != nullptr) {
        at = text.cueAt(Topic::DoseUnit, at - 1)->tokens.start;
        if (!text[at - 1].isNumber()) {
            break;
        }
        // In "aspirin 81 mg metoprolol 25 mg", the first dose is not the second medicine's.
        if (linked || !text[name.end].isNumber()) {
            start = --at;
        }
    }
    if (const Cue* frequency = text.cueAt(Topic::Frequency, start - 1);
        frequency != nullptr && frequency->tokens.size() == 1 &&
        text.is(start - 2, {"your", "a", "his", "her", "on"})) {
        --start;
    }
    return std::max(start, earliest);
}

/// Whether words without a name go on about the last medicine: "Take it with food", "Restart on Monday".
bool goesOn(const ClinicalText& text, Span tokens, bool atOnce) {
    if (tokens.empty()) {
        return false;
    }
    const Span opening{tokens.start, std::min(tokens.start + 7, tokens.end)};
    const int first = text.trimmed(opening).start;
    // Not "avoid heavy lifting", nor "daily weights".
    const bool hasStatus = std::ranges::any_of(text.cuesIn(Topic::Status, opening),
                                               [](const Cue& cue) { return cue.meaning != Meaning::Avoided; });
    const Cue* frequency = text.cueAt(Topic::Frequency, first);
    const bool hasPronoun = text.has(Topic::Grammar, Meaning::Pronoun, opening);
    // "Take your salt tablets" is about something that no list has.
    for (int at = opening.start; at + 1 < opening.end; ++at) {
        if (text.is(at, {"your"}) && text.isContent(at + 1) &&
            !text.has(Topic::Grammar, Meaning::Pronoun, {at + 1, at + 2}) &&
            !text.is(at + 1, {"usual", "last", "first", "next"})) {
            return false;
        }
    }
    if (!atOnce) {
        return hasStatus && hasPronoun;
    }
    return hasStatus || hasPronoun || text.is(opening.start, {"then", "thereafter"}) || text[first].isNumber() ||
           (frequency != nullptr && !text.isContent(frequency->tokens.end));
}

class StatementReader {
public:
    StatementReader(const ClinicalText& text, const MedicineNames& medicines) : text_(text), medicines_(medicines) {}

    void read(const Sentence& sentence, std::span<const MedicineName> names) {
        const std::size_t first = statements_.size();
        for (const MedicineName& name : names) {
            if (!name.allergen && !describesAnother(name, names)) {
                add(name, first);
            }
        }
        const std::span<Statement> own = std::span(statements_).subspan(first);
        for (std::size_t at = 0; at < own.size(); ++at) {
            own[at].tokens.start = leadOf(text_, own[at].name, at > 0 ? own[at - 1].name.end : sentence.tokens.start);
        }
        for (std::size_t at = 0; at < own.size(); ++at) {
            readRegimen(text_,
                        {own[at].tokens.start, at + 1 < own.size() ? own[at + 1].tokens.start : sentence.tokens.end},
                        own[at]);
        }
        if (names.empty() && addUnnamed(sentence)) {
            return;
        }
        const Span lead{sentence.speech, own.empty() ? sentence.tokens.end : own.front().tokens.start};
        const bool near =
            first > 0 && idle_ <= (sentence.spoken ? 3 : 1) && (sentence.spoken || sentence.line == line_);
        const bool continues =
            near && (own.empty() ? names.empty() : lead.size() > 1) && goesOn(text_, lead, idle_ == 0);
        if (continues && own.empty()) {
            readRegimen(text_, lead, statements_.back());
        }
        if (continues || !own.empty()) {
            readStatuses(text_, sentence, std::span(statements_).subspan(first - (continues ? 1 : 0)));
            if (own.empty()) {
                extendToBoth(sentence);
            }
            line_ = sentence.line;
            idle_ = 0;
        } else {
            ++idle_;
        }
    }

    std::vector<Statement> take() { return std::move(statements_); }

private:
    /// "Both have been stopped" is about the last two.
    void extendToBoth(const Sentence& sentence) {
        const Statement& last = statements_.back();
        if (statements_.size() > 1 && text_.is(sentence.speech, {"both", "these", "they"}) &&
            last.statusTokens.overlaps(sentence.tokens)) {
            Statement& other = statements_[statements_.size() - 2];
            if (&text_.sentenceOf(other.name.start) == &text_.sentenceOf(last.name.start)) {
                other.status = last.status;
                other.statusTokens = last.statusTokens;
            }
        }
    }

    /// "Resume at 200 mg" and "go up to 1000 mg" name nothing, but can mean only one of the recent medicines.
    bool addUnnamed(const Sentence& sentence) {
        const Cue* resumed = text_.find(Topic::Status, Meaning::Resumed, sentence.tokens);
        const Cue* cue = resumed != nullptr ? resumed : text_.find(Topic::Status, Meaning::Changed, sentence.tokens);
        if (cue == nullptr || statements_.empty() || sentence.question) {
            return false;
        }
        Statement added{.name = {cue->tokens.start, cue->tokens.start + 1}, .tokens = cue->tokens};
        readRegimen(text_, {cue->tokens.start, sentence.tokens.end}, added);
        const bool dosed = !added.doses.empty() && added.doses.back().unit != Meaning::Nothing;
        const auto fits = [&](const Statement& earlier) {
            if (!dosed) {
                return resumed != nullptr && earlier.status == Meaning::Held &&
                       text_.sentenceOf(earlier.name.start).line == sentence.line &&
                       text_.has(Topic::Grammar, Meaning::Pronoun, text_.clauseOf(cue->tokens));
            }
            const Quantity& dose = added.doses.back();
            if (added.doses.front().former) {
                return std::ranges::count(earlier.doses, added.doses.front().number, &Quantity::number) > 0;
            }
            return !earlier.doses.empty() &&
                   (earlier.doses.back().unit == dose.unit || earlier.doses.back().unit == Meaning::Nothing) &&
                   earlier.doses.back().least <= 2.5 * dose.least && dose.least <= 2.5 * earlier.doses.back().least;
        };
        constexpr int recent = 10;
        const auto candidates = statements_ | std::views::reverse | std::views::take(recent);
        const auto meant = std::ranges::find_if(candidates, fits);
        // The sentence just before is read on as usual.
        if (meant == candidates.end() || (idle_ == 0 && (meant == candidates.begin() || dosed))) {
            return false;
        }
        added.medicine = meant->medicine;
        added.changed = dosed && meant->doses.back().least != added.doses.back().least;
        statements_.push_back(std::move(added));
        statements_.back().status =
            text_.has(Topic::Timing, Meaning::Conditional, sentence.tokens) ? Meaning::Nothing : cue->meaning;
        statements_.back().conditional = statements_.back().status == Meaning::Nothing;
        return true;
    }

    /// As "blood thinner" does in "apixaban, a blood thinner".
    bool describesAnother(const MedicineName& name, std::span<const MedicineName> names) const {
        const Medicine& medicine = medicines_[name.medicine];
        return medicine.isClass() && std::ranges::any_of(names, [&](const auto& other) {
                   return other.medicine != name.medicine && !medicines_[other.medicine].isClass() && !other.allergen &&
                          medicines_.related(name.medicine, other.medicine);
               });
    }

    void add(const MedicineName& name, std::size_t firstOfSentence) {
        if (statements_.size() > firstOfSentence) {
            Statement& last = statements_.back();
            const bool adjacent = name.tokens.start - last.name.end <= 2;
            // "Furosemide (Lasix)" is one medicine, and so is "Yaz birth control pills".
            if (adjacent &&
                (last.medicine == name.medicine ||
                 (medicines_[name.medicine].isClass() && !text_.is(last.name.end, {",", "and", "or", "+", "/"})))) {
                return;
            }
        }
        statements_.push_back({.medicine = name.medicine, .name = name.tokens, .tokens = name.tokens});
    }

    const ClinicalText& text_;
    const MedicineNames& medicines_;
    std::vector<Statement> statements_;
    int line_ = -1; ///< Of the last statement.
    int idle_ = 0;  ///< The sentences since then.
};

} // namespace

std::vector<Statement> readStatements(const ClinicalText& text, std::span<const MedicineName> names,
                                      const MedicineNames& medicines) {
    StatementReader reader(text, medicines);
    for (const Sentence& sentence : text.sentences()) {
        std::size_t count = 0;
        while (count < names.size() && names[count].tokens.start < sentence.tokens.end) {
            ++count;
        }
        reader.read(sentence, names.first(count));
        names = names.subspan(count);
    }
    return reader.take();
}

} // namespace revprobe::facts
