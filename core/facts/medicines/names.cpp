#include "core/facts/medicines/names.h"

#include "core/text/words.h"

#include <algorithm>
#include <numeric>

namespace revprobe::facts {
namespace {

int editDistance(std::string_view one, std::string_view other) {
    std::vector<int> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        int diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const int replaced = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

/// A number with a dose's unit, or with a frequency.
bool isDoseAt(const ClinicalText& text, int token) {
    const Cue* unit = text.cueAt(Topic::DoseUnit, token + 1);
    return text[token].isNumber() && text[token].breaks == 0 &&
           (unit != nullptr ? unit->meaning != Meaning::NoDose && unit->meaning != Meaning::Percent
                            : text.cueAt(Topic::Frequency, token + 1) != nullptr);
}

/// For a name that may also be an ordinary word, or a substance that was measured.
bool isUsedAsMedicine(const ClinicalText& text, Span name) {
    const Span next = text.after(name, 3);
    // "Spiro increased 100 -> 200 mg".
    if (text.has(Topic::Status, Meaning::Changed, text.after(name, 1)) &&
        text.has(Topic::DoseUnit, Meaning::Milligrams, text.after(name, 7)) &&
        !text.hasAny(text.after(name, 8), {"/"})) {
        return true;
    }
    for (int at = next.start; at < next.end && !text.is(at, {"of", "level"}); ++at) {
        if (isDoseAt(text, at) || text.has(Topic::DoseUnit, Meaning::Pieces, {at, at + 1}) ||
            text.is(at, {"supplement", "supplements", "replacement"})) {
            return true;
        }
    }
    if (!next.empty() && (text[next.start].isNumber() || text.isContent(next.start)) &&
        text.cueAt(Topic::Status, next.start) == nullptr && text.cueAt(Topic::Frequency, next.start) == nullptr) {
        // "ASA 81" is a dose, and "ASA 3" an anaesthetist's grade.
        return text[next.start].isNumber() && (!text.cuesIn(Topic::Frequency, text.after(name, 3)).empty() ||
                                               (text[next.start].least >= 50 && text[name.start].text.size() == 3));
    }
    const auto saysTaking = [](const Cue& cue) {
        using enum Meaning;
        return std::ranges::count(std::array{Started, Continued, Resumed, Held, Stopped, Taken}, cue.meaning) > 0;
    };
    // "The magnesium was also stopped".
    int verb = name.end;
    while (text.is(verb, {"was", "were", "is", "both", "also", "has", "been"})) {
        ++verb;
    }
    const bool stoppedLater = verb > name.end && text.has(Topic::Status, Meaning::Stopped, {verb, verb + 1});
    return std::ranges::any_of(text.cuesIn(Topic::Status, joined(text.before(name, 2), text.after(name, 1))),
                               saysTaking) ||
           stoppedLater || isAllergen(text, name);
}

/// As in "vitamin D deficiency" and "digoxin level".
bool isPartOfTerm(const ClinicalText& text, Span name) {
    const Concept* named = text.conceptAt(name.start);
    return text.is(name.end, {"level", "levels", "trough", "resistant", "sensitive", "deficiency"}) ||
           (named != nullptr && named->tokens.size() > name.size() && named->type != EntityType::None &&
            named->type != EntityType::Chemical);
}

bool isClipped(const ClinicalText& text, Span name, const Medicine& medicine) {
    const std::string& word = text[name.start].text;
    return name.size() == 1 && word.size() < medicine.name.size() && medicine.name.starts_with(word);
}

/// "Start zorbamine 20 mg", or the same at the head of a list's item.
bool standsLikeMedicine(const ClinicalText& text, int token) {
    if (!text.isContent(token) || text[token].text.size() < 5 || !isDoseAt(text, token + 1) ||
        text.conceptAt(token) != nullptr || text[token].text.ends_with("ed") || text[token].text.ends_with("ing") ||
        text.cuesIn(Topic::Frequency, text.after({token, token + 1}, 5)).empty() ||
        text.isInCue(token, {Topic::Status, Topic::Frequency, Topic::Route, Topic::DoseRole, Topic::Timing,
                             Topic::DoseUnit, Topic::Grammar, Topic::Period})) {
        return false;
    }
    const Span lead = text.before({token, token + 1}, 3);
    return text.cueAt(Topic::Status, token - 1) != nullptr ||
           (lead.size() < 3 && (lead.empty() || text[token - 1].isMark()));
}

} // namespace

bool isAllergen(const ClinicalText& text, Span tokens) {
    const Sentence& sentence = text.sentenceOf(tokens.start);
    const auto treats = [&](Span between) {
        return std::ranges::any_of(text.cuesIn(Topic::Status, between), [](const Cue& cue) {
            return cue.meaning != Meaning::Avoided && cue.meaning != Meaning::TakenBefore;
        });
    };
    if (text.has(Topic::Allergy, Meaning::Tolerated, {sentence.tokens.start, text.clauseOf(tokens).end})) {
        return false;
    }
    // What stands in brackets mostly tells of the reaction: "peanut (anaphylaxis, has an EpiPen)".
    int opening = tokens.start - 1;
    while (opening >= sentence.tokens.start && !text.is(opening, {"(", ")"})) {
        --opening;
    }
    const bool aside = opening >= sentence.tokens.start && text.is(opening, {"("}) && tokens.start - opening > 2 &&
                       !text.has(Topic::Allergy, Meaning::Allergic, {opening, text.clauseOf(tokens).end});
    if (aside || text.is(tokens.end, {"prep", "ok"}) || text.is(tokens.start - 1, {"previous"})) {
        return false;
    }
    if (sentence.heading == Meaning::Allergic) {
        const bool nearHeading = tokens.start - sentence.headingTokens.end <= 24 || sentence.spoken;
        return nearHeading && !treats({std::max(sentence.tokens.start, sentence.headingTokens.end), tokens.start}) &&
               !isDoseAt(text, tokens.end);
    }
    // "Morphine gives him hives", and "throat swelling with amoxicillin".
    const Span after = text.after(tokens, 6);
    const Cue* reaction = text.find(Topic::Allergy, Meaning::Reaction, after);
    if ((reaction != nullptr && !isDoseAt(text, tokens.end) && text.cuesIn(Topic::Medicine, after).empty() &&
         std::ranges::any_of(
             std::array{0, 1, 2},
             [&](int at) { return text.is(tokens.end + at, {"gives", "gave", "give", "causes", "caused", "("}); })) ||
        (text.is(tokens.start - 1, {"with", "from", "to", "on"}) &&
         text.has(Topic::Allergy, Meaning::Reaction, text.before(tokens, 2)))) {
        return true;
    }
    for (const Cue& cue : text.cuesIn(Topic::Allergy, sentence.tokens)) {
        if (cue.meaning != Meaning::Allergic) {
            continue;
        }
        const bool pointsAhead = text.is(cue.tokens.end - 1, {"to", "with", "of", ":"}) ||
                                 text.is(cue.tokens.end, {":", "-", "is", "are", "include", "includes", "("}) ||
                                 cue.tokens.start == text.trimmed(sentence.tokens).start;
        if (cue.tokens.end <= tokens.start) {
            const Span between{cue.tokens.end, tokens.start};
            if (pointsAhead && between.size() <= 14 && !treats(between) && !isDoseAt(text, tokens.end) &&
                !text.is(tokens.start - 1, {"carries", "so", "hence", "therefore"})) {
                return true;
            }
        } else if (cue.tokens.start - tokens.end <= 1 ||
                   (!pointsAhead && text.cuesIn(Topic::Medicine, {tokens.end, sentence.tokens.end}).empty() &&
                    text.cuesIn(Topic::Medicine, {sentence.tokens.start, tokens.start}).empty() &&
                    !isDoseAt(text, tokens.end))) {
            return true;
        }
    }
    return false;
}

MedicineNames::MedicineNames(const ClinicalText& note, const ClinicalText& letter, const WordLists& lists)
    : listed_(lists.medicines()) {
    learnNames(note);
    learnNames(letter);
    addListed(note, names_[0]);
    addListed(letter, names_[1]);
    // What a vocabulary names is a medicine in both texts, once either has used it as one.
    std::vector<MedicineName> learned;
    addUnlisted(letter, learned);
    addUnlisted(note, names_[0]);
    addUnlisted(letter, names_[1]);
}

const Medicine& MedicineNames::operator[](int medicine) const {
    return medicine < listed_.size() ? listed_[medicine] : unlisted_[medicine - listed_.size()];
}

void MedicineNames::learnNames(const ClinicalText& text) {
    for (const Cue& cue : text.cues(Topic::Medicine)) {
        const bool doubtful = cue.meaning == Meaning::AmbiguousName && !isUsedAsMedicine(text, cue.tokens);
        if (doubtful || isPartOfTerm(text, cue.tokens)) {
            continue;
        }
        const Medicine& medicine = listed_[cue.medicine];
        surelyNamed_.insert(cue.medicine);
        surelyNamed_.insert(medicine.classes.begin(), medicine.classes.end());
        if (medicine.isClass() || isClipped(text, cue.tokens, medicine)) {
            continue;
        }
        if (cue.tokens.size() == 1) {
            byWord_.emplace(text[cue.tokens.start].text, cue.medicine);
        }
        byWord_.emplace(medicine.name, cue.medicine);
        // A brand that the list lacks: "oxycodone (Zorbex)".
        if (const int alias = cue.tokens.end + 1; text.is(alias - 1, {"("}) && text.is(alias + 1, {")"}) &&
                                                  text.isContent(alias) && text[alias].written != text[alias].text &&
                                                  text[alias].text.size() > 4 && text.conceptAt(alias) == nullptr) {
            byWord_.emplace(text[alias].text, cue.medicine);
        }
        if (const Concept* named = text.conceptAt(cue.tokens.start); named != nullptr && named->tokens == cue.tokens) {
            for (const int sense : named->senses) {
                bySense_.emplace(sense, cue.medicine);
            }
        }
    }
}

int MedicineNames::meantBy(const ClinicalText& text, const Cue& cue) const {
    const Medicine& medicine = listed_[cue.medicine];
    if (!isClipped(text, cue.tokens, medicine) || byWord_.contains(medicine.name)) {
        return cue.medicine;
    }
    const std::string& word = text[cue.tokens.start].text;
    const auto longer = byWord_.lower_bound(word);
    return longer != byWord_.end() && longer->first.starts_with(word) ? longer->second : cue.medicine;
}

void MedicineNames::addListed(const ClinicalText& text, std::vector<MedicineName>& names) {
    for (const Cue& cue : text.cues(Topic::Medicine)) {
        const int medicine = meantBy(text, cue);
        const bool measured = text[cue.tokens.end].isNumber() ||
                              text.is(cue.tokens.end, {"was", "is", "of", "studies"}) ||
                              text.is(cue.tokens.start - 1, {"low", "high"});
        const bool likely = cue.meaning == Meaning::Name || isUsedAsMedicine(text, cue.tokens) ||
                            (surelyNamed_.contains(medicine) && !measured);
        if (likely && !isPartOfTerm(text, cue.tokens)) {
            names.push_back({cue.tokens, medicine, isAllergen(text, cue.tokens)});
        }
    }
}

int MedicineNames::likeListed(const ClinicalText& text, int token) const {
    const std::string& word = text[token].text;
    const bool byItsPlace = text[token + 1].isNumber() || text.cueAt(Topic::Status, token - 1) != nullptr ||
                            text.cueAt(Topic::Status, token + 1) != nullptr;
    if (word.size() < (byItsPlace ? 4 : 5) || !text.isContent(token) || text.conceptAt(token) != nullptr ||
        text.cueAt(Topic::Status, token) != nullptr) {
        return -1;
    }
    const std::string start = word.substr(0, 2);
    for (auto each = byWord_.lower_bound(start); each != byWord_.end() && each->first.starts_with(start); ++each) {
        const auto& [name, medicine] = *each;
        const bool cutShort = name.starts_with(word) && name.find(' ') == std::string::npos;
        if (cutShort ||
            (word.size() >= 7 && (byItsPlace || isDoseAt(text, token + 2) || text.isSpoken({token, token + 1})) &&
             editDistance(word, name) <= (word.size() >= 10 ? 2 : 1))) {
            return medicine;
        }
    }
    return -1;
}

int MedicineNames::unlistedNamed(const ClinicalText& text, Span tokens) {
    const Concept* named = text.conceptAt(tokens.start);
    const std::vector<int> senses = named != nullptr ? named->senses : std::vector<int>();
    for (const int sense : senses) {
        if (const auto known = bySense_.find(sense); known != bySense_.end()) {
            return known->second;
        }
    }
    const auto [entry, isNew] =
        unlistedByName_.try_emplace(foldCase(text.quote(tokens)), listed_.size() + unlisted_.size());
    if (isNew) {
        unlisted_.push_back({.name = entry->first, .ingredients = {entry->second}, .listed = !senses.empty()});
    }
    for (const int sense : senses) {
        bySense_.emplace(sense, entry->second);
    }
    return entry->second;
}

void MedicineNames::addUnlisted(const ClinicalText& text, std::vector<MedicineName>& names) {
    for (int at = 0; at < text.size(); ++at) {
        if (!text[at].isWord() || text.cueAt(Topic::Medicine, at) != nullptr) {
            continue;
        }
        const Concept* named = text.conceptAt(at);
        const bool chemical = named != nullptr && named->type == EntityType::Chemical && named->tokens.start == at;
        const Span tokens = chemical ? named->tokens : Span{at, at + 1};
        int medicine = likeListed(text, at);
        // The built-in lexicon also has oxygen, fluids and "heart pill", which have no dose to compare.
        if (medicine < 0 && (chemical ? text.cuesIn(Topic::Medicine, tokens).empty() &&
                                            (isUsedAsMedicine(text, tokens) ||
                                             std::ranges::any_of(
                                                 named->senses, [&](int sense) { return bySense_.contains(sense); })) &&
                                            Lexicon::builtIn().mentions(text.quote(tokens)).empty()
                                      : standsLikeMedicine(text, at))) {
            medicine = unlistedNamed(text, tokens);
        }
        if (medicine >= 0) {
            names.push_back({tokens, medicine, isAllergen(text, tokens)});
        }
    }
    std::ranges::sort(names, {}, &MedicineName::tokens);
}

bool MedicineNames::isOfClass(int medicine, int group) const {
    const auto inGroup = [&](int each) { return std::ranges::count((*this)[each].classes, group) > 0; };
    return inGroup(medicine) || std::ranges::any_of((*this)[medicine].ingredients, inGroup);
}

bool MedicineNames::related(int one, int other) const {
    const auto isPartOf = [&](int part, int whole) {
        return !(*this)[part].isClass() && std::ranges::all_of((*this)[part].ingredients, [&](int ingredient) {
            return std::ranges::count((*this)[whole].ingredients, ingredient) > 0;
        });
    };
    const auto isFormOf = [&](int form, int plain) {
        const std::string& name = (*this)[plain].name;
        return !(*this)[plain].isClass() && (*this)[form].ingredients.size() == 1 &&
               ((*this)[form].name.starts_with(name + " ") || (*this)[form].name.ends_with(" " + name));
    };
    return one == other || isFormOf(one, other) || isFormOf(other, one) || isOfClass(one, other) ||
           isOfClass(other, one) || isPartOf(one, other) || isPartOf(other, one);
}

bool MedicineNames::confusable(int one, int other) const {
    const Medicine& first = (*this)[one];
    const Medicine& second = (*this)[other];
    return std::ranges::find_first_of(first.classes, second.classes) != first.classes.end() ||
           2 * editDistance(first.name, second.name) <= std::max(first.name.size(), second.name.size());
}

} // namespace revprobe::facts
