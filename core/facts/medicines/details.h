#pragma once

#include "core/facts/medicines/regimen_comparison.h"

namespace revprobe::facts {

/// Compares what single values cannot show: which dose is for when, the order of steps, "as needed", the form of
/// release, and whether a stop is for good. Anything in the letter that is left unexplained makes it Unread.
Agreement compareDetails(Comparer& comparer, const Course& said, const Course& noted);

} // namespace revprobe::facts
