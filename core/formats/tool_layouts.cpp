#include "core/formats/json_layouts.h"
#include "core/formats/json_records.h"
#include "core/formats/roles.h"
#include "core/formats/text_stream.h"

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

/// An annotation tool's text is the summary if a source stands beside it, and else holds both.
std::vector<Document> pairsOf(Document like, const std::optional<std::string>& source, const std::string& text) {
    if (!source) {
        return cutPairs(text, like);
    }
    like.source = *source;
    like.summary = text;
    return {like};
}

/// The one marked as ground truth, else the last that was not skipped; null if there is none.
const Json* chooseAnnotation(const Json& all, JsonRecord& record) {
    const Json* chosen = nullptr;
    int count = 0;
    for (const Json& annotation : all) {
        if (annotation.value("ground_truth", false)) {
            return &annotation;
        }
        if (!annotation.value("was_cancelled", false)) {
            chosen = &annotation;
            ++count;
        }
    }
    if (count > 1) {
        record.collector.warn(record.offset, Message("of the task's %1 annotations, the last was taken", count));
    }
    return chosen;
}

std::string textOfSource(const Json& source) {
    if (source.is_string()) {
        return source;
    }
    const bool isQuestion = source.is_object() && source.contains("question") && source.contains("passages");
    return isQuestion ? source["question"].get<std::string>() + "\n\n" + source["passages"].get<std::string>()
                      : source.dump();
}

std::map<std::string, std::string> readRagTruthSources(const std::filesystem::path& responses, const Job& job) {
    std::filesystem::path file = responses.parent_path() / "source_info.jsonl";
    file += std::filesystem::exists(file) || !std::filesystem::exists(file.string() + ".gz") ? "" : ".gz";
    TextStream stream(file, job);
    Collector collector(stream, job);
    std::string_view text;
    std::size_t start = 0;
    collector.readMore(text, start);
    readJsonRecords(text, collector, [](Json object, std::size_t) {
        JsonFields fields(std::move(object));
        try {
            return Document{.id = fields.takeName("source_id"), .summary = textOfSource(fields.take("source_info"))};
        } catch (const Json::exception&) {
            throw Error("the question and the passages must be strings");
        }
    });
    std::map<std::string, std::string> sources;
    for (Record& record : collector.finish()) {
        sources[record.document.id] = std::move(record.document.summary);
    }
    return sources;
}

Document answerTo(std::string source, JsonFields& fields, const char* textKey, const char* typeKey) {
    Document document = takeNames(fields);
    document.source = std::move(source);
    document.summary = required(fields.takeText(textKey), textKey);
    if (Json labels = fields.take("labels"); !labels.is_null()) {
        document.labels =
            locateLabels(statedLabels(std::move(labels), typeKey), document.summary, OffsetUnit::CodePoint);
    }
    document.metadata = fields.rest();
    return document;
}

} // namespace

std::vector<Document> readLabelStudioTask(JsonRecord& record) {
    JsonFields task(std::move(record.object));
    const Json given = task.take("data");
    JsonFields data(given.is_object() ? withNativeKeys(given, record.collector.options()) : given);
    Document like = takeNames(data);
    like.id = like.id.empty() ? task.takeName("id") : like.id;
    const std::string first = required(data.takeText("text"), "text");
    const std::optional<std::string> summary = data.takeText("summary");
    like.metadata = data.rest();
    const Json annotations = task.take("annotations");
    if (const Json* annotation = chooseAnnotation(annotations, record)) {
        std::vector<StatedLabel> stated;
        for (const Json& result : annotation->at("result")) {
            if (result.value("type", "") == "labels") {
                const Json& value = result.at("value");
                stated.push_back({statedLabels(Json::array({value})).front().span,
                                  value.at("labels").empty() ? "" : value["labels"].at(0).get<std::string>()});
            }
        }
        like.labels = locateLabels(stated, summary.value_or(first), OffsetUnit::CodePoint);
    }
    return pairsOf(like, summary ? std::optional(first) : std::nullopt, summary.value_or(first));
}

std::vector<Document> readDoccanoLine(JsonRecord& record) {
    const Json text = record.object.at("text");
    record.object.erase("text");
    JsonFields fields(withNativeKeys(std::move(record.object), record.collector.options()));
    Document like = takeNames(fields);
    const std::optional<std::string> source = fields.takeText("text");
    std::vector<StatedLabel> stated;
    for (const Json& label : fields.take("label")) {
        stated.push_back({{label.at(0), label.at(1)}, label.at(2)});
    }
    for (const Json& entity : fields.take("entities")) {
        stated.push_back({{entity.at("start_offset"), entity.at("end_offset")}, entity.at("label")});
    }
    if (fields.takeBoolean("annotated").value_or(true) || !stated.empty()) {
        like.labels = locateLabels(stated, text.get<std::string>(), OffsetUnit::Utf16);
    }
    like.metadata = fields.rest();
    return pairsOf(like, source, text);
}

std::vector<Document> readLettuceDetect(JsonRecord& record) {
    JsonFields fields(std::move(record.object));
    return {answerTo(required(fields.takeText("prompt"), "prompt"), fields, "answer", "label")};
}

std::vector<Document> readRagTruthResponse(JsonRecord& record) {
    if (!record.object.contains("response")) {
        throw WholeFileError("this is RAGTruth's list of sources. Import the response.jsonl beside it");
    }
    if (record.sources.empty()) {
        try {
            record.sources = readRagTruthSources(record.collector.file(), record.collector.job());
        } catch (const Error& error) {
            throw WholeFileError("RAGTruth's responses need their sources: %1", error.message());
        }
    }
    JsonFields fields(std::move(record.object));
    const auto source = record.sources.find(fields.takeName("source_id"));
    if (source == record.sources.end()) {
        throw Error(R"(source_info.jsonl does not have its "source_id")");
    }
    Document document = answerTo(source->second, fields, "response", "label_type");
    document.group = source->first;
    return {document};
}

} // namespace revprobe
