#pragma once

#include "core/lexicon/lexicon.h"

#include <optional>

// How other terminologies' classes map to ours. None stands for a medical term of no known type.

namespace revprobe {

/// Only the ASCII letters, in lower case, and the digits: "Cell type" and "CELL_TYPE" give "celltype".
std::string plainName(std::string_view name);

/// One of the lexicon's headings, an entity code, a label of scispaCy or a TUI. Unset if it is none of these.
std::optional<EntityType> typeOfLabel(std::string_view label);
/// A UMLS semantic type such as "T047". Unset if it is not medical.
std::optional<EntityType> typeOfTui(std::string_view tui);
/// A place in MeSH such as "C08.381". Unset if it is not medical.
std::optional<EntityType> typeOfTreeNumber(std::string_view treeNumber);
/// By the prefix of an ontology's id, such as "DOID:552".
EntityType typeOfOntologyId(std::string_view id);

/// The type of a concept that has both.
EntityType moreTelling(EntityType one, EntityType other);

} // namespace revprobe
