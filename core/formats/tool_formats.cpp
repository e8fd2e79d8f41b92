#include "core/formats/tool_formats.h"

#include "core/base/message.h"
#include "core/text/offsets.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

std::string escapedForXml(std::string_view text) {
    if (text.find("\uFFFE") != std::string_view::npos || text.find("\uFFFF") != std::string_view::npos ||
        std::ranges::any_of(
            text, [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; })) {
        throw Error("it has a control character, which XML cannot hold");
    }
    std::string escaped;
    for (const char letter : text) {
        // A reader would turn a bare carriage return into a line feed.
        const bool special = std::string_view("&<>\"\r").find(letter) != std::string_view::npos;
        escaped += special ? "&#" + std::to_string(letter) + ";" : std::string(1, letter);
    }
    return escaped;
}

std::string element(const std::string& name, std::string_view text) {
    return "<" + name + ">" + escapedForXml(text) + "</" + name + ">";
}

std::string infon(std::string_view key, std::string_view value) {
    return "<infon key=\"" + escapedForXml(key) + "\">" + escapedForXml(value) + "</infon>";
}

/// The names that a pair has, and its metadata but for the keys that the layout needs.
Json describe(const Document& document, Json own) {
    for (const auto& [key, name] : {std::pair{"group", &document.group}, {"split", &document.split}}) {
        if (!name->empty()) {
            own[key] = *name;
        }
    }
    for (const Json metadata = Json::parse(document.metadata); const auto& [key, value] : metadata.items()) {
        own.emplace(key, Json(value));
    }
    return own;
}

std::string written(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json region(Span span, const std::string& type, const TextOffsets& summary) {
    return {
        {"from_name", "label"},
        {"to_name", "summary"},
        {"type", "labels"},
        {"value",
         {{"start", span.start}, {"end", span.end}, {"text", summary.slice(span)}, {"labels", {typeOrDefault(type)}}}}};
}

} // namespace

std::string toBioCDocument(const Document& document) {
    std::string xml = "<document>" + element("id", document.id);
    for (const Json about = describe(document, Json::object()); const auto& [key, value] : about.items()) {
        xml += infon(key, value.is_string() ? value.get<std::string>() : value.dump());
    }
    const TextOffsets summary(document.summary);
    const int first = TextOffsets(document.source).size() + 1;
    xml += (document.labels ? "" : infon("annotated", "false")) + "\n<passage>" + infon("type", "source") +
           element("offset", "0") + element("text", document.source) + "</passage>\n<passage>" +
           infon("type", "summary") + element("offset", std::to_string(first)) + element("text", document.summary);
    for (int number = 0; const Label& label : document.labels.value_or(std::vector<Label>())) {
        xml += "\n<annotation id=\"A" + std::to_string(number++) + "\">" + infon("type", typeOrDefault(label.type)) +
               "<location offset=\"" + std::to_string(first + label.span.start) + "\" length=\"" +
               std::to_string(label.span.size()) + "\"/>" + element("text", summary.slice(label.span)) +
               "</annotation>";
    }
    return xml + "</passage></document>\n";
}

std::string toLabelStudioTask(const Document& document, const std::vector<Flag>* flags) {
    const TextOffsets summary(document.summary);
    Json task{
        {"data", describe(document, {{"id", document.id}, {"text", document.source}, {"summary", document.summary}})}};
    if (document.labels) {
        Json& result = task["annotations"][0]["result"] = Json::array();
        for (const Label& label : *document.labels) {
            result.push_back(region(label.span, label.type, summary));
        }
    }
    if (flags != nullptr) {
        task["predictions"][0]["model_version"] = "RevProbe";
        Json& result = task["predictions"][0]["result"] = Json::array();
        for (const Flag& flag : *flags) {
            result.emplace_back(region(flag.span, flag.type, summary))["score"] = flag.score;
        }
    }
    return written(task);
}

std::string toDoccanoLine(const Document& document) {
    const TextOffsets summary(document.summary);
    Json line{{"id", document.id}, {"text", document.summary}, {"label", Json::array()}, {"source", document.source}};
    for (const Label& label : document.labels.value_or(std::vector<Label>())) {
        const Span units = summary.toUtf16(label.span);
        line["label"].push_back({units.start, units.end, typeOrDefault(label.type)});
    }
    line["annotated"] = document.labels.has_value();
    return written(describe(document, line));
}

std::string toBratAnnotations(const Document& document) {
    const TextOffsets summary(document.summary);
    const auto breaksLine = [&](int at) { return summary.at(at) == '\n' || summary.at(at) == '\r'; };
    std::string lines;
    for (int number = 0; const Label& label : document.labels.value()) {
        std::string type = typeOrDefault(label.type);
        std::ranges::replace_if(type, [](unsigned char letter) { return letter <= ' '; }, '_');
        std::string places;
        std::string words;
        // No piece may hold a line break.
        for (Span piece{label.span.start, label.span.start};; piece.start = piece.end) {
            while (piece.end < label.span.end && !breaksLine(piece.end)) {
                ++piece.end;
            }
            words.append(places.empty() ? "" : " ").append(summary.slice(piece));
            places += (places.empty() ? "" : ";") + std::to_string(piece.start) + " " + std::to_string(piece.end);
            if (piece.end == label.span.end) {
                break;
            }
            while (piece.end < label.span.end && breaksLine(piece.end)) {
                ++piece.end;
            }
        }
        lines += Message("T%1\t%2 %3\t%4\n", ++number, type, places, words).text();
    }
    return lines;
}

} // namespace revprobe
