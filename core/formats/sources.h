#pragma once

#include "core/base/job.h"
#include "core/document/document.h"

namespace revprobe {

/// One of the documents that a summary was written from.
struct SourceText {
    std::string title, date, text;
};

/// Its title is the file's name, and its date the first in that name or in its opening. Adds to the `notes`.
SourceText readSourceFile(const std::filesystem::path& file, std::vector<ImportNote>& notes, const Job& job = {});

/// With an empty line between them.
std::string joined(const std::vector<SourceText>& sources);

/// Joins them in the order of their dates, since the last word on a fact counts. One
/// without a date keeps its place, and an empty one is dropped. A single text without title or date stays a plain
/// source.
void setSources(Document& document, std::vector<SourceText> sources);

} // namespace revprobe
