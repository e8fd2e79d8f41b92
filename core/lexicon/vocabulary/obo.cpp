#include "core/lexicon/vocabulary/readers.h"
#include "core/text/pieces.h"

namespace revprobe {
namespace {

struct Stanza {
    std::int64_t line = 0;
    std::string id = {};
    std::vector<std::string> names = {};
    std::vector<std::string> parents = {};
    bool obsolete = false;
};

/// Removes the text before the first of `ends` that has no backslash, and gives it unescaped.
std::string takeUntil(std::string_view& text, std::string_view ends) {
    std::string value;
    for (; !text.empty() && ends.find(text[0]) == ends.npos; text.remove_prefix(1)) {
        const bool escaped = text[0] == '\\' && text.size() > 1;
        text.remove_prefix(escaped ? 1 : 0);
        value += escaped && (text[0] == 'n' || text[0] == 't' || text[0] == 'W') ? ' ' : text[0];
    }
    return std::string(withoutBlanks(value));
}

/// Without the comment and the trailing modifiers. Chemical names have braces too, but without a "=".
std::string plainValue(std::string_view text) {
    const std::string value = takeUntil(text, "!");
    const std::size_t brace = value.rfind('{');
    const bool modified = value.ends_with('}') && value.find('=', brace) != std::string::npos;
    return std::string(withoutBlanks(std::string_view(value).substr(0, modified ? brace : value.size())));
}

void readSynonym(std::string_view value, bool knownToBeExact, Stanza& stanza, const LineReader& lines) {
    const bool opened = value.starts_with('"');
    value.remove_prefix(opened ? 1 : 0);
    std::string name = takeUntil(value, "\"");
    if (!opened || value.empty()) {
        lines.fail(Message("a synonym must be in double quotes"));
    }
    if (knownToBeExact || withoutBlanks(value.substr(1)).starts_with("EXACT")) {
        stanza.names.push_back(std::move(name));
    }
}

void readClause(std::string_view line, Stanza& stanza, const LineReader& lines) {
    if (line.find(':') == line.npos) {
        lines.fail(Message(R"(expected "tag: value")"));
    }
    const std::string_view tag = takePiece(line, ':');
    if (tag == "id") {
        stanza.id = plainValue(line);
    } else if (tag == "name") {
        stanza.names.push_back(plainValue(line));
    } else if (tag == "synonym" || tag == "exact_synonym") { // The second is OBO 1.0.
        readSynonym(withoutBlanks(line), tag != "synonym", stanza, lines);
    } else if (tag == "is_a") {
        stanza.parents.push_back(plainValue(line));
    } else if (tag == "is_obsolete") {
        stanza.obsolete = plainValue(line) == "true";
    }
}

void addStanza(const std::optional<Stanza>& stanza, VocabularyBuilder& builder, const LineReader& lines) {
    if (!stanza || stanza->obsolete) {
        return;
    }
    if (stanza->id.empty()) {
        lines.fail(Message("the term has no id"), stanza->line);
    }
    const int sense = builder.senseOf(stanza->id);
    for (const std::string& name : stanza->names) {
        builder.add(name, sense);
    }
    for (const std::string& parent : stanza->parents) {
        builder.link(sense, builder.senseOf(parent));
    }
}

} // namespace

void readObo(LineReader& lines, VocabularyBuilder& builder, const Job&) {
    std::optional<Stanza> stanza; // Unset in the header, and in stanzas of other kinds.
    while (const auto raw = lines.next()) {
        std::string line(withoutBlanks(*raw));
        // An odd backslash at its end continues a line.
        while ((line.size() - 1 - line.find_last_not_of('\\')) % 2 == 1) {
            line.pop_back();
            line += lines.next().value_or("");
        }
        if (line.starts_with('[')) {
            addStanza(stanza, builder, lines);
            stanza = line.starts_with("[Term]") ? std::optional(Stanza{lines.lineNumber()}) : std::nullopt;
        } else if (stanza && !line.starts_with('!')) {
            readClause(line, *stanza, lines);
        }
    }
    addStanza(stanza, builder, lines);
}

} // namespace revprobe
