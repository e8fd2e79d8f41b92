#pragma once

#include "core/formats/collector.h"
#include "core/formats/json_fields.h"
#include "core/formats/whole_texts.h"

namespace revprobe {

/// One object of a JSON file.
struct JsonRecord {
    nlohmann::ordered_json object;
    std::size_t offset;
    Collector& collector;
    /// RAGTruth's sources by id, once a record has needed them.
    std::map<std::string, std::string>& sources;
};

/// Each gives the record's pairs, or throws an Error.
std::vector<Document> readLabelStudioTask(JsonRecord& record);
std::vector<Document> readDoccanoLine(JsonRecord& record);
std::vector<Document> readLettuceDetect(JsonRecord& record);
std::vector<Document> readRagTruthResponse(JsonRecord& record);
std::vector<Document> readFhirResource(JsonRecord& record);

/// Label Studio's JSON-MIN and CSV have the spans under any key, beside "annotation_id". Makes labels of them.
void adoptRegions(Document& document, Collector& collector);

/// Objects with "start", "end" and perhaps "text".
std::vector<StatedLabel> statedLabels(nlohmann::ordered_json list, const char* typeKey = "label");
/// The same from JSON text, as a table's cell holds it.
std::vector<Label> readNativeLabels(std::string_view json, std::string_view summary);

/// Gives the keys that the options name, or else that are usual for the texts, their names in the native layout.
nlohmann::ordered_json withNativeKeys(nlohmann::ordered_json object, const ReadOptions& options);

template <typename T>
T required(std::optional<T> value, std::string_view key) {
    if (!value) {
        throw Error(R"(the key "%1" is missing or null)", key);
    }
    return std::move(*value);
}

/// With the id, the group and the split.
Document takeNames(JsonFields& fields);

} // namespace revprobe
