#pragma once

#include "core/document/check_status.h"
#include "core/document/document.h"

/// The keys that an export adds to a pair's own, to say how far it was checked and reviewed.
namespace revprobe {

/// Adds `alerts`, `not_checked` and `read_in_windows` to its metadata, each only if it applies.
Document withCheckKeys(Document document, const CheckStatus& status);
/// Adds `review_status` and `errors_left`.
Document withReviewKeys(Document document, std::string_view status, int errorsLeft, std::string_view outcome);

/// For a pair that is imported again: they described the project that it came from.
std::string withoutExportKeys(std::string metadata);

} // namespace revprobe
