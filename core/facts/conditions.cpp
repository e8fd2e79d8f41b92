#include "core/facts/comparer.h"
#include "core/facts/reading/assertions.h"
#include "core/facts/reading/subjects.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using Kind = Assertion::Kind;

bool isCondition(const Concept& named) {
    return named.type == EntityType::Disease || named.type == EntityType::Cancer || named.type == EntityType::Pathology;
}

/// The last place of each kind of assertion, by concept or word.
using Asserted = std::unordered_map<std::size_t, std::map<Kind, Span>>;

class ConditionComparer {
public:
    explicit ConditionComparer(Comparer& comparer) : comparer_(comparer) {
        const ClinicalText& note = comparer.note;
        for (int at = 0; at < comparer.letter.size(); ++at) {
            ++ownUses_[keyOfWord(comparer.letter[at].text)];
        }
        for (const Concept& named : note.concepts()) {
            const Assertion assertion = assertionOn(note, named.tokens);
            for (const int sense : named.senses) {
                exact_[keyOfSense(sense)][assertion.kind] = assertion.tokens;
            }
            for (const int sense : named.broader) {
                narrower_[keyOfSense(sense)][assertion.kind] = assertion.tokens;
            }
        }
        for (int at = 0; at < note.size(); ++at) {
            if (note.isContent(at)) {
                const Assertion assertion = assertionOn(note, {at, at + 1});
                exact_[keyOfWord(note[at].text)][assertion.kind] = assertion.tokens;
                ++uses_[keyOfWord(note[at].text)];
            }
        }
    }

    void compare() {
        const ClinicalText& letter = comparer_.letter;
        for (const Concept& named : letter.concepts()) {
            if (isCondition(named) && !named.senses.empty()) {
                compareCondition(named);
            }
            if (isBorneOut(named)) {
                comparer_.agree(named.tokens);
            }
        }
        for (int at = 0; at < letter.size(); ++at) {
            const Concept* named = letter.conceptAt(at);
            if (letter.isContent(at) && letter[at].text.size() > 3 && letter.cueAt(Topic::Status, at) == nullptr &&
                (named == nullptr || named->senses.empty())) {
                compareWord(at);
            }
        }
    }

private:
    static void gather(std::map<Kind, Span>& places, const Asserted& asserted, std::size_t key) {
        if (const auto found = asserted.find(key); found != asserted.end()) {
            places.insert(found->second.begin(), found->second.end());
        }
    }

    /// A disease, a procedure or a part of the body of which the note says the same, and nothing else.
    bool isBorneOut(const Concept& named) const {
        const ClinicalText& letter = comparer_.letter;
        if (named.type == EntityType::None || !letter.cuesIn(Topic::Medicine, named.tokens).empty() ||
            !letter.cuesIn(Topic::Side, named.tokens).empty()) {
            return false;
        }
        const Kind said = assertionOn(letter, named.tokens).kind;
        std::map<Kind, Span> noted;
        for (const int sense : named.senses) {
            gather(noted, exact_, keyOfSense(sense));
            if (said == Kind::Present) {
                gather(noted, narrower_, keyOfSense(sense));
            }
        }
        noted.erase(Kind::Uncertain);
        return noted.size() == 1 && noted.contains(said) && !comparer_.note.isSpoken(noted.at(said));
    }

    void compareCondition(const Concept& named) {
        const ClinicalText& letter = comparer_.letter;
        const Assertion said = assertionOn(letter, named.tokens);
        std::map<Kind, Span> same;
        std::map<Kind, Span> kinds;
        std::map<Kind, Span> others;
        for (const int sense : named.senses) {
            gather(same, exact_, keyOfSense(sense));
            gather(kinds, narrower_, keyOfSense(sense));
        }
        gather(others, exact_, keyOfWord(letter[named.tokens.end - 1].text));
        if (said.kind == Kind::Present) {
            // "Bleeding" is borne out by any kind of it, and "no effusion" says nothing of a letter's "fluid".
            if (!same.contains(Kind::Present) && !kinds.contains(Kind::Present) && !others.contains(Kind::Present)) {
                flagPresent(said, named.tokens, same.empty() && said.stated ? kinds : same);
            }
        } else if (said.kind == Kind::Denied && !letter.is(named.tokens.end, {"to", "on", "in", "of", "around"}) &&
                   same.size() == 1 && same.contains(Kind::Present) &&
                   !comparer_.note.isSpoken(same.at(Kind::Present)) && !kinds.contains(Kind::Denied) &&
                   !others.contains(Kind::Denied) && said.tokens.size() <= named.tokens.size() + 3 &&
                   isPlainlyPresent(same.at(Kind::Present))) {
            comparer_.conflict(Conflict::Kind::Denial, Severity::Medium,
                               {said.tokens, said.tokens, comparer_.note.clauseOf(same.at(Kind::Present))});
        }
    }

