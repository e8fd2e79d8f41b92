#pragma once

#include <map>
#include <string>

namespace revprobe {

/// What a pair says of itself in a few words, such as its ward and its date. The names are in lower case.
using PairKeys = std::map<std::string, std::string>;

inline constexpr const char* dateKey = "date";

/// The numbers, truth values and short texts of a document's metadata.
PairKeys keysIn(std::string_view metadata);
/// The metadata with these keys set. An empty value takes a key out.
std::string withKeys(std::string_view metadata, const PairKeys& keys);
/// The metadata with those of the keys that it lacks.
std::string withDefaultKeys(std::string_view metadata, PairKeys keys);
/// Whether one document's metadata has all that another's has.
bool includesMetadata(std::string_view whole, std::string_view part);

} // namespace revprobe
