#include "core/facts/medicines/details.h"
#include "core/facts/medicines/left_out.h"
#include "core/facts/medicines/regimen_comparison.h"
#include "core/facts/medicines/status_comparison.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using Match = MedicineRow::Match;

Message describeState(const Course& course) {
    switch (course.state) {
    case State::Home:
        return Message("from home");
    case State::Going:
        if (course.changed >= 0) {
            return Message("changed");
        }
        if (course.started >= 0 && !course.fromHome) {
            return Message("started");
        }
        return course.last().status == Meaning::Resumed ? Message("resumed") : Message("to take");
    case State::Held:
        return Message("held");
    case State::Stopped:
        return Message("stopped");
    case State::InHospitalOnly:
        return Message("in hospital only");
    case State::NotTaken:
        return Message("not to take");
    default:
        return {};
    }
}

/// "Keep taking it", with no dose, where the note has a new one.
bool hidesChange(const Course& said, const Course& noted) {
    return noted.goesOn() && (noted.fromHome || noted.started < 0) && noted.changed >= 0 &&
           !currentStatement(noted).doses.empty() && (said.goesOn() || said.state == State::Named) &&
           said.changed < 0 &&
           std::ranges::all_of(
               said.statements, [](const Statement& each) { return each.doses.empty() && each.frequencies.empty(); });
}

MedicineRow::Side sideOf(const ClinicalText& text, const Course& course) {
    const Statement& shown = course.goesOn() ? currentStatement(course) : course.last();
    return {text.place(shown.words()), describeState(course), describeRegimen(text, shown, false)};
}

class MedicineComparer {
public:
    explicit MedicineComparer(Comparer& comparer)
        : comparer_(comparer), names_(comparer.names),
          noted_(coursesOf(readStatements(comparer.note, names_.inNote(), names_), names_, false)),
          said_(coursesOf(readStatements(comparer.letter, names_.inLetter(), names_), names_, true)),
          statuses_(comparer, noted_, said_), dischargeList_(dischargeListOf(comparer.note)) {}

    void compare() {
        for (const Cue& cue : comparer_.note.cues(Topic::Medicine)) {
            if (cue.meaning == Meaning::AmbiguousName && comparer_.note.conceptAt(cue.tokens.start) == nullptr) {
                doubtfullyNoted_.insert(cue.medicine);
            }
        }
        for (const auto& [medicine, said] : said_) {
            for (const Statement& statement : said.statements) {
                comparer_.stake(statement.words(), severityOf(medicine));
            }
            if (names_[medicine].isClass()) {
                compareClass(medicine, said);
            } else {
                compareSaid(medicine, said);
            }
        }
        for (const auto& [medicine, noted] : noted_) {
            if ((!names_[medicine].isClass() || !currentStatement(noted).doses.empty()) &&
                !paired_.contains(medicine)) {
                compareUnsaid(medicine, noted);
            }
        }
        std::ranges::sort(comparer_.found.medicines, {},
                          [](const MedicineRow& row) { return std::tie(row.match, row.name); });
    }

private:
    Severity severityOf(int medicine) const { return names_[medicine].highAlert ? Severity::High : Severity::Medium; }

    /// The same medicine if the text has it, else one with an ingredient in common, else a class; -1 if none.
    int counterpart(int medicine, const Courses& courses) const {
        if (courses.contains(medicine)) {
            return medicine;
        }
        int found = -1;
        for (const auto& [other, course] : courses) {
            if (names_[other].listed && names_.related(medicine, other) && (found < 0 || names_[found].isClass())) {
                found = other;
            }
        }
        return found;
    }

    /// "Keep taking your water pill" and "insulin 10 units" are set against the one medicine that they can mean.
    void compareClass(int group, const Course& said) {
        const int member = onlyMember(noted_, group, names_);
        const int meant = member < 0 && noted_.contains(group) ? group : member;
        const Statement& statement = said.last();
        const bool dosed = !currentStatement(said).doses.empty();
        const bool ordered = statement.status == Meaning::Continued || statement.status == Meaning::Resumed ||
                             statement.status == Meaning::Held;
        if (meant < 0 || hasNamedMember(group) || !(dosed || (ordered && noted_.at(meant).fromHome))) {
            return;
        }
        const Agreement agreement = compareCourses(said, noted_.at(meant));
        comparer_.found.medicines.push_back({names_[meant].name,
                                             agreement == Agreement::Differs ? Match::Differs : Match::Unread,
                                             sideOf(comparer_.note, noted_.at(meant)), sideOf(comparer_.letter, said)});
        paired_.insert(meant);
    }

