#pragma once

#include "core/lexicon/vocabulary/builder.h"
#include "core/lexicon/vocabulary/line_reader.h"

namespace revprobe {

/// The file of this name, in any letter case, in a folder.
std::optional<std::filesystem::path> fileIn(const std::filesystem::path& folder, std::string_view name);

// Each reads its lines to the end, and the files that belong beside them.
void readUmls(LineReader& lines, VocabularyBuilder& builder, const Job& job);
void readRxNorm(LineReader& lines, VocabularyBuilder& builder, const Job& job);
void readMeddra(LineReader& lines, VocabularyBuilder& builder, const Job& job);
void readObo(LineReader& lines, VocabularyBuilder& builder, const Job& job);
void readSpacy(LineReader& lines, VocabularyBuilder& builder, const Job& job);
void readTable(LineReader& lines, VocabularyBuilder& builder, const Job& job);

} // namespace revprobe
