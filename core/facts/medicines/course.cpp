#include "core/facts/medicines/course.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using enum Meaning;

bool hasRegimen(const Statement& statement) {
    return !statement.doses.empty() && !statement.frequencies.empty();
}

bool isIntravenous(const Statement& statement) {
    return !statement.routes.empty() && statement.routes.back().unit == Intravenous;
}

/// Unset if the statement leaves the medicine as it was.
std::optional<State> stateAfter(const Course& course, const Statement& statement, bool inLetter) {
    const bool untold = course.state == State::Named;
    switch (statement.status) {
    case Started:
    case Continued:
    case Changed:
        return !inLetter && isIntravenous(statement) && statement.durations.empty() ? State::InHospitalOnly
                                                                                    : State::Going;
    case Resumed:
    case DischargeList:
        return State::Going;
    case Held:
        return State::Held;
    case Stopped:
        return State::Stopped;
    case Finished:
        return course.isOff() || course.fromHome ? std::nullopt : std::optional(State::InHospitalOnly);
    case Avoided:
    case NotStarted:
        return course.state == State::Home ? std::optional(State::Stopped)
               : untold                    ? std::optional(State::NotTaken)
                                           : std::nullopt;
    case Given:
        // "Treated with levofloxacin 750 mg daily" may well go on.
        if (hasRegimen(statement) && !isIntravenous(statement) && (untold || course.state == State::InHospitalOnly)) {
            return State::Unclear;
        }
        [[fallthrough]];
    case HospitalList:
        return untold ? std::optional(State::InHospitalOnly) : std::nullopt;
    case TakenBefore:
        return untold ? std::optional(inLetter ? State::Named : State::Home) : std::nullopt;
    default:
        break;
    }
    if (inLetter) {
        const bool listed = statement.status == HomeList || statement.status == PlanList;
        return statement.status == Taken || ((listed || hasRegimen(statement)) && !course.isOff())
                   ? std::optional(State::Going)
                   : std::nullopt;
    }
    if (statement.status == HomeList || (statement.status == Taken && statement.habitual && untold)) {
        return untold ? std::optional(State::Home) : std::nullopt;
    }
    if (!hasRegimen(statement) || isIntravenous(statement)) {
        return untold && isIntravenous(statement) ? std::optional(State::InHospitalOnly) : std::nullopt;
    }
    return course.isOff() ? State::Unclear : State::Going;
}

/// Whether an order has another dose than the one from home, though no word says that it was changed.
bool changesDose(const Statement& before, const Statement& order) {
    const bool orders =
        order.status == DischargeList || order.status == PlanList || order.status == Resumed || order.status == Nothing;
    return orders && hasRegimen(order) && !isIntravenous(order) && before.doses.size() == 1 &&
           order.doses.size() == 1 && (before.status == HomeList || before.status == TakenBefore || before.habitual) &&
           before.doses[0].unit != Pieces && order.doses[0].unit != Pieces &&
           before.doses[0].number != order.doses[0].number && before.doses[0].least != order.doses[0].least;
}

/// `listsHome` is whether the text marks the medicines from home, so that any other is new.
void follow(Course& course, bool inLetter, bool listsHome) {
    for (int at = 0; at < course.statements.size(); ++at) {
        Statement& statement = course.statements[at];
        if (statement.conditional) {
            continue;
        }
        statement.changed = statement.changed || (course.fromHome && changesDose(course.last(), statement));
        const bool first = course.state == State::Named || course.state == State::InHospitalOnly;
        const Meaning status = statement.status;
        course.fromHome = course.fromHome || status == HomeList ||
                          (course.state == State::Named && !statement.started &&
                           (status == TakenBefore || statement.habitual || status == Continued || status == Resumed ||
                            status == Held));
        const bool ordered =
            (hasRegimen(statement) && (status == PlanList || status == Taken ||
                                       (listsHome && (status == DischargeList || status == Nothing)))) ||
            (!statement.doses.empty() && !statement.durations.empty() &&
             (status == Nothing || status == DischargeList));
        if (statement.started || (first && ordered)) {
            course.started = at;
        }
        course.changed = statement.changed ? at : course.changed;
        if (const auto state = stateAfter(course, statement, inLetter)) {
            course.state = *state;
            course.deciding = at;
        }
    }
}

} // namespace

int onlyMember(const Courses& courses, int group, const MedicineNames& names) {
    int member = -1;
    for (const auto& [medicine, course] : courses) {
        if (!names[medicine].isClass() && names.related(medicine, group)) {
            if (member >= 0) {
                return -1;
            }
            member = medicine;
        }
    }
    return member;
}

Courses coursesOf(std::vector<Statement> statements, const MedicineNames& names, bool inLetter) {
    const bool listsHome = std::ranges::any_of(
        statements, [](const Statement& each) { return each.status == HomeList || each.status == Continued; });
    Courses courses;
    for (Statement& statement : statements) {
        const Meaning status = statement.status;
        int medicine = statement.medicine;
        if (names[medicine].isClass() && (status == Held || status == Resumed || status == Changed ||
                                          (status == Stopped && !inLetter) || !statement.doses.empty())) {
            const int member = onlyMember(courses, medicine, names);
            medicine = member >= 0 ? member : medicine;
        }
        courses[medicine].statements.push_back(std::move(statement));
    }
    for (auto& [medicine, course] : courses) {
        follow(course, inLetter, listsHome);
    }
    return courses;
}

} // namespace revprobe::facts
