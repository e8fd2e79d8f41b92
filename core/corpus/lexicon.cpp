#include "core/corpus/lexicon.h"

#include "core/corpus/term_words.h"
#include "core/text/digest.h"
#include "core/text/message.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace resources {
std::string_view clinicalTerms();
}

namespace {

struct Section {
    std::string_view heading;
    EntityType type;
    float confidence = 1;
};

constexpr std::array<Section, 13> sections{{
    {"[procedure]", EntityType::Other},
    {"[drug]", EntityType::Chemical},
    {"[disease]", EntityType::Disease},
    {"[gene]", EntityType::Gene},
    {"[cancer]", EntityType::Cancer},
    {"[cell type]", EntityType::CellType},
    {"[organ]", EntityType::Organ},
    {"[tissue]", EntityType::Tissue},
    {"[substance]", EntityType::Substance},
    {"[simple chemical]", EntityType::SimpleChemical},
    {"[pathology]", EntityType::Pathology},
    {"[drug stem]", EntityType::Chemical, 0.85F},
    {"[untyped]", EntityType::Other, 0.6F},
}};

/// Removes the text up to the next `separator` from `text`, and gives it without the spaces at its edges.
std::string_view takePiece(std::string_view& text, char separator) {
    std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    piece.remove_prefix(std::min(piece.find_first_not_of(" \t\r"), piece.size()));
    return piece.substr(0, piece.find_last_not_of(" \t\r") + 1);
}

} // namespace

Lexicon::Lexicon(std::string_view definition) {
    auto section = sections.end();
    for (int number = 1; !definition.empty(); ++number) {
        std::string_view line = takePiece(definition, '\n');
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const bool isHeading = line.starts_with('[');
        if (isHeading) {
            section = std::ranges::find(sections, line, &Section::heading);
        }
        if (section == sections.end()) {
            throw Error("Lexicon, line %1: expected a known heading, such as [drug]", number);
        }
        while (!isHeading && !line.empty()) {
            const std::string_view term = takePiece(line, ',');
            if (!add(term, {section->type, section->confidence})) {
                throw Error(R"(Lexicon, line %1: "%2" is malformed, or is also under another heading)", number, term);
            }
        }
    }

    Digest digest;
    for (const Entries* entries : {&phrases_, &abbreviations_, &stems_}) {
        for (const auto& [key, meaning] : *entries) {
            const auto type = static_cast<int>(meaning.type);
            const auto percent = static_cast<int>(meaning.confidence * 100);
            digest.add(key + "\t" + std::to_string(type) + "\t" + std::to_string(percent) + "\n");
        }
    }
    identity_ = digest.finish().substr(0, 12);
}

const Lexicon& Lexicon::builtIn() {
    static const Lexicon lexicon(resources::clinicalTerms());
    return lexicon;
}

bool Lexicon::add(std::string_view term, Meaning meaning) {
    const auto addTo = [&](Entries& entries, std::string_view key) {
        return entries.emplace(key, meaning).first->second == meaning;
    };
    const std::vector<TermWord> words = splitTermWords(term);
    if (words.empty()) {
        return false;
    }
    if (term.starts_with('-') || term.ends_with('-')) {
        return words.size() == 1 && addTo(stems_, term);
    }
    if (words.size() == 1 && words[0].written != words[0].folded) {
        return addTo(abbreviations_, words[0].written);
    }
    // "x-ray" stands for "x ray" and "xray" too.
    std::string open = words[0].folded;
    std::string closed = open;
    for (std::size_t at = 1; at < words.size(); ++at) {
        if (words[at - 1].link == TermWord::Link::Break) {
            return false;
        }
        open += " " + words[at].folded;
        closed += (words[at - 1].link == TermWord::Link::Hyphen ? "" : " ") + words[at].folded;
    }
    return addTo(phrases_, open) && addTo(phrases_, closed);
}

} // namespace revprobe
