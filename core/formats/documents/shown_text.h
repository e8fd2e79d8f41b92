#pragma once

#include "core/document/import_note.h"

namespace revprobe {

/// A document's text as its author saw it.
struct ShownText {
    std::string text;
    std::vector<ImportNote> notes;
};

} // namespace revprobe
