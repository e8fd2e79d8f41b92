#pragma once

#include "core/facts/medicines/statements.h"

namespace revprobe::facts {

/// Where a medicine stands at the end of a text.
enum class State { Unclear, Named, Home, Going, Held, Stopped, InHospitalOnly, NotTaken };

/// All that one text says of one medicine.
struct Course {
    std::vector<Statement> statements;
    State state = State::Named;
    int deciding = 0;
    int started = -1; ///< The statement that started it; -1 if none did.
    int changed = -1; ///< The last one that changed its dose.
    bool fromHome = false;

    /// The statement that gave the state.
    const Statement& last() const { return statements[deciding]; }
    bool isOff() const { return state == State::Held || state == State::Stopped; }
    bool goesOn() const { return state == State::Going || state == State::Home; }
};

/// A long stay names a medicine every day, and only the last days bear on the letter.
inline constexpr int mostStatements = 24;

/// By medicine.
using Courses = std::map<int, Course>;

/// "The statin is on hold" is about the one statin that the text has named. -1 if it has named none, or several.
int onlyMember(const Courses& courses, int group, const MedicineNames& names);

/// In a letter, a medicine that is given with its dose is one to take; in a note it need not be.
Courses coursesOf(std::vector<Statement> statements, const MedicineNames& names, bool inLetter);

} // namespace revprobe::facts
