#include "core/formats/formats.h"
#include "core/formats/import_note_json.h"
#include "core/formats/json_layouts.h"
#include "core/formats/json_records.h"
#include "core/formats/roles.h"
#include "core/formats/source_lists.h"

#include <utility>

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

/// Label Studio gives a list of types, or of paths through a taxonomy.
std::string takeType(JsonFields& label, const char* typeKey) {
    if (std::string type = label.takeName(typeKey); !type.empty()) {
        return type;
    }
    for (const char* key : {"labels", "taxonomy"}) {
        if (const Json types = label.take(key); types.is_array() && !types.empty()) {
            return types[0].is_array() ? types[0].at(types[0].size() - 1) : types[0];
        }
    }
    return {};
}

/// Takes the source out of a record: "text", which may be a list, the options' further keys, or "sources".
void takeSources(Json& object, Document& document, const ReadOptions& options) {
    if (const auto listed = object.contains("sources") ? sourcesInList(object["sources"]) : std::nullopt) {
        // Beside a text that is not their join, they are the user's own metadata.
        const Json text = object.value("text", Json());
        if (text.is_null() || text == joined(*listed)) {
            object["text"] = std::exchange(object["sources"], {});
            object.erase("sources");
        }
    }
    const auto sourcesAt = [&](const std::string& key) {
        auto listed = object.contains(key) ? sourcesInList(object[key]) : std::nullopt;
        if (!listed && object.contains(key) && object[key].is_array()) {
            throw Error(R"(each source in a list must be a string, or an object with "text")");
        }
        return listed;
    };
    std::optional<std::vector<SourceText>> sources = sourcesAt("text");
    if (!sources && options.moreSources.empty()) {
        return;
    }
    if (!sources) {
        const auto chosen = options.columns.find(Role::Source);
        sources = {{chosen == options.columns.end() ? "text" : chosen->second, {}, object.at("text")}};
    }
    for (const std::string& key : options.moreSources) {
        std::vector<SourceText> more = sourcesAt(key).value_or(std::vector<SourceText>());
        if (object.at(key).is_string()) {
            more.push_back({key, {}, object[key]});
        }
        std::ranges::move(more, std::back_inserter(*sources));
        object.erase(key);
    }
    setSources(document, std::move(*sources));
    object["text"] = document.source;
}

std::vector<Document> readNative(JsonRecord& record) {
    Json object = withNativeKeys(std::move(record.object), record.collector.options());
    Document imported;
    if (auto notes = object.contains("import_notes") ? importNotesIn(object["import_notes"]) : std::nullopt) {
        imported.importNotes = std::move(*notes);
        object.erase("import_notes");
    }
    takeSources(object, imported, record.collector.options());
    JsonFields fields(std::move(object));
    Document document = takeNames(fields);
    document.sourceParts = std::move(imported.sourceParts);
    document.importNotes = std::move(imported.importNotes);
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
    adoptRegions(document, record.collector);
    return {document};
}

struct Layout {
    const char* name;
    std::array<const char*, 2> keys; ///< That its records have.
    std::vector<Document> (*read)(JsonRecord&);
};

constexpr std::array layouts{
    Layout{"FHIR", {"resourceType", "resourceType"}, readFhirResource},
    Layout{"doccano", {"data", "label"}, readDoccanoLine},
    Layout{"Label Studio", {"data", "data"}, readLabelStudioTask},
    Layout{"RAGTruth", {"source_id", "response"}, readRagTruthResponse},
    Layout{"RAGTruth", {"source_id", "source_info"}, readRagTruthResponse},
    Layout{"LettuceDetect", {"prompt", "answer"}, readLettuceDetect},
    Layout{"doccano", {"text", "label"}, readDoccanoLine},
    Layout{"doccano", {"text", "labels"}, readDoccanoLine},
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
            // Our own labels are objects, and doccano's are lists.
            const Json own = each.keys[1] == std::string_view("labels") ? object.value("labels", Json()) : Json();
            const bool ours = own.is_array() && (own.empty() ? !object.contains("source") : own[0].is_object());
            return object.contains(each.keys[0]) && object.contains(each.keys[1]) && !ours;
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
            labels.push_back({takeSpan(fields), takeType(fields, typeKey), fields.rest()});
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
