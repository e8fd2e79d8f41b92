#pragma once

#include "core/formats/reader.h"

#include <array>
#include <span>

namespace revprobe {

inline constexpr std::array roleNames{"source", "summary", "id", "group", "split", "labels"};

/// In lower case, with one space for anything between words: "Brief_Hospital  Course:" as "brief hospital course".
std::string plainHeader(std::string_view header);

/// The headers that map themselves, in that form. Among those of the id and of the group, an earlier one wins.
std::span<const std::string_view> usualHeaders(Role role);

/// Which of the headers has the role; unset if none has. Throws an Error if two could be the source or the summary.
std::optional<std::size_t> findRole(Role role, std::span<const std::string> headers, const ReadOptions& options);

std::string_view stripped(std::string_view text);
bool isAmong(std::string_view name, std::initializer_list<std::string_view> names);

} // namespace revprobe
