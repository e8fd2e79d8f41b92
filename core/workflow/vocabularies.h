#pragma once

#include "core/lexicon/lexicon.h"
#include "core/store/project.h"

namespace revprobe {

/// The built-in lexicon with the project's vocabularies.
Lexicon lexiconOf(const Project& project);

/// Both score the project again, if it has a detector that fits. All or nothing.
StoredVocabulary addVocabulary(const Project& project, const std::filesystem::path& file, const Job& job = {});
void removeVocabulary(const Project& project, const std::string& name, const Job& job = {});

} // namespace revprobe
