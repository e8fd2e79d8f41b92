#pragma once

#include "core/formats/reader.h"

namespace revprobe {

/// The hospital course and the discharge instructions of a whole note.
struct NoteSections {
    Span source, summary;
    /// Names what else the note has, if anything.
    std::vector<ImportNote> notes;
};

/// Throws an Error that names the section which the note lacks.
NoteSections findSections(std::string_view note, const ReadOptions& options);
bool hasBothSections(std::string_view note, const ReadOptions& options);
bool hasEitherSection(std::string_view note, const ReadOptions& options);

} // namespace revprobe
