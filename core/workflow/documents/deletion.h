#pragma once

#include "core/store/project.h"

namespace revprobe {

struct Deletion {
    int documents = 0;
    int runs = 0;         ///< Runs of experiments that had tested one of them, and so held its tokens.
    bool finished = true; ///< Otherwise the next opening of the project goes on with it.
    /// Where something of them may remain: a detector, a shared source, a file in use. Each is also a warning.
    std::vector<Message> remains;
};

/// Purges the documents' text, tokens, features and history from the bytes of the file, and of the backups and parts
/// beside it, and leaves a tombstone for each. With no documents, it finishes a purge that was interrupted.
/// `first` runs in the same transaction.
Deletion deleteDocuments(const Project& project, const std::set<Key>& documents, const Job& job = {},
                         const std::function<void()>& first = {});

} // namespace revprobe
