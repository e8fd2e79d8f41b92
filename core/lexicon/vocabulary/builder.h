#pragma once

#include "core/lexicon/vocabulary/vocabulary.h"

#include <unordered_map>
#include <unordered_set>

namespace revprobe {

/// Gathers what a format's reader finds, in any order, without duplicates and unusable terms.
class VocabularyBuilder {
public:
    /// The concept with this id, which is made if it is new.
    int senseOf(std::string_view id);

    void add(std::string_view term, int sense);
    /// All of a concept's terms get the most telling of its types.
    void classify(int sense, EntityType type);
    void link(int sense, int parent);

    /// For terms that a tagger found, which are less sure than a terminology's, typed or not.
    void markAsTagged() { tagged_ = true; }

    /// Throws an Error that names `origin` if there is no term.
    Vocabulary finish(std::string name, const std::filesystem::path& origin, const Job& job);

private:
    void classifyCancers();

    Vocabulary vocabulary_;
    std::unordered_map<std::string, int> senses_;
    std::vector<EntityType> types_;        ///< By sense.
    std::unordered_set<std::size_t> seen_; ///< Hashes of a key with its sense.
    std::int64_t leftOut_ = 0;
    bool tagged_ = false;
};

} // namespace revprobe
