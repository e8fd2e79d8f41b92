#pragma once

#include "core/facts/comparer.h"
#include "core/facts/medicines/course.h"

namespace revprobe::facts {

/// From the best to the worst.
enum class Agreement { Agrees, Unread, Differs };

/// Sets the doses, frequencies and routes of one statement of the letter against the note's. One that a later statement
/// of the letter has overtaken may have any of the note's values.
Agreement compareRegimen(Comparer& comparer, const Statement& said, const Course& noted, bool overtaken = false);

/// The statement with the regimen that holds at the end.
const Statement& currentStatement(const Course& course);
/// Its dose, route, frequency and duration. `plain` has "twice a day" for "BID".
std::string describeRegimen(const ClinicalText& text, const Statement& statement, bool plain);

} // namespace revprobe::facts
