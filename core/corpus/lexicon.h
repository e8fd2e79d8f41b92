#pragma once

#include "core/text/span.h"

#include <map>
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

/// Finds medical terms in text.
class Lexicon {
public:
    /// `definition` is laid out as resources/lexicon/clinical_terms.txt describes. Throws an Error if it is not.
    explicit Lexicon(std::string_view definition);

    static const Lexicon& builtIn();

    /// A short hash of the terms and their types. Comments and order do not count.
    const std::string& identity() const { return identity_; }

    /// Sorted and without overlaps: the longest term wins. Takes time linear in the text.
    std::vector<Term> tag(std::string_view text) const;

private:
    struct Meaning {
        EntityType type;
        float confidence;

        bool operator==(const Meaning&) const = default;
    };
    using Entries = std::map<std::string, Meaning, std::less<>>;
    class Search;

    /// False if the term is malformed, or already has another meaning.
    bool add(std::string_view term, Meaning meaning);

    Entries phrases_;       ///< Case-folded words with single spaces between them.
    Entries abbreviations_; ///< Single words that match only in this letter case.
    Entries stems_;         ///< "-pril" or "ceft-".
    std::string identity_;
};

} // namespace revprobe
