#include "core/research/predictions.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace revprobe {
namespace {

using Json = nlohmann::json;
using Item = Predictions::Item;

const Json* firstOf(const Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const auto found = object.find(key); found != object.end() && !found->is_null()) {
            return &*found;
        }
    }
    return nullptr;
}

Item itemOf(const Json& json) {
    Item item;
    const Json* start = firstOf(json, {"start"});
    const Json* end = firstOf(json, {"end"});
    if (const Json* text = firstOf(json, {"text", "token"})) {
        item.text = text->get<std::string>();
    }
    if (start != nullptr && end != nullptr && *start >= 0 && *start <= *end && *end <= INT32_MAX) {
        item.span = {start->get<int>(), end->get<int>()};
    } else if (start != nullptr || end != nullptr || !json.contains("token") || !item.text) {
        throw Error(R"(a prediction needs a "start" before its "end", or a "token")");
    }
    const auto scoreKeys = {"score", "confidence", "prob", "hallucination_score"};
    if (const Json* score = firstOf(json, scoreKeys)) {
        item.score = score->get<float>();
    } else if (std::ranges::any_of(scoreKeys, [&](const char* key) { return json.contains(key); })) {
        throw Error("a score must be a number from 0 up");
    } else if (!item.span) {
        throw Error(R"(a token needs a "score" or a "prob")");
    }
    if (!std::isfinite(item.score) || item.score < 0) {
        throw Error("a score must be a number from 0 up");
    }
    return item;
}

/// Such as "[SEP]", or a piece of a character.
bool isInNoText(std::string_view token) {
    return token.empty() || (token.size() > 2 && (token.front() == '[' || token.front() == '<')) ||
           token.find("\uFFFD") != std::string_view::npos;
}

/// Where a token stands, at or after `from`.
Span findToken(const std::string& summary, const TextOffsets& offsets, std::string_view token, int from) {
    const std::string_view letters = stripped(token);
    const std::size_t fromByte = offsets.slice({0, from}).size();
    constexpr std::size_t farthest = 64;
    const std::size_t at = summary.find(letters, fromByte);
    if (!letters.empty() && at != std::string::npos && at - fromByte <= farthest) {
        const int start = from + TextOffsets(std::string_view(summary).substr(fromByte, at - fromByte)).size();
        return {start, start + TextOffsets(letters).size()};
    }
    if (!isInNoText(letters)) {
        throw Error("the tokens do not spell the summary, from its character %1 on", from);
    }
    return {from, from};
}

} // namespace

Predictions Predictions::read(const std::filesystem::path& file) {
    Predictions all;
    all.file_ = file;
    std::istringstream lines(decodeToUtf8(readFile(file)));
    all.identity_ = sha256(lines.view()).substr(0, 16);
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        try {
            const Json record = Json::parse(line);
            const Json* id = firstOf(record, {"id"});
            const Json* items = firstOf(record, {"spans", "tokens", "predictions"});
            if (id == nullptr || !id->is_primitive() || items == nullptr || !items->is_array()) {
                throw Error(R"(a line needs an "id", and a list of "spans" or "tokens")");
            }
            Entry entry{number};
            std::ranges::transform(*items, std::back_inserter(entry.items), itemOf);
            if (!all.byId_.emplace(id->is_string() ? id->get<std::string>() : id->dump(), std::move(entry)).second) {
                throw Error("an earlier line has this id");
            }
        } catch (const Json::parse_error&) {
            throw Error("%1, line %2: not valid JSON.", file, number);
        } catch (const Json::exception&) {
            throw Error("%1, line %2: %3.", file, number, Message("a value is of the wrong kind"));
        } catch (const Error& error) {
            throw Error("%1, line %2: %3.", file, number, error.message());
        }
    }
    return all;
}

std::vector<float> Predictions::scoresOf(const Example& example) const {
    const auto found = byId_.find(example.document->id);
    if (found == byId_.end()) {
        throw Error("%1 has no line for the pair %2. Give one without findings an empty list.", file_,
                    example.document->id);
    }
    const TextOffsets summary(example.document->summary);
    std::vector<float> scores(example.tokens.size());
    try {
        for (int reached = 0; const Item& item : found->second.items) {
            const Span span =
                item.span ? *item.span : findToken(example.document->summary, summary, *item.text, reached);
            if (span.end > summary.size() || (item.span && item.text && summary.slice(span) != *item.text)) {
                throw Error("the summary does not have that text from %1 to %2", span.start, span.end);
            }
            reached = span.end;
            for (std::size_t token = 0; token < scores.size(); ++token) {
                if (summary.trimmed(example.tokens[token].span).overlaps(span)) {
                    scores[token] = std::max(scores[token], item.score);
                }
            }
        }
    } catch (const Error& error) {
        throw Error("%1, line %2: %3.", file_, found->second.line, error.message());
    }
    return scores;
}

} // namespace revprobe