    /// For findings that the lexicon lacks, only where the letter says outright that they were found.
    void compareWord(int token) {
        const Assertion said = assertionOn(comparer_.letter, {token, token + 1});
        std::map<Kind, Span> same;
        gather(same, exact_, keyOfWord(comparer_.letter[token].text));
        const std::string& word = comparer_.letter[token].text;
        const bool noun = !word.ends_with("ed") && !word.ends_with("ing") && !word.ends_with("al") &&
                          !word.ends_with("ly") && !word.ends_with("ant");
        // "Have showers" is advice, and "has a new inhaler" is no finding.
        const ClinicalText& letter = comparer_.letter;
        const bool found = said.tokens.start > letter.sentenceOf(token).tokens.start &&
                           !letter.has(Topic::Assertion, Meaning::Ended, said.tokens) &&
                           !letter.has(Topic::Plan, Meaning::Pending, said.tokens);
        if (said.kind == Kind::Present && said.stated && found && noun && same.size() == 1 &&
            !same.contains(Kind::Present) && same.begin()->second.size() <= 6 &&
            !comparer_.note.isSpoken(same.begin()->second)) {
            flagPresent(said, {token, token + 1}, same);
        }
    }

    /// No word of denial stands anywhere in its sentence, however that was understood.
    bool isPlainlyPresent(Span noted) const {
        const ClinicalText& note = comparer_.note;
        return std::ranges::none_of(note.cuesIn(Topic::Assertion, note.sentenceOf(noted.start).tokens),
                                    [](const Cue& cue) {
                                        return cue.meaning == Meaning::Denies || cue.meaning == Meaning::DeniedAfter ||
                                               cue.meaning == Meaning::DeniedEitherWay;
                                    });
    }

    /// In speech it is hard to tell how far a "no" reaches, so it must be the one place with the letter's word. And a
    /// lay word that the letter goes on using, such as "clot", most likely stands for something else in the note.
    bool isSure(Span denial, Span name) const {
        const auto uses = uses_.find(keyOfWord(comparer_.letter[name.end - 1].text));
        if (uses == uses_.end() && ownUses_.at(keyOfWord(comparer_.letter[name.end - 1].text)) > 2) {
            return false;
        }
        return !comparer_.note.isSpoken(denial) || (uses != uses_.end() && uses->second == 1);
    }

    void flagPresent(const Assertion& said, Span name, const std::map<Kind, Span>& noted) {
        if (noted.contains(Kind::OfRelative)) {
            comparer_.conflict(Conflict::Kind::Relative, Severity::Medium,
                               {name, said.tokens, comparer_.note.clauseOf(noted.at(Kind::OfRelative))});
        } else if (noted.contains(Kind::Denied) && isSure(noted.at(Kind::Denied), name) &&
                   (said.stated || (noted.size() == 1 && noted.at(Kind::Denied).size() <= name.size() + 1))) {
            comparer_.conflict(Conflict::Kind::Denial, Severity::Medium,
                               {said.tokens, said.tokens, noted.at(Kind::Denied)});
        }
    }

    Comparer& comparer_;
    Asserted exact_, narrower_;
    std::unordered_map<std::size_t, int> uses_, ownUses_; ///< How often the note has each word, and the letter.
};

} // namespace

void compareConditions(Comparer& comparer) {
    ConditionComparer(comparer).compare();
}

} // namespace revprobe::facts
