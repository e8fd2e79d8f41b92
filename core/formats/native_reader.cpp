#include "core/formats/formats.h"
#include "core/formats/json_layouts.h"
#include "core/formats/json_records.h"
#include "core/formats/roles.h"

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

StatedSpan takeSpan(JsonFields& label) {
    StatedSpan span;
    span.start = required(label.takeInteger("start"), "start");
    span.end = required(label.takeInteger("end"), "end");
    span.text = label.takeText("text");
    // The text is the better check; without it, a wrong length is the only sign of an inclusive end.
    const auto length = label.takeInteger("length");
    if (length && !span.text && *length != span.end - span.start) {
        throw Error(R"("length" is not "end" minus "start")");
    }
    return span;
}

std::vector<Document> readNative(JsonRecord& record) {
    JsonFields fields(withNativeKeys(std::move(record.object), record.collector.options()));
    Document document = takeNames(fields);
    document.source = required(fields.takeText("text"), "text");
    document.summary = required(fields.takeText("summary"), "summary");

    Json labels = fields.take("labels");
    const bool annotated = fields.takeBoolean("annotated").value_or(true);
    if (annotated && !labels.is_null()) {
        document.labels = locateLabels(statedLabels(std::move(labels)), document.summary, OffsetUnit::CodePoint);
    } else if (!labels.empty()) {
        record.collector.warn(record.offset, Message(R"(the labels are left out because "annotated" is false)"));
    }

    // What our own export found is no part of the document.
    if (!fields.take("flags").is_null()) {
        fields.take("omissions");
    }
    document.metadata = fields.rest();
    return {document};
}

struct Layout {
    const char* name;
    std::array<const char*, 2> keys; ///< That its records have.
    std::vector<Document> (*read)(JsonRecord&);
};

constexpr std::array layouts{
    Layout{"FHIR", {"resourceType", "resourceType"}, readFhirResource},
    Layout{"Label Studio", {"data", "data"}, readLabelStudioTask},
    Layout{"RAGTruth", {"source_id", "response"}, readRagTruthResponse},
    Layout{"RAGTruth", {"source_id", "source_info"}, readRagTruthResponse},
    Layout{"LettuceDetect", {"prompt", "answer"}, readLettuceDetect},
    Layout{"doccano", {"text", "label"}, readDoccanoLine},
    Layout{"doccano", {"text", "entities"}, readDoccanoLine},
};

bool hasSummary(const Json& object, const ReadOptions& options) {
    return options.columns.contains(Role::Summary)
               ? object.contains(options.columns.at(Role::Summary))
               : object.contains("summary") || std::ranges::any_of(object.items(), [](const auto& member) {
                     return std::ranges::count(usualHeaders(Role::Summary), plainHeader(member.key())) > 0;
                 });
}

void readJson(std::string_view text, Collector& collector) {
    std::map<std::string, std::string> sources;
    forEachJsonRecord(text, collector, [&](Json object, std::size_t offset) {
        const auto* layout = std::ranges::find_if(layouts, [&](const Layout& each) {
            return object.contains(each.keys[0]) && object.contains(each.keys[1]);
        });
        const bool native = layout == layouts.end() || hasSummary(object, collector.options());
        collector.nameFormat(native ? "JSON" : layout->name);
        JsonRecord record{std::move(object), offset, collector, sources};
        try {
            return (native ? readNative : layout->read)(record);
        } catch (const Json::exception&) {
            throw Error("a part of the %1 record is missing or has the wrong type", native ? "JSON" : layout->name);
        }
    });
}

} // namespace

std::vector<StatedLabel> statedLabels(Json list, const char* typeKey) {
    if (!list.is_array()) {
        throw Error(R"("labels" must be a list)");
    }
    std::vector<StatedLabel> labels;
    for (Json& item : list) {
        try {
            JsonFields fields(std::move(item));
            labels.push_back({takeSpan(fields), fields.takeName(typeKey), fields.rest()});
        } catch (const Error& error) {
            throw Error("label %1: %2", labels.size() + 1, error.message());
        }
    }
    return labels;
}

std::vector<Label> readNativeLabels(std::string_view json, std::string_view summary) {
    try {
        return locateLabels(statedLabels(parseStrictly(json)), summary, OffsetUnit::CodePoint);
    } catch (const Json::exception&) {
        throw Error(R"(the labels must be JSON, such as [{"start": 0, "end": 4, "label": "type"}])");
    }
}

Json withNativeKeys(Json object, const ReadOptions& options) {
    if (options.columns.empty() && object.contains("text") && object.contains("summary")) {
        return object;
    }
    std::vector<std::string> keys;
    std::ranges::transform(object.items(), std::back_inserter(keys), [](const auto& member) { return member.key(); });
    Json renamed = Json::object();
    for (std::size_t number = 0; number < roleNames.size(); ++number) {
        const auto role = static_cast<Role>(number);
        const std::string native = role == Role::Source ? "text" : roleNames[number];
        const bool chosen = options.columns.contains(role);
        if (!chosen && (role > Role::Summary || std::ranges::count(keys, native, plainHeader) > 0)) {
            continue;
        }
        if (const auto found = findRole(role, keys, options)) {
            renamed[native] = object[keys[*found]];
            object.erase(keys[*found]);
        } else if (chosen) {
            throw Error(R"(the key "%1" is missing or null)", options.columns.at(role));
        }
    }
    object.update(renamed);
    return object;
}

Document takeNames(JsonFields& fields) {
    return {.id = fields.takeName("id"), .group = fields.takeName("group"), .split = fields.takeName("split")};
}

const Format nativeFormat{looksLikeJson, readJson};

} // namespace revprobe