    void compareSaid(int medicine, const Course& said) {
        MedicineRow row{.name = names_[medicine].name, .letter = sideOf(comparer_.letter, said)};
        int other = counterpart(medicine, noted_);
        // A class bears out a warning against one of its members, but not an order for one.
        if (other >= 0 && names_[other].isClass() && said.goesOn() &&
            currentStatement(noted_.at(other)).doses.empty()) {
            other = -1;
        }
        if (other == medicine && standsForAnother(medicine)) {
            other = -1;
        }
        if (other == medicine) {
            const Agreement agreement = compareCourses(said, noted_.at(other));
            row.match = std::array{Match::Agrees, Match::Unread, Match::Differs}[static_cast<std::size_t>(agreement)];
            if (const MedicineName* allergen = allergenFor(medicine, false);
                allergen != nullptr && said.goesOn() && isPlainAllergy(*allergen)) {
                flagAllergen(said, *allergen);
                row.match = Match::Differs;
            } else if (agreement != Agreement::Differs && hidesChange(said, noted_.at(other))) {
                row.match = Match::Differs;
                flagLeftOut(comparer_, medicine, noted_.at(other), dischargeList_);
            }
        } else if (other < 0) {
            row.match = flagInvented(medicine, said) ? Match::OnlyInLetter : Match::Unread;
        }
        if (other >= 0) {
            row.note = sideOf(comparer_.note, noted_.at(other));
            paired_.insert(other);
        }
        comparer_.found.medicines.push_back(std::move(row));
    }

    Agreement compareCourses(const Course& said, const Course& noted) {
        const Statement* current = &currentStatement(said);
        const bool differs = statuses_.compare(said, noted);
        const bool sameState = (said.goesOn() && noted.goesOn()) || (said.isOff() && noted.isOff()) ||
                               (said.state == noted.state && said.state > State::Named);
        Agreement agreement = sameState ? Agreement::Agrees : Agreement::Unread;
        for (const Statement& statement : said.statements) {
            // A letter may list the medicines on admission, and then those at discharge.
            const bool overtaken = &statement < current && !current->doses.empty() &&
                                   (statement.status == Meaning::HomeList || statement.status == Meaning::Nothing ||
                                    said.changed > &statement - said.statements.data());
            agreement = std::max(agreement, compareRegimen(comparer_, statement, noted, overtaken));
            if (sameState) {
                comparer_.agree(statement.name);
            }
        }
        return differs ? Agreement::Differs : std::max(agreement, compareDetails(comparer_, said, noted));
    }

    /// A medicine of the note that the letter lacks, and that this one may stand for; -1 if there is none.
    int mistakenFor(int medicine) const {
        const Statement& said = currentStatement(said_.at(medicine));
        int best = -1;
        int bestSigns = 0;
        for (const auto& [other, noted] : noted_) {
            if (names_[other].isClass() || !names_[other].listed || said_.contains(other) || paired_.contains(other)) {
                continue;
            }
            const std::vector<Quantity>& doses = currentStatement(noted).doses;
            const bool sameDose =
                !said.doses.empty() && std::ranges::count(doses, said.doses.back().number, &Quantity::number) > 0;
            const int signs = (names_.confusable(medicine, other) ? 2 : 0) + (sameDose ? 2 : 0) +
                              (noted.goesOn() == said_.at(medicine).goesOn() ? 1 : 0);
            if (signs > std::max(bestSigns, 2)) {
                best = other;
                bestSigns = signs;
            }
        }
        return best;
    }

    /// An order for what was only given in hospital, with the dose of a like medicine that the letter lacks.
    bool standsForAnother(int medicine) const {
        const Course& noted = noted_.at(medicine);
        const std::vector<Quantity>& doses = currentStatement(said_.at(medicine)).doses;
        const int meant = noted.state == State::InHospitalOnly && said_.at(medicine).goesOn() && !doses.empty() &&
                                  currentStatement(noted).doses.empty()
                              ? mistakenFor(medicine)
                              : -1;
        return meant >= 0 && names_.confusable(medicine, meant) &&
               std::ranges::count(currentStatement(noted_.at(meant)).doses, doses.back().number, &Quantity::number) > 0;
    }

