#pragma once

#include "core/audit/audit.h"
#include "core/store/project.h"

namespace revprobe {

/// With their months.
std::vector<AuditLetter> auditLetters(const Project& project);

/// From the letters that no earlier draw covers. Returns those to review. Throws an Error if there are none to draw.
std::vector<Key> drawSample(const Project& project, const SampleDesign& design);
/// The reviews of its letters stay, and a later draw takes them as known.
void discardLastSample(const Project& project);

} // namespace revprobe
