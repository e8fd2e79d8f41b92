#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace revprobe {

/// The first date near the start of a note or in a file's name, as it is written; empty if there is none. A date of
/// birth does not count.
std::string findDate(std::string_view text);

/// The places of some dates, the earliest first. Unset if one is no date, or if the order depends on whether "03/04" is
/// in March or in April.
std::optional<std::vector<std::size_t>> orderOfDates(std::span<const std::string> dates);

} // namespace revprobe
