#pragma once

#include "core/detector/example.h"
#include "core/lexicon/lexicon.h"

#include <filesystem>
#include <map>

namespace revprobe {

/// The entities that scispaCy found in each summary, in place of the lexicon's terms.
class TaggedEntities {
public:
    /// Throws an Error that names the file, the line and the cause.
    static TaggedEntities read(const std::filesystem::path& file);

    /// A hash of the file.
    const std::string& identity() const { return identity_; }
    /// Computes the columns of the `terms` source anew. Throws an Error if no record has exactly the summary's text.
    void applyTo(Example& example) const;

private:
    std::filesystem::path file_;
    std::string identity_;
    std::map<std::string, std::vector<Term>> byText_;
};

} // namespace revprobe
