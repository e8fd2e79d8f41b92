#pragma once

#include "core/formats/reader.h"

namespace revprobe {

/// A known heading of a discharge note. Its places are bytes.
struct NoteHeading {
    enum class Kind { Course, Instructions, AdmissionMedicines, Other, FollowUp, FormalFollowUp, Signature, Unknown };

    Kind kind = Kind::Unknown;
    /// Its usual name. Of two headings of a kind, the one with the lower rank is the section's.
    std::string_view name;
    int rank = 0;
    std::size_t start = 0, end = 0;
    bool ownLine = false;
    bool capitals = false;
    bool redacted = false;
};

/// In their order, with any other short line that ends in a colon as Unknown.
std::vector<NoteHeading> findHeadings(std::string_view note, const ReadOptions& options);
/// Of a section's title or its LOINC code.
NoteHeading::Kind kindOfSection(std::string_view titleOrCode);
/// The lines that a user might choose as headings.
std::vector<std::string> shortLinesOf(std::string_view note);

} // namespace revprobe
