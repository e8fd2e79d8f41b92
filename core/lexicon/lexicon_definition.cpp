#include "core/lexicon/lexicon_definition.h"

#include "core/base/message.h"
#include "core/text/pieces.h"

#include <array>
#include <map>

namespace revprobe {
namespace {

struct Section {
    std::string_view heading;
    EntityType type;
    float confidence = 1;
};

constexpr std::array<Section, 14> sections{{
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
    {"[wording]", EntityType::None, 0},
}};

/// Gives `read` each line of terms, its number and its heading's meaning.
void forEachLine(const Lexicon::ConceptFile& file, const std::function<void(std::string_view, int, Meaning)>& read) {
    auto section = sections.end();
    std::string_view rest = file.text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = takePiece(rest, '\n');
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const bool isHeading = line.starts_with('[');
        if (isHeading) {
            section = std::ranges::find(sections, line, &Section::heading);
        }
        if (section == sections.end()) {
            throw Error("%1, line %2: expected a known heading, such as [drug]", file.name, number);
        }
        if (!isHeading) {
            read(line, number, {section->type, section->confidence});
        }
    }
}

/// Where a concept was defined, and the names that follow its ">".
struct Origin {
    const Lexicon::ConceptFile* file;
    int line;
    std::string_view broader;
};

void linkParents(std::vector<DefinedConcept>& concepts, const std::vector<Origin>& origins) {
    std::multimap<std::string_view, int> named;
    for (int sense = 0; sense < std::ssize(concepts); ++sense) {
        named.emplace(concepts[sense].name, sense);
    }
    for (std::size_t sense = 0; sense < concepts.size(); ++sense) {
        const Origin& origin = origins[sense];
        for (std::string_view names = origin.broader; !names.empty();) {
            const std::string_view name = takePiece(names, ',');
            const auto [first, end] = named.equal_range(name);
            if (first == end) {
                throw Error(R"(%1, line %2: no line starts with "%3")", origin.file->name, origin.line, name);
            }
            const auto near =
                std::find_if(first, end, [&](const auto& entry) { return origins[entry.second].file == origin.file; });
            concepts[sense].parents.push_back((near != end ? near : first)->second);
        }
    }
}

} // namespace

std::vector<DefinedTerm> parseTermList(std::string_view definition) {
    std::vector<DefinedTerm> terms;
    std::map<std::string, Meaning> known;
    forEachLine({"Lexicon", definition}, [&](std::string_view line, int number, Meaning meaning) {
        const auto agrees = [&](const std::string& key) {
            const Meaning& first = known.emplace(key, meaning).first->second;
            return key.empty() || (first.type == meaning.type && first.confidence == meaning.confidence);
        };
        while (!line.empty()) {
            const std::string_view term = takePiece(line, ',');
            std::optional<TermKeys> keys = definedKeys(term);
            if (!keys || !agrees(keys->open) || !agrees(keys->closed)) {
                throw Error(R"(Lexicon, line %1: "%2" is malformed, or is also under another heading)", number, term);
            }
            terms.push_back({std::move(*keys), meaning});
        }
    });
    return terms;
}

std::vector<DefinedConcept> parseConcepts(std::span<const Lexicon::ConceptFile> files) {
    std::vector<DefinedConcept> concepts;
    std::vector<Origin> origins;
    for (const Lexicon::ConceptFile& file : files) {
        forEachLine(file, [&](std::string_view line, int number, Meaning meaning) {
            std::string_view synonyms = takePiece(line, '>');
            origins.push_back({&file, number, line});
            DefinedConcept& defined = concepts.emplace_back();
            do {
                const std::string_view term = takePiece(synonyms, ',');
                std::optional<TermKeys> keys = definedKeys(term);
                if (!keys) {
                    throw Error(R"(%1, line %2: "%3" is malformed)", file.name, number, term);
                }
                defined.name = defined.terms.empty() ? term : defined.name;
                defined.terms.push_back({std::move(*keys), meaning});
            } while (!synonyms.empty());
        });
    }
    linkParents(concepts, origins);
    return concepts;
}

} // namespace revprobe
