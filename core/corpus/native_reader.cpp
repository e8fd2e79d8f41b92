#include "core/corpus/formats.h"
#include "core/corpus/json_fields.h"
#include "core/corpus/json_records.h"
#include "core/corpus/stated_spans.h"

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

template <typename T>
T required(std::optional<T> value, std::string_view key) {
    if (!value) {
        throw Error(R"(the key "%1" is missing or null)", key);
    }
    return std::move(*value);
}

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

std::vector<Label> readLabels(Json list, std::string_view summary) {
    if (!list.is_array()) {
        throw Error(R"("labels" must be a list)");
    }
    std::vector<Label> labels;
    std::vector<StatedSpan> stated;
    for (Json& item : list) {
        try {
            JsonFields fields(std::move(item));
            stated.push_back(takeSpan(fields));
            std::string type = fields.takeName("label");
            labels.push_back({.type = std::move(type), .metadata = fields.rest()});
        } catch (const Error& error) {
            throw Error("label %1: %2", labels.size() + 1, error.message());
        }
    }
    const std::vector<Span> spans = locateSpans(stated, summary);
    for (std::size_t at = 0; at < labels.size(); ++at) {
        labels[at].span = spans[at];
    }
    return labels;
}

Document readDocument(JsonFields fields, std::size_t offset, Collector& collector) {
    Document document;
    document.id = fields.takeName("id");
    document.group = fields.takeName("group");
    document.split = fields.takeName("split");
    document.source = required(fields.takeText("text"), "text");
    document.summary = required(fields.takeText("summary"), "summary");

    Json labels = fields.take("labels");
    const bool annotated = fields.takeBoolean("annotated").value_or(true);
    if (annotated && !labels.is_null()) {
        document.labels = readLabels(std::move(labels), document.summary);
    } else if (!labels.empty()) {
        collector.warn(offset, Message(R"(the labels are left out because "annotated" is false)"));
    }

    fields.take("flags"); // A detector's output in our own export, not part of the document.
    document.metadata = fields.rest();
    return document;
}

void readNative(std::string_view text, Collector& collector) {
    readJsonRecords(text, collector, [&](Json object, std::size_t offset) {
        return readDocument(JsonFields(std::move(object)), offset, collector);
    });
}

} // namespace

const Format nativeFormat{looksLikeJson, readNative};

} // namespace revprobe
