#include "core/formats/native_format.h"

#include "core/formats/import_note_json.h"
#include "core/text/offsets.h"

#include <nlohmann/json.hpp>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

/// The layout's own keys are already there, and win.
void appendMetadata(Json& object, const std::string& metadata) {
    const Json others = Json::parse(metadata);
    for (const auto& [key, value] : others.items()) {
        object.emplace(key, Json(value));
    }
}

Json toJson(const Label& label, const TextOffsets& summary) {
    Json object{{"start", label.span.start},
                {"end", label.span.end},
                {"length", label.span.size()},
                {"label", label.type},
                {"text", summary.slice(label.span)}};
    appendMetadata(object, label.metadata);
    return object;
}

Json toJson(const Flag& flag, const TextOffsets& summary) {
    Json object{
        {"start", flag.span.start}, {"end", flag.span.end}, {"text", summary.slice(flag.span)}, {"score", flag.score}};
    if (!flag.type.empty()) {
        object["type"] = flag.type;
    }
    object["severity"] = keyOf(flag.severity);
    object["reason"] = flag.reason;
    Json& evidence = object["evidence"] = Json::array();
    for (const Anchor& place : flag.evidence) {
        evidence.push_back({{"start", place.span.start}, {"end", place.span.end}});
    }
    return object;
}

Json toJson(const Omission& omission, const TextOffsets& source) {
    return {{"start", omission.span.start},
            {"end", omission.span.end},
            {"text", source.slice(omission.span)},
            {"kind", keyOf(omission.kind)},
            {"severity", keyOf(omission.severity)}};
}

Json toJson(const SourcePart& part, const TextOffsets& source) {
    return {{"title", part.title},
            {"date", part.date},
            {"text", source.slice(part.span)},
            {"start", part.span.start},
            {"end", part.span.end}};
}

template <typename Marks>
Json listOf(const Marks& marks, const TextOffsets& text) {
    Json list = Json::array();
    for (const auto& mark : marks) {
        list.push_back(toJson(mark, text));
    }
    return list;
}

} // namespace

std::string toNativeLine(const Document& document, const std::vector<Flag>* flags,
                         std::span<const Omission> omissions) {
    const TextOffsets summary(document.summary);
    Json record{{"id", document.id}};
    if (!document.group.empty()) {
        record["group"] = document.group;
    }
    if (!document.split.empty()) {
        record["split"] = document.split;
    }
    record["text"] = document.source;
    if (!document.sourceParts.empty()) {
        record["sources"] = listOf(document.sourceParts, TextOffsets(document.source));
    }
    record["summary"] = document.summary;
    if (!document.importNotes.empty()) {
        record["import_notes"] = revprobe::toJson(document.importNotes);
    }
    if (document.labels) {
        record["labels"] = listOf(*document.labels, summary);
    }
    appendMetadata(record, document.metadata);
    if (flags != nullptr) {
        record["flags"] = listOf(*flags, summary);
        record["omissions"] = listOf(omissions, TextOffsets(document.source));
    }
    // An id made from a file's name need not be UTF-8.
    return record.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace revprobe
