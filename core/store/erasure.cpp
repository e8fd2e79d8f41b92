#include "core/store/erasure.h"

#include "core/base/digest.h"

namespace revprobe {

std::vector<Key> Erasure::versionsOf(Key document) const {
    return keysOf(database_.query("SELECT id FROM versions WHERE document = ?", document));
}

std::optional<std::string> Erasure::holderOf(std::string_view source) const {
    Statement row = database_.query(R"sql(
        SELECT name FROM sources s JOIN versions v ON v.source = s.id JOIN documents d ON d.id = v.document
        WHERE sha256 = ? LIMIT 1)sql",
                                    sha256(source));
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void Erasure::removeDocuments(const std::set<Key>& documents) const {
    // As one list, because some tables have no index by version and are read whole.
    std::string list;
    for (const Key document : documents) {
        list += (list.empty() ? "" : ",") + std::to_string(document);
    }
    list = "[" + list + "]";
    const std::string listed = "(SELECT value FROM json_each(?))";
    const std::string theirVersions = "(SELECT id FROM versions WHERE document IN " + listed + ")";
    const auto run = [&](const std::string& sql) { database_.run(sql.c_str(), list); };
    // This is the one case in which the history is cut.
    std::string guard;
    if (Statement row = database_.query("SELECT sql FROM sqlite_schema WHERE name = 'history_is_not_cut'");
        row.next()) {
        guard = row.text(0);
    }
    // Zeros in place of what goes, in case the program is stopped before it has scrubbed the file.
    database_.runScript("PRAGMA secure_delete = ON; DROP TRIGGER IF EXISTS history_is_not_cut");
    run("INSERT INTO tombstones (name) SELECT name FROM documents WHERE id IN " + listed + " ORDER BY id");
    for (const std::string table : {"review_events", "corrections", "labels", "scores", "probe_outputs",
                                    "baseline_values", "wide_blocks", "blocks", "measurements"}) {
        run(("DELETE FROM " + table).append(" WHERE version IN ").append(theirVersions));
    }
    run("DELETE FROM versions WHERE document IN " + listed);
    run("DELETE FROM documents WHERE id IN " + listed);
    database_.run("DELETE FROM sources WHERE id NOT IN (SELECT source FROM versions)");
    database_.runScript(guard);
}

void Erasure::removeRun(Key run) const {
    database_.run("DELETE FROM trials WHERE id = ?", run);
}

bool Erasure::scrub() const {
    // Pages that were freed or rearranged earlier still hold copies.
    database_.run("VACUUM");
    return database_.run("PRAGMA wal_checkpoint(TRUNCATE)") == 0;
}

std::vector<Tombstone> Erasure::tombstones() const {
    std::vector<Tombstone> all;
    for (Statement rows = database_.query("SELECT name, deleted FROM tombstones ORDER BY id"); rows.next();) {
        all.push_back({rows.text(0), rows.text(1)});
    }
    return all;
}

} // namespace revprobe