    /// False if it may be no medicine at all.
    bool flagInvented(int medicine, const Course& said) {
        // The note may have it in a place where the name was taken for something else.
        if (!names_[medicine].listed ||
            (doubtfullyNoted_.contains(medicine) && allergenFor(medicine, true) == nullptr)) {
            return false;
        }
        const Statement& statement = said.last();
        const Cue* name = comparer_.letter.cueAt(Topic::Medicine, statement.name.start);
        if (name != nullptr && name->meaning == Meaning::AmbiguousName && statement.doses.empty()) {
            return false;
        }
        if (const MedicineName* allergen = allergenFor(medicine, true)) {
            flagAllergen(said, *allergen);
            return true;
        }
        const int meant = mistakenFor(medicine);
        const Severity severity = std::max(severityOf(medicine), meant < 0 ? Severity::Medium : Severity::High);
        if (meant >= 0) {
            const Statement& noted = currentStatement(noted_.at(meant));
            comparer_.conflict(Conflict::Kind::Medicine, severity, {statement.name, statement.tokens, noted.words()},
                               names_[meant].name);
            mistaken_.insert(meant);
            // Or putting the name right would leave the other medicine's dose.
            compareRegimen(comparer_, statement, noted_.at(meant));
        } else if (!said.isOff() && said.state != State::NotTaken) {
            comparer_.conflict(Conflict::Kind::Medicine, severity, {statement.name, statement.tokens}, {},
                               translatable("Letter: “%1”. The note does not name this medicine."));
        }
        return true;
    }

    /// Where the note has an allergy to it or to its class; null if nowhere. With `orItsKin`, an allergy to one
    /// penicillin is one to all, which is no objection where the note itself orders the other.
    const MedicineName* allergenFor(int medicine, bool orItsKin) const {
        const auto found = std::ranges::find_if(names_.inNote(), [&](const MedicineName& name) {
            const std::vector<int>& classes = names_[name.medicine].classes;
            return name.allergen && (names_.related(name.medicine, medicine) ||
                                     (orItsKin && classes.size() > 1 && said_.at(medicine).goesOn() &&
                                      names_.related(classes.back(), medicine)));
        });
        return found == names_.inNote().end() ? nullptr : &*found;
    }

    /// Not "allergic to penicillin, so given ciprofloxacin", where the second name only stands near an allergy.
    bool isPlainAllergy(const MedicineName& allergen) const {
        const ClinicalText& note = comparer_.note;
        return note.has(Topic::Allergy, Meaning::Allergic,
                        joined(note.before(allergen.tokens, 3), note.after(allergen.tokens, 1))) &&
               !note.has(Topic::Assertion, Meaning::Denies, note.before(allergen.tokens, 5));
    }

    /// If the letter has the patient take it.
    void flagAllergen(const Course& said, const MedicineName& allergen) {
        if (said.goesOn()) {
            comparer_.conflict(
                Conflict::Kind::Allergy, Severity::High,
                {said.last().name, said.last().words(), comparer_.note.sentenceOf(allergen.tokens.start).tokens});
        }
    }

    void compareUnsaid(int medicine, const Course& noted) {
        MedicineRow row{names_[medicine].name, names_[medicine].listed ? Match::OnlyInNote : Match::Unread,
                        sideOf(comparer_.note, noted)};
        const int other = counterpart(medicine, said_);
        // "Your water pill" passes on what the note says only if the letter says the same of it.
        const auto isCovered = [&] {
            const Course& said = said_.at(other);
            if (!names_[other].isClass()) {
                // Paracetamol in place of co-codamol does not say that co-codamol is stopped.
                return !(noted.isOff() && said.goesOn() && noted_.contains(other));
            }
            return noted.isOff() ? said.isOff() || said.state == State::NotTaken
                                 : said.goesOn() && !hasNamedMember(other);
        };
        const bool covered = other >= 0 && isCovered();
        if (covered) {
            row.match = Match::Unread;
            row.letter = sideOf(comparer_.letter, said_.at(other));
        } else if (!mistaken_.contains(medicine)) {
            flagLeftOut(comparer_, medicine, noted, dischargeList_);
        }
        comparer_.found.medicines.push_back(std::move(row));
    }

    bool hasNamedMember(int group) const {
        return std::ranges::any_of(
            said_, [&](const auto& entry) { return entry.first != group && names_.related(entry.first, group); });
    }

    Comparer& comparer_;
    const MedicineNames& names_;
    Courses noted_, said_;
    StatusComparer statuses_;
    int dischargeList_;
    std::set<int> paired_, mistaken_, doubtfullyNoted_;
};

} // namespace

void compareMedicines(Comparer& comparer) {
    MedicineComparer(comparer).compare();
}

} // namespace revprobe::facts
