#include "core/facts/comparer.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using enum Meaning;

/// So that a long list cannot make the work quadratic.
constexpr std::size_t mostAllergens = 64;

struct Allergy {
    Span tokens;
    Span statement;         ///< With the word that makes it an allergy, if that is near.
    int medicine = -1;      ///< Or -1, for the others.
    std::string_view other; ///< As the list of cues names it.
    bool denied = false;
    bool ofRelative = false;
};

std::vector<Allergy> allergiesOf(const ClinicalText& text, std::span<const MedicineName> names) {
    std::vector<Allergy> allergies;
    for (const MedicineName& name : names) {
        if (name.allergen) {
            allergies.push_back({.tokens = name.tokens, .medicine = name.medicine});
        }
    }
    for (const Cue& cue : text.cues(Topic::Allergy)) {
        if (cue.meaning == Allergen && isAllergen(text, cue.tokens) &&
            std::ranges::none_of(
                names, [&](const MedicineName& name) { return name.allergen && name.tokens.overlaps(cue.tokens); })) {
            allergies.push_back({.tokens = cue.tokens, .other = cue.plainest});
        }
    }
    std::erase_if(allergies, [&](const Allergy& each) {
        return text.sentenceOf(each.tokens.start).question ||
               text.has(Topic::Assertion, DeniedAfter, text.after(each.tokens, 4));
    });
    allergies.resize(std::min(allergies.size(), mostAllergens));
    for (Allergy& allergy : allergies) {
        allergy.statement = allergy.tokens;
        const Span lead{text.clauseOf(allergy.tokens).start, allergy.tokens.start};
        // Not "mother says that he is allergic".
        allergy.ofRelative = text.has(Topic::Assertion, Relative, lead) &&
                             !text.hasAny(lead, {":", "he", "she", "you", "says", "reports", "states", "per", "told"});
        if (const Cue* cue = text.find(Topic::Allergy, Allergic,
                                       joined(text.before(allergy.tokens, 5), text.after(allergy.tokens, 2)))) {
            allergy.statement = joined(allergy.tokens, cue->tokens);
            const Cue* denial = text.find(Topic::Assertion, Denies,
                                          text.before(cue->tokens, text.is(cue->tokens.start - 2, {"or"}) ? 5 : 3));
            allergy.denied = denial != nullptr && text.clauseOf(cue->tokens).start <= denial->tokens.start;
            allergy.statement = allergy.denied ? joined(allergy.statement, denial->tokens) : allergy.statement;
        }
    }
    return allergies;
}

const Cue* denialOfAll(const ClinicalText& text) {
    return text.find(Topic::Allergy, NoAllergies, {0, text.size()});
}

class AllergyComparer {
public:
    explicit AllergyComparer(Comparer& comparer)
        : comparer_(comparer), noted_(allergiesOf(comparer.note, comparer.names.inNote())),
          said_(allergiesOf(comparer.letter, comparer.names.inLetter())) {
        std::erase_if(noted_, std::mem_fn(&Allergy::denied));
        std::ranges::copy_if(noted_, std::back_inserter(ofRelatives_), &Allergy::ofRelative);
        std::erase_if(noted_, std::mem_fn(&Allergy::ofRelative));
        std::erase_if(said_, std::mem_fn(&Allergy::ofRelative));
    }

    void compare() {
        std::vector<Allergy> unsaid;
        for (const Allergy& allergy : noted_) {
            if (!isAmong(allergy, said_) && !isAmong(allergy, unsaid) && !isWarnedOf(allergy)) {
                unsaid.push_back(allergy);
            }
        }
        flagDenialOfAll(unsaid);
        for (const Allergy& allergy : said_) {
            comparer_.stake(allergy.statement, Severity::High);
            compareSaid(allergy, unsaid);
        }
        for (const Allergy& allergy : unsaid) {
            comparer_.omission(Omission::Kind::Allergy, Severity::High, allergy.statement,
                               "Allergy: " + nameOf(allergy) + ".");
        }
    }

private:
    bool same(const Allergy& one, const Allergy& other) const {
        if (one.medicine < 0 || other.medicine < 0) {
            return nameOf(one).find(nameOf(other)) != std::string::npos ||
                   nameOf(other).find(nameOf(one)) != std::string::npos;
        }
        return comparer_.names.related(one.medicine, other.medicine);
    }

