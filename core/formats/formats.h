#pragma once

#include "core/formats/collector.h"

#include <string_view>

namespace revprobe {

/// A layout of files that hold pairs. To add one, define it in a file of its own and list it in reader.cpp.
struct Format {
    /// Judges by the look of the text, which may not be valid UTF-8 yet.
    bool (*recognises)(std::string_view text);
    void (*read)(std::string_view text, Collector& collector);
};

/// JSON in any of its layouts; BioC, MedTator and C-CDA; HL7 messages; and CSV with any separator, or a whole note.
extern const Format nativeFormat, xmlFormat, hl7Format, tableFormat;

class ZipArchive;

Corpus readWorkbook(const ZipArchive& archive, const std::filesystem::path& file, const ReadOptions& options,
                    const Job& job);
/// Documents that pair up by name or share a patient's folder, with brat's labels, and files that hold both texts.
Corpus readFolder(const std::filesystem::path& folder, const ReadOptions& options, const Job& job);

} // namespace revprobe
