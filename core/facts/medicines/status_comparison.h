#pragma once

#include "core/facts/comparer.h"
#include "core/facts/medicines/course.h"

namespace revprobe::facts {

/// Finds medicines that the letter continues and the note stops, or the reverse. Its arguments must outlive it.
class StatusComparer {
public:
    StatusComparer(Comparer& comparer, const Courses& noted, const Courses& said);

    /// Whether it raised a conflict.
    bool compare(const Course& said, const Course& noted);

private:
    bool isWronglyGoing(const Course& said, const Course& noted) const;
    bool isWronglyOff(const Course& said, const Course& noted) const;
    /// Whether a "stop" that was given to no medicine follows its last mention.
    bool mayBeStopped(const Course& noted) const;

    Comparer& comparer_;
    std::set<int> placedCues_;     ///< Where the note's words end that gave a medicine its status.
    std::map<Span, int> verbUses_; ///< How many of the letter's medicines have their status from these words.
};

} // namespace revprobe::facts
