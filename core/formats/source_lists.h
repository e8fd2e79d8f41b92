#pragma once

#include "core/formats/sources.h"

#include <nlohmann/json.hpp>

namespace revprobe {

/// Of a list of texts, or of objects with "text" and perhaps "title" and "date". Unset for any other value.
std::optional<std::vector<SourceText>> sourcesInList(const nlohmann::ordered_json& list);
/// The same of a cell that holds the list as JSON, or as Python prints a list of texts.
std::optional<std::vector<SourceText>> sourcesInCell(std::string_view cell);

} // namespace revprobe
