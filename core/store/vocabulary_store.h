#pragma once

#include "core/store/database.h"

#include <vector>

namespace revprobe {

struct StoredVocabulary {
    std::string name;
    std::int64_t terms = 0;
    std::string sha256;
};

/// The user's own medical vocabularies, which travel with the project so that its scores can be made again.
class VocabularyStore {
public:
    explicit VocabularyStore(const Database& database) : database_(database) {}

    /// By name.
    std::vector<StoredVocabulary> all() const;
    std::string content(const std::string& name) const;

    /// Replaces one of the same name.
    void add(const std::string& name, std::int64_t terms, std::string_view content) const;
    /// False if there is none.
    bool remove(const std::string& name) const;

private:
    const Database& database_;
};

} // namespace revprobe
