#pragma once

#include "core/document/document.h"
#include "core/store/database.h"

namespace revprobe {

/// The parts of a pair's source and its import notes, as a version stores them.
std::string provenanceOf(const Document& document);
void readProvenance(const Database& database, std::string_view stored, Document& document);

} // namespace revprobe
