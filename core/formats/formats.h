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

/// JSON in any of its layouts, BioC and MedTator, and CSV with any separator.
extern const Format nativeFormat, xmlFormat, tableFormat;

class ZipArchive;

Corpus readWorkbook(const ZipArchive& archive, const ReadOptions& options, const Job& job);
/// Paired .txt or .docx files with brat's labels, and XML files.
Corpus readFolder(const std::filesystem::path& folder, const ReadOptions& options, const Job& job);

} // namespace revprobe
