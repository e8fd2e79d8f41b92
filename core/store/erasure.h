#pragma once

#include "core/store/database.h"

#include <set>
#include <vector>

namespace revprobe {

/// That a document was deleted.
struct Tombstone {
    std::string id;
    std::string time; ///< In UTC.
};

class Erasure {
public:
    explicit Erasure(const Database& database) : database_(database) {}

    std::vector<Key> versionsOf(Key document) const;
    /// The id of a document that has or had this source.
    std::optional<std::string> holderOf(std::string_view source) const;

    /// Removes all rows of all their versions, and each source that no other document has. Call within a transaction.
    void removeDocuments(const std::set<Key>& documents) const;
    void removeDocument(Key document) const { removeDocuments({document}); }
    void removeRun(Key run) const;
    /// Rewrites the file, so that nothing that was removed stays in its bytes or its log. False if another program is
    /// reading, and so keeps the log from being emptied.
    bool scrub() const;

    /// The oldest first.
    std::vector<Tombstone> tombstones() const;

private:
    const Database& database_;
};

} // namespace revprobe
