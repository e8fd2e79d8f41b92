#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace revprobe {

/// Throws an Error for a key that is there twice or for going past a limit, and the library's exceptions otherwise.
nlohmann::ordered_json parseStrictly(std::string_view text);

} // namespace revprobe
