#pragma once

#include "core/formats/collector.h"

namespace revprobe {

/// A whole BioC, MedTator or C-CDA file. `name` is the id of a pair that has none.
std::vector<Document> readXmlFile(std::string_view text, const std::string& name, Collector& collector);

} // namespace revprobe
