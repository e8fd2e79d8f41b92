#include "core/formats/pair_keys.h"

#include "core/formats/roles.h"
#include "core/text/words.h"

#include <nlohmann/json.hpp>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t longestValue = 200;

} // namespace

PairKeys keysIn(std::string_view metadata) {
    PairKeys keys;
    const Json object = Json::parse(metadata);
    for (const auto& [name, value] : object.items()) {
        if (!value.is_primitive() || value.is_null()) {
            continue;
        }
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        if (const std::string_view words = text.size() <= longestValue ? stripped(text) : ""; !words.empty()) {
            keys.emplace(foldCase(name), words);
        }
    }
    return keys;
}

std::string withKeys(std::string_view metadata, const PairKeys& keys) {
    const Json old = Json::parse(metadata);
    Json changed = Json::object();
    for (const auto& [name, value] : old.items()) {
        if (!keys.contains(foldCase(name))) {
            changed[name] = value;
        }
    }
    for (const auto& [name, value] : keys) {
        if (!value.empty()) {
            changed[name] = value;
        }
    }
    return changed.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string withDefaultKeys(std::string_view metadata, PairKeys keys) {
    for (const auto& [name, value] : keysIn(metadata)) {
        keys.erase(name);
    }
    return keys.empty() ? std::string(metadata) : withKeys(metadata, keys);
}

bool includesMetadata(std::string_view whole, std::string_view part) {
    const Json all = Json::parse(whole);
    Json joined = all;
    joined.update(Json::parse(part));
    return joined == all;
}

} // namespace revprobe
