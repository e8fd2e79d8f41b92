#pragma once

#include "core/facts/comparer.h"
#include "core/facts/medicines/course.h"

namespace revprobe::facts {

/// Where the note's list of medicines at discharge begins; 0 if it has none of some length.
int dischargeListOf(const ClinicalText& note);

/// Raises an omission if a letter must pass on what became of this medicine.
void flagLeftOut(Comparer& comparer, int medicine, const Course& noted, int dischargeList);

} // namespace revprobe::facts
