#include "core/formats/export_keys.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array keys{"alerts", "not_checked", "read_in_windows", "errors_left"};

std::string written(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A user's own column may have the name too.
bool listsAlerts(Json value) {
    // BioC holds every value as text.
    if (value.is_string()) {
        value = Json::parse(value.get<std::string>(), nullptr, false);
    }
    return value.is_array() && !value.empty() && std::ranges::all_of(value, [](const Json& code) {
               return std::ranges::any_of(allAlerts, [&](Alert alert) { return code == keyOf(alert); });
           });
}

} // namespace

Document withCheckKeys(Document document, const CheckStatus& status) {
    if (status.notices().empty()) {
        return document;
    }
    Json metadata = Json::parse(document.metadata);
    if (!status.alerts.empty()) {
        Json& codes = metadata["alerts"] = Json::array();
        for (const Alert alert : status.alerts.list()) {
            codes.push_back(keyOf(alert));
        }
    }
    if (!status.checked) {
        metadata["not_checked"] = true;
    }
    if (status.windows > 1) {
        metadata["read_in_windows"] = status.windows;
    }
    document.metadata = written(metadata);
    return document;
}

Document withReviewKeys(Document document, std::string_view status, int errorsLeft, std::string_view outcome) {
    Json metadata = Json::parse(document.metadata);
    metadata["review_status"] = status;
    metadata["errors_left"] = errorsLeft;
    if (!outcome.empty()) {
        metadata["review_outcome"] = outcome;
    }
    document.metadata = written(metadata);
    return document;
}

std::string withoutExportKeys(std::string metadata) {
    if (std::ranges::none_of(keys, [&](const char* key) { return metadata.find(key) != std::string::npos; })) {
        return metadata;
    }
    Json object = Json::parse(metadata);
    if (listsAlerts(object.value("alerts", Json()))) {
        object.erase("alerts");
    }
    if (object.contains("review_status") && object.erase("errors_left") > 0) {
        object.erase("review_status");
        object.erase("review_outcome");
    }
    object.erase("not_checked");
    object.erase("read_in_windows");
    return written(object);
}

} // namespace revprobe
