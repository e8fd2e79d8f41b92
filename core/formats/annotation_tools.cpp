#include "core/formats/json_layouts.h"
#include "core/formats/roles.h"
#include "core/formats/strict_json.h"

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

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

/// The text is the summary if a source stands beside it, and else holds both.
std::vector<Document> pairsOf(Document like, const std::optional<std::string>& source, const std::string& text,
                              const ReadOptions& options) {
    if (!source) {
        return cutPairs(text, std::move(like), options);
    }
    like.source = *source;
    like.summary = text;
    return {like};
}

bool isRegion(const Json& value) {
    return value.is_object() && value.contains("start") && value.contains("end");
}

/// Label Studio's spans, which may lie in either text.
class Regions {
public:
    Regions(std::string_view source, std::string_view summary) : source_(source), summary_(summary) {}

    /// `target` is the name that the labelling set-up gave the span's text, if it is known.
    void add(const Json& value, std::string_view target = {}) {
        const StatedLabel label = statedLabels(Json::array({value})).front();
        const bool namesSource = std::ranges::count(usualHeaders(Role::Source), plainHeader(target)) > 0;
        const bool inSource = fitsSomehow(label.span, source_);
        // A set-up may well call the summary "text", so the span's words decide where they can.
        if (label.span.text ? inSource && (namesSource || !fitsSomehow(label.span, summary_))
                            : namesSource && !source_.empty()) {
            passedOver_ = true;
        } else {
            stated_.push_back({label.span, label.type});
        }
    }

    void giveTo(Document& document) const {
        document.labels = locateLabels(stated_, summary_, OffsetUnit::CodePoint, true);
        if (passedOver_) {
            addNotes(document.importNotes, {{ImportNote::Kind::LabelOutside}});
        }
    }

private:
    std::string_view source_, summary_;
    std::vector<StatedLabel> stated_;
    bool passedOver_ = false;
};

} // namespace

std::vector<Document> readLabelStudioTask(JsonRecord& record) {
    JsonFields task(std::move(record.object));
    const Json given = task.take("data");
    JsonFields data(given.is_object() ? withNativeKeys(given, record.collector.options()) : given);
    Document like = takeNames(data);
    like.id = like.id.empty() ? task.takeName("id") : like.id;
    std::optional<std::string> source = required(data.takeText("text"), "text");
    std::optional<std::string> text = data.takeText("summary");
    if (!text) {
        std::swap(source, text);
    }
    like.metadata = data.rest();
    const Json annotations = task.take("annotations");
    if (const Json* annotation = chooseAnnotation(annotations, record)) {
        Regions regions(source ? *source : std::string_view(), *text);
        for (const Json& result : annotation->at("result")) {
            // A comment on a span repeats its place.
            if (isRegion(result.value("value", Json())) && isAmong(result.value("type", ""), {"labels", "taxonomy"})) {
                regions.add(result["value"], result.value("to_name", ""));
            }
        }
        regions.giveTo(like);
    }
    return pairsOf(like, source, *text, record.collector.options());
}

void adoptRegions(Document& document, Collector& collector) {
    if (document.labels || document.metadata.find("\"annotation_id\"") == std::string::npos) {
        return;
    }
    Json rest = Json::object();
    Regions regions(document.source, document.summary);
    bool any = false;
    for (const Json all = Json::parse(document.metadata); const auto& [key, written] : all.items()) {
        const bool inCell = written.is_string() && written.get<std::string>().starts_with("[{") &&
                            Json::accept(written.get<std::string>());
        const Json list = inCell ? parseStrictly(written.get<std::string>()) : written;
        if (!list.is_array() || list.empty() || !std::ranges::all_of(list, isRegion)) {
            rest[key] = written;
            continue;
        }
        any = true;
        for (const Json& region : list) {
            regions.add(region);
        }
    }
    document.metadata = rest.dump();
    if (any) {
        regions.giveTo(document);
    } else {
        document.labels = collector.unlessUnread({});
    }
}

std::vector<Document> readDoccanoLine(JsonRecord& record) {
    // Up to version 1.5 the text was "data".
    const char* textKey = record.object.contains("text") ? "text" : "data";
    const std::string text = record.object.at(textKey);
    record.object.erase(textKey);
    JsonFields fields(withNativeKeys(std::move(record.object), record.collector.options()));
    Document like = takeNames(fields);
    const std::optional<std::string> source = fields.takeText("text");
    std::vector<StatedLabel> stated;
    for (const char* key : {"label", "labels"}) {
        for (const Json& label : fields.take(key)) {
            stated.push_back(label.is_object() ? statedLabels(Json::array({label})).front()
                                               : StatedLabel{{label.at(0), label.at(1)}, label.at(2)});
        }
    }
    for (const Json& entity : fields.take("entities")) {
        stated.push_back({{entity.at("start_offset"), entity.at("end_offset")}, entity.at("label")});
    }
    // Only our own export says this.
    const std::optional<bool> annotated = fields.takeBoolean("annotated");
    std::vector<Label> labels = locateLabels(stated, text, OffsetUnit::Utf16, annotated != true);
    if (!annotated) {
        like.labels = record.collector.unlessUnread(std::move(labels));
    } else if (*annotated || !labels.empty()) {
        like.labels = std::move(labels);
    }
    like.metadata = fields.rest();
    return pairsOf(like, source, text, record.collector.options());
}

} // namespace revprobe
