#pragma once

#include "core/formats/documents/shown_text.h"
#include "core/formats/xml.h"

/// HL7's Clinical Document Architecture, of which C-CDA is a kind.
namespace revprobe {

bool isCda(const pugi::xml_document& document);
/// The title and the narrative of every section. Coded entries repeat the narrative, and are not read.
ShownText textOfCda(pugi::xml_node documentOrSection);
/// The first section whose LOINC code or title `matches`; empty if there is none.
pugi::xml_node findCdaSection(pugi::xml_node document, const std::function<bool(std::string_view)>& matches);

} // namespace revprobe
