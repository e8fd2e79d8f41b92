#pragma once

#include "core/formats/documents/shown_text.h"
#include "core/formats/zip_archive.h"

namespace revprobe {

/// Reads a document that is inserted in another, from its bytes and its name.
using PartReader = std::function<ShownText(std::string bytes, const std::string& name)>;

/// With every tracked change accepted.
ShownText readWord(const ZipArchive& archive, const PartReader& readPart);

} // namespace revprobe
