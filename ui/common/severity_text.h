#pragma once

#include "core/document/severity.h"
#include "ui/common/text.h"

namespace revprobe::ui {

/// A shape for each, so that no colour is needed to tell them apart.
inline QString symbolOf(Severity severity) {
    return QString::fromUtf8(std::array{"○", "◆", "▲"}[static_cast<std::size_t>(severity)]);
}

inline QString severityText(Severity severity) {
    return symbolOf(severity) + " " + translated(titleOf(severity));
}

} // namespace revprobe::ui
