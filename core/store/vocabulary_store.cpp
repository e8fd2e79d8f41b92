#include "core/store/vocabulary_store.h"

#include "core/base/digest.h"

namespace revprobe {

std::vector<StoredVocabulary> VocabularyStore::all() const {
    std::vector<StoredVocabulary> vocabularies;
    for (auto rows = database_.query("SELECT name, terms, sha256 FROM vocabularies ORDER BY name"); rows.next();) {
        vocabularies.push_back({rows.text(0), rows.key(1), rows.text(2)});
    }
    return vocabularies;
}

std::string VocabularyStore::content(const std::string& name) const {
    Statement row = database_.query("SELECT content FROM vocabularies WHERE name = ?", name);
    if (!row.next()) {
        database_.throwDamaged();
    }
    return row.text(0);
}

void VocabularyStore::add(const std::string& name, std::int64_t terms, std::string_view content) const {
    database_.run("INSERT OR REPLACE INTO vocabularies VALUES (?, ?, ?, ?)", name, terms, sha256(content),
                  Blob{content});
}

bool VocabularyStore::remove(const std::string& name) const {
    return database_.run("DELETE FROM vocabularies WHERE name = ? RETURNING 1", name).has_value();
}

} // namespace revprobe
