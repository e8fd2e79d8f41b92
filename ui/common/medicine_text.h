#pragma once

#include "core/facts/comparison.h"
#include "ui/common/text.h"

#include <QStringList>

namespace revprobe::ui {

/// What one text says of a medicine, as plain text.
inline QString describeSide(const MedicineRow::Side& side) {
    if (side.span.empty()) {
        return "–";
    }
    QStringList parts{side.state.empty() ? QString() : translated(side.state), toQString(side.regimen).simplified()};
    parts.removeAll(QString());
    return parts.isEmpty() ? translated(Message("only named")) : parts.join(": ");
}

inline QString matchText(MedicineRow::Match match) {
    return QString::fromUtf8(std::array{"≠ ", "+ ", "? ", "− ", "= "}[static_cast<std::size_t>(match)]) +
           translated(titleOf(match));
}

} // namespace revprobe::ui
