#include "core/lexicon/lexicon.h"

#include "core/base/digest.h"
#include "core/lexicon/lexicon_definition.h"
#include "core/lexicon/lexicon_tables.h"

#include <unordered_map>
#include <unordered_set>

namespace revprobe {
namespace {

/// Without letter case, in which the list and a line of synonyms may differ.
std::string looseKey(const TermKeys& keys) {
    return keys.kind == TermKeys::Kind::Abbreviation ? splitTermWords(keys.open)[0].folded : keys.open;
}

/// A listed term is a concept of its own, unless a line of synonyms has it.
void addListed(LexiconTables& tables, const std::vector<DefinedTerm>& listed,
               const std::vector<DefinedConcept>& concepts) {
    std::unordered_map<std::string, int> senses;
    for (int sense = 0; sense < std::ssize(concepts); ++sense) {
        for (const DefinedTerm& term : concepts[sense].terms) {
            senses.emplace(looseKey(term.keys), sense);
            senses.emplace(term.keys.closed, sense);
        }
    }
    for (const auto& [keys, meaning] : listed) {
        const auto [entry, isNew] = senses.emplace(looseKey(keys), tables.senseCount);
        tables.senseCount += isNew ? 1 : 0;
        tables.add(keys, {meaning.type, meaning.confidence, entry->second});
    }
}

void digestTypes(Digest& digest, const TermTable& table) {
    std::string_view last;
    for (const TermTable::Entry& entry : table.entries()) {
        if (entry.meaning.type != EntityType::None && table.keyOf(entry) != last) {
            last = table.keyOf(entry);
            const auto type = static_cast<int>(entry.meaning.type);
            const auto percent = static_cast<int>(entry.meaning.confidence * 100);
            digest.add(std::string(last) + "\t" + std::to_string(type) + "\t" + std::to_string(percent) + "\n");
        }
    }
}

std::string sortedAndJoined(std::vector<std::string> items, char end) {
    std::ranges::sort(items);
    std::string joined;
    for (const std::string& item : items) {
        (joined += item) += end;
    }
    return joined;
}

/// A concept goes by its sorted terms, as its number depends on the order of the lines.
void digestConcepts(Digest& digest, const std::vector<DefinedConcept>& concepts) {
    std::vector<std::string> names;
    for (const DefinedConcept& defined : concepts) {
        std::vector<std::string> terms;
        terms.reserve(defined.terms.size());
        for (const DefinedTerm& term : defined.terms) {
            terms.push_back(term.keys.open + "=" + term.keys.closed);
        }
        names.push_back(sortedAndJoined(std::move(terms), '\t'));
    }
    std::vector<std::string> facts = names;
    for (std::size_t sense = 0; sense < concepts.size(); ++sense) {
        for (const int parent : concepts[sense].parents) {
            facts.push_back(names[sense] + ">" + names[parent]);
        }
    }
    digest.add(sortedAndJoined(std::move(facts), '\n'));
}

} // namespace

Lexicon::Lexicon(std::string_view definition) : Lexicon(definition, {}) {}

Lexicon::Lexicon(std::string_view definition, std::span<const ConceptFile> files) {
    const std::vector<DefinedConcept> concepts = parseConcepts(files);
    auto tables = std::make_shared<LexiconTables>();
    tables->senseCount = static_cast<int>(concepts.size());
    addListed(*tables, parseTermList(definition), concepts);
    for (int sense = 0; sense < std::ssize(concepts); ++sense) {
        for (const auto& [keys, meaning] : concepts[sense].terms) {
            tables->add(keys, {meaning.type, meaning.confidence, sense});
        }
        for (const int parent : concepts[sense].parents) {
            tables->parents.emplace_back(sense, parent);
        }
    }
    tables->sort();

    Digest digest;
    for (const TermTable* table : {&tables->phrases, &tables->abbreviations, &tables->stems}) {
        digestTypes(digest, *table);
    }
    digestConcepts(digest, concepts);
    identity_ = digest.finish().substr(0, 12);
    tables_ = std::move(tables);
}

std::vector<int> Lexicon::parents(int sense) const {
    std::vector<int> found;
    for (const auto& link : std::ranges::equal_range(tables_->parents, sense, {}, &std::pair<int, int>::first)) {
        if (link.second != sense) {
            found.push_back(link.second);
        }
    }
    return found;
}

std::vector<int> Lexicon::broader(int sense) const {
    std::vector<int> found{sense};
    std::unordered_set<int> seen{sense};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const int parent : parents(found[next])) {
            if (seen.insert(parent).second) {
                found.push_back(parent);
            }
        }
    }
    found.erase(found.begin());
    return found;
}

} // namespace revprobe
