#include "core/formats/json_fields.h"

#include "core/base/message.h"

#include <cmath>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

std::string plainKey(std::string_view key) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string plain;
    for (std::size_t at = 0; at < key.size(); ++at) {
        if (key.substr(at).starts_with(noBreakSpace)) {
            ++at;
        } else if (key[at] != ' ' && key[at] != '\t') {
            plain += key[at] >= 'A' && key[at] <= 'Z' ? static_cast<char>(key[at] - 'A' + 'a') : key[at];
        }
    }
    return plain;
}

/// Data frames write 15.0 for 15 once a column has a gap.
std::optional<std::int64_t> wholeNumber(const Json& value) {
    constexpr double largestExact = 0x1p53;
    if (!value.is_number()) {
        return std::nullopt;
    }
    const auto number = value.get<double>();
    if (std::abs(number) >= largestExact || number != std::trunc(number)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(number);
}

} // namespace

JsonFields::JsonFields(Json object) : object_(std::move(object)) {
    if (!object_.is_object()) {
        throw Error("expected a JSON object");
    }
}

Json JsonFields::take(std::string_view key) {
    std::optional<std::string> spelling;
    for (const auto& member : object_.items()) {
        if (plainKey(member.key()) == key) {
            if (spelling) {
                throw Error(R"(the key "%1" is there twice, in different spellings)", key);
            }
            spelling = member.key();
        }
    }
    if (!spelling) {
        return nullptr;
    }
    Json value = std::move(object_[*spelling]);
    object_.erase(*spelling);
    return value;
}

std::optional<std::string> JsonFields::takeText(std::string_view key) {
    Json value = take(key);
    if (value.is_null()) {
        return std::nullopt;
    }
    if (!value.is_string()) {
        throw Error(R"("%1" must be a string)", key);
    }
    return std::move(value.get_ref<std::string&>());
}

std::string JsonFields::takeName(std::string_view key) {
    const Json value = take(key);
    if (value.is_null()) {
        return {};
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_number_integer()) {
        return value.dump();
    }
    if (const auto number = wholeNumber(value)) {
        return std::to_string(*number);
    }
    throw Error(R"("%1" must be a string or a whole number)", key);
}

std::optional<std::int64_t> JsonFields::takeInteger(std::string_view key) {
    const Json value = take(key);
    const auto number = wholeNumber(value);
    if (!number && !value.is_null()) {
        throw Error(R"("%1" must be a whole number)", key);
    }
    return number;
}

std::optional<bool> JsonFields::takeBoolean(std::string_view key) {
    const Json value = take(key);
    if (value.is_null()) {
        return std::nullopt;
    }
    if (!value.is_boolean()) {
        throw Error(R"("%1" must be true or false)", key);
    }
    return value.get<bool>();
}

std::string JsonFields::rest() const {
    return object_.dump();
}

} // namespace revprobe
