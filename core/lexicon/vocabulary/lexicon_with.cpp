#include "core/base/digest.h"
#include "core/lexicon/lexicon_tables.h"
#include "core/lexicon/vocabulary/imported_terms.h"
#include "core/lexicon/vocabulary/vocabulary.h"

#include <limits>

namespace revprobe {
namespace {

/// Gives the vocabulary's concepts the numbers after those in use.
void addVocabulary(LexiconTables& tables, const Vocabulary& vocabulary) {
    const int firstSense = tables.senseCount;
    const auto renumbered = [&](int sense) {
        if (sense < 0 || sense >= std::numeric_limits<int>::max() - firstSense) {
            throw Error("The vocabularies are too large to be used together");
        }
        tables.senseCount = std::max(tables.senseCount, firstSense + sense + 1);
        return firstSense + sense;
    };
    for (const Vocabulary::Entry& term : vocabulary.terms) {
        if (const auto keys = importedKeys(term.text)) {
            const Meaning meaning{term.type, term.confidence, renumbered(term.sense)};
            tables.add(*keys, meaning, true);
            if (const auto singular = singularKeys(*keys)) {
                tables.add(*singular, meaning, true);
            }
        }
    }
    for (const auto& [sense, parent] : vocabulary.parents) {
        tables.parents.emplace_back(renumbered(sense), renumbered(parent));
    }
}

/// Without the name, which changes no match.
void digestVocabulary(Digest& digest, const Vocabulary& vocabulary) {
    const auto addNumber = [&](int number) { digest.add(std::to_string(number) + "\t"); };
    for (const Vocabulary::Entry& term : vocabulary.terms) {
        addNumber(term.sense);
        addNumber(static_cast<int>(term.type) * 1000 + static_cast<int>(term.confidence * 100));
        digest.add(term.text).add("\n");
    }
    for (const auto& [sense, parent] : vocabulary.parents) {
        addNumber(sense);
        addNumber(parent);
    }
    digest.add("\n");
}

} // namespace

Lexicon Lexicon::with(std::span<const Vocabulary> vocabularies) const {
    Lexicon result = *this;
    if (vocabularies.empty()) {
        return result;
    }
    auto tables = std::make_shared<LexiconTables>(*tables_);
    Digest digest;
    digest.add(identity_);
    for (const Vocabulary& vocabulary : vocabularies) {
        addVocabulary(*tables, vocabulary);
        digestVocabulary(digest, vocabulary);
    }
    tables->sort();
    result.tables_ = std::move(tables);
    result.identity_ = digest.finish().substr(0, identity_.size());
    return result;
}

} // namespace revprobe
