#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace revprobe {

/// Takes the known keys out of a JSON object; what is left is metadata.
/// A lower-case `key` matches in any letter case and with stray spaces. Null counts as missing.
/// A value of the wrong type throws an Error that names the key and never the value.
class JsonFields {
public:
    explicit JsonFields(nlohmann::ordered_json object);

    /// Null if missing.
    nlohmann::ordered_json take(std::string_view key);

    std::optional<std::string> takeText(std::string_view key);
    /// Text or a whole number, as ids come; empty if missing.
    std::string takeName(std::string_view key);
    std::optional<std::int64_t> takeInteger(std::string_view key);
    std::optional<bool> takeBoolean(std::string_view key);

    /// The keys not taken, in their order, as a JSON object.
    std::string rest() const;

private:
    nlohmann::ordered_json object_;
};

} // namespace revprobe
