#pragma once

#include "core/formats/collector.h"
#include "core/formats/strict_json.h"

#include <functional>
#include <string_view>

namespace revprobe {

/// From a record's reader, for a fault that every other record would have too.
class WholeFileError : public Error {
public:
    using Error::Error;
};

bool looksLikeJson(std::string_view text);

/// Gives each object of the text and its offset to `read`: JSON lines, one array, or objects over several lines.
/// Broken JSON, and an Error from `read`, go to the collector as that record's refusal.
void readJsonRecords(std::string_view text, Collector& collector,
                     const std::function<Document(nlohmann::ordered_json object, std::size_t offset)>& read);
/// The same for records that may hold several pairs.
void forEachJsonRecord(
    std::string_view text, Collector& collector,
    const std::function<std::vector<Document>(nlohmann::ordered_json object, std::size_t offset)>& read);

} // namespace revprobe
