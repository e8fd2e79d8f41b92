#pragma once

#include "core/document/import_note.h"

#include <nlohmann/json.hpp>

namespace revprobe {

nlohmann::ordered_json toJson(const std::vector<ImportNote>& notes);
/// Unset if the value is something else.
std::optional<std::vector<ImportNote>> importNotesIn(const nlohmann::ordered_json& list);

} // namespace revprobe
