#pragma once

#include "core/lexicon/term_keys.h"

namespace revprobe {

/// A vocabulary's name for something, as running text has it: "Leukemia, Acute (disorder)" gives "Acute Leukemia".
std::string asRunningText(std::string_view name);

/// Unset for a term that would match everywhere, such as "was" or "2", or nowhere.
/// Vocabularies capitalise freely, so only a word such as "mRNA", "COPD" or "Na" keeps its case.
std::optional<TermKeys> importedKeys(std::string_view term);

/// Headings are often plurals: "seizures" gives "seizure".
std::optional<TermKeys> singularKeys(const TermKeys& keys);

} // namespace revprobe
