#pragma once

#include "core/document/document.h"
#include "core/store/database.h"

namespace revprobe {

/// A document as one version has it: the current one, unless another was asked for.
struct StoredDocument {
    Key key = 0;
    Key version = 0;
    Document content;
};

class DocumentStore {
public:
    explicit DocumentStore(const Database& database) : database_(database) {}

    /// In the order of import.
    std::vector<Key> all() const;
    std::optional<Key> find(std::string_view id) const;
    StoredDocument load(Key key) const;
    StoredDocument loadVersion(Key version) const;
    /// Those whose id, source or summary holds the text, in any case of ASCII letters.
    std::vector<Key> search(std::string_view text) const;

    int count() const;
    int countAnnotated() const;

    Key add(const Document& document) const;
    /// Another source or summary makes a new version, and the old one stays. Otherwise the labels are replaced.
    void update(const StoredDocument& stored, const Document& document) const;

private:
    void addVersion(Key key, const Document& document) const;
    void addLabels(Key version, const Document& document) const;

    const Database& database_;
};

} // namespace revprobe
