#pragma once

#include "core/store/project.h"

namespace revprobe {

/// A document with its labels. Training, every metric and every view of labels take them from here.
struct LabelledDocument {
    /// As it was imported, before any correction. Without imported labels or a signed-off review, it has none.
    StoredDocument document;
    bool reviewed = false;
    std::vector<Span> unsure; ///< Or disputed: neither an error nor clean.

    /// A signed-off review adds the errors that it found, and overrules only the imported spans that it decided on.
    static LabelledDocument load(const Project& project, Key key);

    /// The numbers of the tokens that count.
    std::vector<int> sureTokens(std::span<const Token> tokens) const;
};

/// Those that somebody has signed off, now or in an earlier version.
std::set<Key> documentsWithSignOffs(const Project& project);

} // namespace revprobe
