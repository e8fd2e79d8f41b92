#pragma once

#include "core/base/job.h"
#include "core/lexicon/lexicon.h"

#include <filesystem>

namespace revprobe {

/// A user's own terms, for Lexicon::with.
struct Vocabulary {
    struct Entry {
        std::string text;
        EntityType type = EntityType::Other;
        float confidence = 0;
        int sense = 0; ///< Synonyms share it. Numbers a concept within this vocabulary, from 0.

        bool operator==(const Entry&) const = default;
    };
    struct Link {
        int sense = 0;
        int parent = 0;

        auto operator<=>(const Link&) const = default;
    };

    std::string name;
    std::vector<Entry> terms;
    std::vector<Link> parents;

    std::size_t size() const { return terms.size(); }
    bool operator==(const Vocabulary&) const = default;
};

/// Reads UMLS, RxNorm, MedDRA, OBO, a table or scispaCy's entities, as docs/terms.md describes. The content tells
/// which. The name is the file's without its extension, or "UMLS", "RxNorm" or "MedDRA". Throws an Error that names
/// file and line.
Vocabulary readVocabulary(const std::filesystem::path& path, const Job& job = {});

/// A compact form with a version, the same on every platform.
std::string serialize(const Vocabulary& vocabulary);
/// Throws an Error that names `origin` if the bytes are damaged, or are from a later release.
Vocabulary parseVocabulary(std::string_view bytes, const std::filesystem::path& origin);

} // namespace revprobe
