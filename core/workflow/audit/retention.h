#pragma once

#include "core/workflow/documents/deletion.h"

namespace revprobe {

/// Deletes the pairs that the project has kept for longer than its retention allows, and keeps their counts for the
/// audit. A read-only project gets a warning instead.
Deletion deleteExpired(const Project& project, const Job& job = {});

} // namespace revprobe
