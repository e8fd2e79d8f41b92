#pragma once

#include "core/corpus/document.h"
#include "core/text/job.h"

#include <filesystem>
#include <vector>

namespace revprobe {

struct Record {
    Document document;
    int line = 0; ///< Where the record starts in its file, from 1.
};

/// The pairs of a file, in its order; the content decides the format. An exact repeat of a record is given once.
/// One bad record refuses the whole file: the Error names lines and causes, and never quotes the file.
std::vector<Record> readCorpus(const std::filesystem::path& file, const Job& job = {});
/// The same for UTF-8 that is in memory. `file` names it in an Error.
std::vector<Record> readCorpusText(std::string_view text, const std::filesystem::path& file, const Job& job = {});

} // namespace revprobe
