#pragma once

#include "core/review/review.h"

namespace revprobe::ui {

/// The outcome says more than the status, where there is one.
inline Message titleOfState(ReviewStatus status, LetterOutcome outcome) {
    return Message(outcome == LetterOutcome::None ? namingOf(status).title : namingOf(outcome).title);
}

} // namespace revprobe::ui
