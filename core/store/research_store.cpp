#include "core/store/research_store.h"

#include "core/base/message.h"
#include "core/store/arrays.h"
#include "core/store/document_store.h"

namespace revprobe {

void ResearchStore::saveValues(Key measurementSet, Key version, const std::string& name,
                               std::span<const float> values) const {
    database_.transaction([&] {
        DocumentStore(database_).requireVersion(version);
        database_.run("INSERT OR IGNORE INTO baseline_values VALUES (?, ?, ?, ?)", measurementSet, version, name,
                      Blob::of(values));
    });
}

bool ResearchStore::hasValues(Key measurementSet, Key version, const std::string& name) const {
    return database_
        .run("SELECT 1 FROM baseline_values WHERE run = ? AND version = ? AND name = ?", measurementSet, version, name)
        .has_value();
}

std::optional<std::vector<float>> ResearchStore::loadValues(Key measurementSet, Key version,
                                                            const std::string& name) const {
    Statement row = database_.query("SELECT data FROM baseline_values WHERE run = ? AND version = ? AND name = ?",
                                    measurementSet, version, name);
    return row.next() ? std::optional(readArray<float>(database_, row.bytes(0))) : std::nullopt;
}

Key ResearchStore::saveRun(const std::string& settings, std::string_view result) const {
    database_.transaction([&] {
        if (!findRun(settings)) {
            database_.run("INSERT INTO trials (id, settings, result) VALUES (?, ?, ?)", database_.newKey("trials"),
                          settings, Blob{result});
        }
    });
    return *findRun(settings);
}

std::optional<Key> ResearchStore::findRun(const std::string& settings) const {
    return database_.run("SELECT id FROM trials WHERE settings = ?", settings);
}

std::vector<Key> ResearchStore::runs() const {
    return keysOf(database_.query("SELECT id FROM trials ORDER BY id"));
}

std::pair<std::string, std::string> ResearchStore::loadRun(Key key) const {
    Statement row = database_.query("SELECT settings, result FROM trials WHERE id = ?", key);
    if (!row.next()) {
        throw Error("%1: there is no run %2.", database_.file(), key);
    }
    return {row.text(0), row.text(1)};
}

} // namespace revprobe
