#pragma once

#include "core/document/document.h"
#include "core/formats/pair_keys.h"
#include "core/store/database.h"

namespace revprobe {

/// The document was deleted while something still referred to it.
class DeletedDocument : public Error {
public:
    explicit DeletedDocument(const std::filesystem::path& project)
        : Error("%1: the document has been deleted.", project) {}
};

/// A version, with the little that decides whether to probe it.
struct VersionEntry {
    Key document = 0;
    Key version = 0;
    Key source = 0;
    bool current = false;
    bool annotated = false;
    Alerts alerts;
};

class DocumentStore {
public:
    explicit DocumentStore(const Database& database) : database_(database) {}

    /// In the order of import.
    std::vector<Key> all() const;
    std::optional<Key> find(std::string_view id) const;
    /// Its current version. These two throw DeletedDocument.
    StoredDocument load(Key key) const;
    StoredDocument loadVersion(Key version) const;
    Alerts alertsOf(Key key) const;
    bool has(Key key) const;
    bool hasVersion(Key version) const;
    /// Throws DeletedDocument. Call it in the transaction that writes to the version.
    void requireVersion(Key version) const;
    /// The imported versions with this source and summary, of any document, whether in use or not. The oldest first.
    std::vector<Key> importsOf(const Document& document) const;
    /// Each document's current version, and the imported one that it corrects, which holds the labels. Those of one
    /// source come together.
    std::vector<VersionEntry> versionsInUse() const;
    /// Those whose id, source or summary holds the text, or that have it as a key, in any case of ASCII letters.
    std::vector<Key> search(std::string_view text) const;

    int count() const;
    int countAnnotated() const;

    Key add(const Document& document) const;
    /// Another source or summary retires the versions in use, and makes a new one, or brings back the one that had
    /// those texts, with its corrections and reviews. The labels are replaced, unless there are none to replace them.
    void update(const StoredDocument& stored, const Document& document) const;
    /// An empty value takes a key out.
    void setKeys(Key key, const PairKeys& keys) const;

private:
    void addVersion(Key key, const Document& document) const;
    /// The newest of its imports with these texts, and one that was reviewed before one that was not.
    std::optional<Key> earlierImport(Key key, const Document& document) const;
    void addLabels(Key version, const Document& document) const;

    const Database& database_;
};

} // namespace revprobe
