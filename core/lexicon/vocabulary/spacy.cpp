#include "core/lexicon/vocabulary/spacy.h"

#include "core/formats/json_fields.h"
#include "core/lexicon/vocabulary/entity_types.h"
#include "core/lexicon/vocabulary/imported_terms.h"
#include "core/lexicon/vocabulary/readers.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <map>
#include <utility>

namespace revprobe {
namespace {

using Json = nlohmann::ordered_json;
/// By sense, how often each type was given. A tagger may label one word differently from place to place.
using Votes = std::map<int, std::map<EntityType, int>>;

/// Gives `read` each outermost object and its first line, so that arrays and indented JSON serve as well as lines.
void forEachObject(LineReader& lines, const std::function<void(const std::string&, std::int64_t)>& read) {
    std::string object;
    std::int64_t firstLine = 0;
    std::int64_t depth = 0;
    bool inString = false;
    bool escaped = false;
    for (auto line = lines.next(); line && !inString; line = lines.next()) {
        for (const char byte : *line) {
            if (depth == 0 && byte != '{') {
                if (std::string_view("[], \t").find(byte) == std::string_view::npos) {
                    lines.fail(Message("expected a JSON object"));
                }
                continue;
            }
            firstLine = depth == 0 ? lines.lineNumber() : firstLine;
            object += byte;
            inString = inString != (byte == '"' && !escaped);
            escaped = inString && !escaped && byte == '\\';
            depth += inString ? 0 : static_cast<int>(byte == '{') - static_cast<int>(byte == '}');
            if (depth == 0) {
                read(object, firstLine);
                object.clear();
            }
        }
    }
    if (depth > 0) {
        lines.fail(Message("broken JSON: the record is not complete"), firstLine);
    }
}

/// Only the text and the entities are kept: tokens are most of a record. Deep nesting would overflow the stack.
Json parseDocument(const std::string& text) {
    constexpr int deepestNeeded = 4;
    const auto keep = [](int depth, Json::parse_event_t event, const Json& parsed) {
        const bool isTokens = depth == 1 && event == Json::parse_event_t::key && parsed == "tokens";
        return depth <= deepestNeeded && !isTokens;
    };
    Json document = Json::parse(text, keep, false);
    if (document.is_discarded()) {
        throw Error("broken JSON");
    }
    return document;
}

/// Gives `read` each record and its first line, which an Error of its then names.
void forEachDocument(LineReader& lines, const std::function<void(JsonFields, std::int64_t)>& read) {
    forEachObject(lines, [&](const std::string& object, std::int64_t line) {
        try {
            read(JsonFields(parseDocument(object)), line);
        } catch (const Error& error) {
            lines.fail(error.message(), line);
        }
    });
}

bool cutsAWord(const TextOffsets& text, int offset) {
    const auto isSmallLetter = [&](int at) { return text.at(at) >= U'a' && text.at(at) <= U'z'; };
    return offset > 0 && offset < text.size() && isSmallLetter(offset - 1) && isSmallLetter(offset);
}

Span takeSpan(JsonFields& entity, const TextOffsets& text) {
    const auto start = entity.takeInteger("start");
    const auto end = entity.takeInteger("end");
    if (!start || !end || *start < 0 || *end <= *start || *end > text.size()) {
        throw Error(R"(an entity's "start" and "end" must be character offsets within the text)");
    }
    return {static_cast<int>(*start), static_cast<int>(*end)};
}

std::pair<std::string, Json> takeTextAndEntities(JsonFields document) {
    auto text = document.takeText("text");
    Json entities = document.take("ents");
    if (!text || !entities.is_array()) {
        throw Error(R"(expected the keys "text" and "ents", as spaCy's Doc.to_json() gives them)");
    }
    return {std::move(*text), std::move(entities)};
}

std::vector<Term> withoutOverlaps(std::vector<Term> terms) {
    std::ranges::stable_sort(terms, std::greater(), [](const Term& term) { return term.span.size(); });
    std::vector<Term> kept;
    for (const Term& term : terms) {
        if (std::ranges::none_of(kept, [&](const Term& other) { return other.span.overlaps(term.span); })) {
            kept.push_back(term);
        }
    }
    std::ranges::sort(kept, {}, &Term::span);
    return kept;
}

/// False if the entity is left out for cutting a word, as when a text was changed after it was tagged.
bool readEntity(JsonFields entity, const TextOffsets& text, VocabularyBuilder& builder, Votes& votes) {
    const Span span = takeSpan(entity, text);
    if (cutsAWord(text, span.start) || cutsAWord(text, span.end)) {
        return false;
    }
    const std::string_view term = text.slice(span);
    std::string id = entity.takeName("kb_id");
    if (id.empty() || id == "NIL") { // What spaCy's linker gives for no link.
        id = " " + importedKeys(asRunningText(term)).value_or(TermKeys{}).open;
    }
    const int sense = builder.senseOf(id);
    builder.add(term, sense);
    const EntityType type = typeOfLabel(entity.takeName("label")).value_or(EntityType::None);
    if (type != EntityType::None) {
        ++votes[sense][type];
    }
    return true;
}

/// False if an entity was left out.
bool readDocument(JsonFields document, VocabularyBuilder& builder, Votes& votes) {
    auto [text, entities] = takeTextAndEntities(std::move(document));
    const TextOffsets offsets(text);
    bool complete = true;
    for (Json& entity : entities) {
        complete = readEntity(JsonFields(std::move(entity)), offsets, builder, votes) && complete;
    }
    return complete;
}

} // namespace

void readSpacy(LineReader& lines, VocabularyBuilder& builder, const Job& job) {
    Votes votes;
    bool warned = false;
    forEachDocument(lines, [&](JsonFields document, std::int64_t line) {
        if (!readDocument(std::move(document), builder, votes) && !std::exchange(warned, true)) {
            job.warn(lines.located(Message("an entity's offsets cut a word; such entities are left out"), line));
        }
    });
    for (const auto& [sense, counts] : votes) {
        builder.classify(sense, std::ranges::max_element(counts, {}, [](auto count) { return count.second; })->first);
    }
    builder.markAsTagged();
}

std::map<std::string, std::vector<Term>> readSpacyEntities(const std::filesystem::path& file, const Job& job) {
    std::map<std::string, std::vector<Term>> byText;
    LineReader lines(file, job);
    forEachDocument(lines, [&](JsonFields document, std::int64_t /*line*/) {
        auto [text, entities] = takeTextAndEntities(std::move(document));
        const TextOffsets offsets(text);
        std::vector<Term>& terms = byText[text];
        for (Json& each : entities) {
            JsonFields entity(std::move(each));
            const EntityType type = typeOfLabel(entity.takeName("label")).value_or(EntityType::None);
            terms.push_back(
                {takeSpan(entity, offsets), type == EntityType::None ? EntityType::Other : type, taggedConfidence});
        }
        terms = withoutOverlaps(std::move(terms));
    });
    return byText;
}

} // namespace revprobe