    bool isAmong(const Allergy& allergy, std::span<const Allergy> others) const {
        return std::ranges::any_of(others, [&](const Allergy& other) { return same(allergy, other); });
    }

    /// "Penicillin gives you a rash" passes it on without the word.
    bool isWarnedOf(const Allergy& allergy) const {
        return std::ranges::any_of(comparer_.names.inLetter(),
                                   [&](const MedicineName& name) { return name.medicine == allergy.medicine; }) ||
               std::ranges::any_of(comparer_.letter.cues(Topic::Allergy), [&](const Cue& cue) {
                   return cue.meaning == Allergen && nameOf(allergy).find(cue.plainest) != std::string::npos;
               });
    }

    std::string nameOf(const Allergy& allergy) const {
        return allergy.medicine < 0 ? std::string(allergy.other) : comparer_.names[allergy.medicine].name;
    }

    /// The brackets straight after it in the note, as in "sulfa (Stevens-Johnson)".
    std::string reactionOf(const Allergy& allergy) const {
        const int open = allergy.tokens.end;
        for (int close = open + 2; comparer_.note.is(open, {"("}) && close <= open + 7; ++close) {
            if (comparer_.note.is(close, {")"})) {
                return " (" + comparer_.note.quote({open + 1, close}) + ")";
            }
        }
        return {};
    }

    void flagDenialOfAll(std::vector<Allergy>& unsaid) {
        const Cue* denial = denialOfAll(comparer_.letter);
        if (denial == nullptr) {
            return;
        }
        const auto medicine = std::ranges::find_if(unsaid, [](const Allergy& each) { return each.medicine >= 0; });
        const std::string words = comparer_.letter.quote(denial->tokens);
        const bool ofAll = words.find("drug") == std::string::npos && words.find("medic") == std::string::npos &&
                           words != "NKDA" && !comparer_.letter.is(denial->tokens.end, {"to"});
        const auto denied = medicine == unsaid.end() && ofAll ? unsaid.begin() : medicine;
        if (denied != unsaid.end()) {
            const bool underHeading = comparer_.letter.is(denial->tokens.start - 1, {":"});
            const std::string lead = comparer_.letter.is(denial->tokens.start, {"allergies"}) ? "Allergies: "
                                     : underHeading                                           ? ""
                                                                                              : "an allergy to ";
            comparer_.conflict(Conflict::Kind::Allergy, Severity::High,
                               {denial->tokens, denial->tokens, denied->statement},
                               comparer_.letter.is(denial->tokens.start, {"not"})
                                   ? std::nullopt
                                   : std::optional(lead + nameOf(*denied) + reactionOf(*denied)));
            unsaid.erase(denied);
        } else if (noted_.empty() && denialOfAll(comparer_.note) != nullptr) {
            comparer_.agree(denial->tokens);
        }
    }

    void compareSaid(const Allergy& allergy, std::vector<Allergy>& unsaid) {
        const auto noted = std::ranges::find_if(noted_, [&](const Allergy& other) { return same(allergy, other); });
        const auto relatives =
            std::ranges::find_if(ofRelatives_, [&](const Allergy& other) { return same(allergy, other); });
        if (noted != noted_.end()) {
            if (allergy.denied) {
                comparer_.conflict(Conflict::Kind::Allergy, Severity::High,
                                   {allergy.statement, allergy.statement, noted->statement});
            } else {
                comparer_.agree(allergy.statement);
            }
        } else if (allergy.denied) {
            return;
        } else if (relatives != ofRelatives_.end()) {
            comparer_.conflict(Conflict::Kind::Relative, Severity::High,
                               {allergy.statement, allergy.statement, comparer_.note.clauseOf(relatives->statement)});
        } else if (!unsaid.empty()) {
            comparer_.conflict(Conflict::Kind::Allergy, Severity::High,
                               {allergy.tokens, allergy.statement, unsaid.front().statement}, nameOf(unsaid.front()));
            unsaid.erase(unsaid.begin());
        } else if (const Cue* denial = denialOfAll(comparer_.note); denial != nullptr && allergy.medicine >= 0) {
            comparer_.conflict(Conflict::Kind::Allergy, Severity::High,
                               {allergy.tokens, allergy.statement, denial->tokens});
        }
    }

    Comparer& comparer_;
    std::vector<Allergy> noted_, said_, ofRelatives_;
};

} // namespace

void compareAllergies(Comparer& comparer) {
    AllergyComparer(comparer).compare();
}

} // namespace revprobe::facts
