#pragma once

#include "core/document/document.h"
#include "core/formats/xml.h"

namespace revprobe {

/// Each element that is one record of a BioC or MedTator file. Throws an Error for other XML.
std::vector<pugi::xml_node> xmlRecords(const pugi::xml_document& document);
/// `name` is the id of a MedTator file's pair.
std::vector<Document> readXmlRecord(pugi::xml_node record, const std::string& name);

} // namespace revprobe
