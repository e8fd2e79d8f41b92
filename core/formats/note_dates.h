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

/// Each as "2026-03". Empty for what is no date with a year, and for "03/04/2026" unless other dates of the list show
/// whether the day comes first.
std::vector<std::string> monthsOfDates(std::span<const std::string> dates);

} // namespace revprobe
