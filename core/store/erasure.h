#pragma once

#include "core/store/database.h"

#include <set>
#include <vector>

namespace revprobe {

/// That a document was deleted.
struct Tombstone {
    std::string id;
    std::string time;      ///< In UTC.
    bool finished = false; ///< Until then, its text may be in the file's bytes, or in a backup or a part.
};

class Erasure {
public:
    explicit Erasure(const Database& database) : database_(database) {}

    std::vector<Key> versionsOf(Key document) const;
    /// The id of a document that has or had this source.
    std::optional<std::string> holderOf(std::string_view source) const;

    /// Removes all rows of all their versions, each source that no other document has, and the runs of experiments
    /// that tested them, whose number it returns. Call it within a transaction, and `finish` after that.
    int removeDocuments(const std::set<Key>& documents) const;
    /// Takes what was removed out of the bytes of the file, and out of the backups and parts beside it. Returns what
    /// stood in the way, in which case a later call goes on.
    std::vector<Message> finish() const;

    /// The oldest first.
    std::vector<Tombstone> tombstones() const;

private:
    std::vector<Message> finishFile(Key lastTombstone) const;
    std::vector<Message> finishCopies(Key lastTombstone) const;

    const Database& database_;
};

} // namespace revprobe
