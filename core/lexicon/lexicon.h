#pragma once

#include "core/text/span.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// The numbers are feature values, which trained detectors depend on.
enum class EntityType {
    None = 0,
    Other = 1,
    Chemical = 2,
    Disease = 3,
    Gene = 4,
    Cancer = 5,
    CellType = 6,
    Organ = 7,
    Tissue = 8,
    Substance = 9,
    SimpleChemical = 10,
    Pathology = 11,
};

struct Term {
    Span span;
    EntityType type = EntityType::None;
    float confidence = 0;
};

/// A place where a text names a concept.
struct Mention {
    Span span;
    int sense = 0; ///< Numbers a concept within one Lexicon.

    auto operator<=>(const Mention&) const = default;
};

struct LexiconTables;
struct Vocabulary;

/// Finds medical terms in text. Copies are cheap, and any thread may read one.
class Lexicon {
public:
    /// Lines of synonyms, laid out as resources/lexicon/README.md describes.
    struct ConceptFile {
        std::string_view name; ///< For messages.
        std::string_view text;
    };

    /// `definition` is laid out as resources/lexicon/clinical_terms.txt describes. Throws an Error if it is not.
    explicit Lexicon(std::string_view definition);
    /// A term has the first type that it is given, beginning with `definition`.
    Lexicon(std::string_view definition, std::span<const ConceptFile> files);

    static const Lexicon& builtIn();

    /// This lexicon and the vocabularies' terms. Its own terms keep their types, and its concepts their numbers.
    Lexicon with(std::span<const Vocabulary> vocabularies) const;

    /// A short hash of the terms, their types and their concepts. In a definition, comments and order do not count.
    const std::string& identity() const { return identity_; }

    /// Sorted and without overlaps: the longest term wins. Takes time linear in the text.
    std::vector<Term> tag(std::string_view text) const;

    /// Every concept of every term in the text, nested and overlapping ones too, sorted by span.
    /// Digits and letters also count as separate words, as in "x2wk". Stems name no concept.
    std::vector<Mention> mentions(std::string_view text) const;

    /// The concepts directly above one.
    std::vector<int> parents(int sense) const;
    /// All concepts above one, nearest first. Never the concept itself, even in a cycle.
    std::vector<int> broader(int sense) const;

private:
    std::shared_ptr<const LexiconTables> tables_;
    std::string identity_;
};

} // namespace revprobe
