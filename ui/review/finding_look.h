#pragma once

#include "core/review/review.h"

#include <QPalette>

namespace revprobe::ui {

/// How a finding is drawn, in the text and on its card. Each verdict has a line of its own as well as a colour.
struct FindingLook {
    QColor fill, ink;
    Qt::PenStyle line;

    static FindingLook of(const Finding& finding, const QPalette& palette);
    /// Of words that the reviewer has changed.
    static FindingLook ofChange(const QPalette& palette);
};

/// What a finding's correction does, in a few words. Empty if it has none.
QString describeCorrection(const Finding& finding);
QString verdictText(Verdict verdict);

} // namespace revprobe::ui
