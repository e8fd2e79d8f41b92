#include "core/formats/json_layouts.h"
#include "core/formats/json_records.h"
#include "core/formats/roles.h"
#include "core/formats/text_stream.h"

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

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
