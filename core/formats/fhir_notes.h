#pragma once

#include "core/formats/collector.h"
#include "core/formats/documents/shown_text.h"

#include <nlohmann/json.hpp>

/// The texts of FHIR's Composition and DocumentReference.
namespace revprobe::fhir {

using Json = nlohmann::ordered_json;
/// A bundle's resources by "Type/id" and by their full address.
using Resources = std::map<std::string, const Json*>;

/// Null if there is none.
const Json& memberOf(const Json& object, const char* key);
/// Empty if it is no string.
std::string textAt(const Json& object, const char* key);
/// "Patient/1" for every way to refer to that patient.
std::string plainReference(const Json& reference, const Resources& resources);

/// Only text that the file holds: an address is never followed. Throws an Error if there is none.
ShownText textOfNote(const Json& resource, const Resources& resources, const Job& job);
/// Of a Composition that has both sections.
std::optional<Document> pairOfSections(const Json& composition);

} // namespace revprobe::fhir
