#include "core/formats/source_lists.h"

#include "core/formats/json_fields.h"
#include "core/formats/roles.h"
#include "core/formats/strict_json.h"

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;

/// Python's strings differ from JSON's in their quotation marks and in one escape.
std::string pythonAsJson(std::string_view python) {
    std::string json;
    char quote = 0;
    for (std::size_t at = 0; at < python.size(); ++at) {
        const char letter = python[at];
        if (letter == '\\' && at + 1 < python.size()) {
            const char escaped = python[++at];
            if (escaped == 'x') {
                json += "\\u00";
            } else {
                json.append(escaped == '\'' ? "" : "\\").push_back(escaped);
            }
        } else if (letter == quote || (quote == 0 && (letter == '\'' || letter == '"'))) {
            quote = quote == 0 ? letter : '\0';
            json += '"';
        } else {
            json.append(letter == '"' ? "\\" : "").push_back(letter);
        }
    }
    return json;
}

} // namespace

std::optional<std::vector<SourceText>> sourcesInList(const Json& list) {
    if (!list.is_array()) {
        return std::nullopt;
    }
    std::vector<SourceText> sources;
    try {
        for (const Json& item : list) {
            JsonFields fields(item.is_string() ? Json{{"text", item}} : item);
            std::optional<std::string> text = fields.takeText("text");
            if (!text) {
                return std::nullopt;
            }
            sources.push_back({fields.takeName("title"), fields.takeName("date"), std::move(*text)});
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    return sources;
}

std::optional<std::vector<SourceText>> sourcesInCell(std::string_view cell) {
    if (!cell.starts_with('[') || !stripped(cell).ends_with(']')) {
        return std::nullopt;
    }
    try {
        return sourcesInList(parseStrictly(pythonAsJson(cell)));
    } catch (const Json::exception&) {
        return std::nullopt; // A note may well be in brackets.
    }
}

} // namespace revprobe
