#include "core/store/erasure.h"

#include "core/base/digest.h"
#include "core/store/project_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace revprobe {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// A backup keeps the format that it was made in, and so lacks the later tables.
bool hasTable(const Database& database, const std::string& name) {
    return database.run("SELECT 1 FROM sqlite_schema WHERE name = ?", name).has_value();
}

/// A run holds the tokens of the versions that it tested. One that cannot be read might, too.
bool hasTested(std::string_view run, const std::set<Key>& versions) {
    try {
        const Json result = Json::from_cbor(run);
        return std::ranges::any_of(result.at("pairs"),
                                   [&](const Json& pair) { return versions.contains(pair.at("version").get<Key>()); });
    } catch (const Json::exception&) {
        return true;
    }
}

int removeRuns(const Database& database, const std::vector<Key>& versions) {
    if (versions.empty() || !hasTable(database, "trials")) {
        return 0;
    }
    const std::set<Key> removed(versions.begin(), versions.end());
    std::vector<Key> runs;
    for (Statement rows = database.query("SELECT id, result FROM trials"); rows.next();) {
        if (hasTested(rows.bytes(1), removed)) {
            runs.push_back(rows.key(0));
        }
    }
    for (const Key run : runs) {
        database.run("DELETE FROM trials WHERE id = ?", run);
    }
    return static_cast<int>(runs.size());
}

/// `documents` is one JSON list of keys, because some tables have no index by version and are read whole.
int removeRows(const Database& database, const std::string& documents) {
    const std::string listed = "(SELECT value FROM json_each(?))";
    const std::string theirVersions = "SELECT id FROM versions WHERE document IN " + listed;
    const auto run = [&](const std::string& sql) { database.run(sql.c_str(), documents); };
    // This is the one case in which the history is cut.
    std::string guard;
    if (Statement row = database.query("SELECT sql FROM sqlite_schema WHERE name = 'history_is_not_cut'"); row.next()) {
        guard = row.text(0);
    }
    // Zeros in place of what goes, in case the program is stopped before it has scrubbed the file.
    database.runScript("PRAGMA secure_delete = ON; DROP TRIGGER IF EXISTS history_is_not_cut");
    const int runs = removeRuns(database, keysOf(database.query(theirVersions.c_str(), documents)));
    for (const std::string table :
         {"review_events", "corrections", "labels", "label_events", "expected_errors", "scores", "probe_outputs",
          "baseline_values", "wide_blocks", "blocks", "measurements"}) {
        if (hasTable(database, table)) {
            run(("DELETE FROM " + table).append(" WHERE version IN (").append(theirVersions).append(")"));
        }
    }
    if (hasTable(database, "review_tallies")) {
        run("DELETE FROM review_tallies WHERE document IN " + listed);
        run("DELETE FROM lots WHERE document NOT IN (SELECT document FROM expired_letters) AND document IN " + listed);
    }
    run("DELETE FROM versions WHERE document IN " + listed);
    run("DELETE FROM documents WHERE id IN " + listed);
    database.run("DELETE FROM sources WHERE id NOT IN (SELECT source FROM versions)");
    database.runScript(guard);
    return runs;
}

/// Rewrites the file, because pages that were freed or rearranged earlier still hold copies, and empties its log.
void scrub(const Database& database) {
    database.run("VACUUM");
    if (database.run("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
        throw Error("%1: another program is reading the project.", database.file());
    }
}

/// `names` is a JSON list of the documents' names in that copy.
void purgeCopy(const fs::path& file, const std::string& names) {
    if (file.extension() == ".partial") {
        fs::remove(file); // A backup that was never completed is of no use.
        return;
    }
    const Database copy(file, false);
    // Temporary files would hold patient text outside the project's folder.
    copy.runScript("PRAGMA temp_store = MEMORY");
    if (!hasTable(copy, "documents")) {
        return;
    }
    const std::vector<Key> documents =
        keysOf(copy.query("SELECT id FROM documents WHERE name IN (SELECT value FROM json_each(?))", names));
    if (!documents.empty()) {
        copy.transaction([&] { removeRows(copy, Json(documents).dump()); });
    }
    // Also with nothing left to remove, since an earlier attempt may have stopped just here.
    if (!copy.isReadOnly()) {
        scrub(copy);
    }
}

} // namespace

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

int Erasure::removeDocuments(const std::set<Key>& documents) const {
    const std::string list = Json(documents).dump();
    database_.run(R"sql(
        INSERT INTO tombstones (name, versions)
        SELECT name, (SELECT json_group_array(CAST(id AS TEXT)) FROM versions WHERE document = d.id) FROM documents d
        WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id)sql",
                  list);
    return removeRows(database_, list);
}

std::vector<Message> Erasure::finish() const {
    const auto last = database_.run("SELECT max(id) FROM tombstones WHERE in_file OR in_copies");
    if (!last) {
        return {};
    }
    std::vector<Message> obstacles = finishFile(*last);
    std::ranges::copy(finishCopies(*last), std::back_inserter(obstacles));
    return obstacles;
}

std::vector<Message> Erasure::finishFile(Key lastTombstone) const {
    try {
        if (database_.run("SELECT 1 FROM tombstones WHERE in_file")) {
            scrub(database_);
            database_.run("UPDATE tombstones SET in_file = 0 WHERE id <= ?", lastTombstone);
        }
        return {};
    } catch (const Error& error) {
        return {error.message()};
    }
}

std::vector<Message> Erasure::finishCopies(Key lastTombstone) const {
    Statement lists = database_.query(R"sql(
        SELECT count(*), json_group_array(name),
            (SELECT json_group_array(value) FROM tombstones, json_each(versions) WHERE in_copies)
        FROM tombstones WHERE in_copies)sql");
    if (!lists.next() || lists.key(0) == 0) {
        return {};
    }
    const std::string ids = lists.text(1);
    const std::string versions = lists.text(2);
    lists.next();

    std::vector<Message> obstacles;
    const auto attempt = [&](const std::function<void()>& work) {
        try {
            work();
        } catch (const std::exception& error) {
            obstacles.push_back(messageOf(error));
        }
    };
    for (const fs::path& backup : backupsOf(database_.file())) {
        attempt([&] { purgeCopy(backup, ids); });
    }
    // A part names its documents by their versions in the project.
    for (const fs::path& part : partsOf(database_.file())) {
        attempt([&] { purgeCopy(part, versions); });
    }
    if (obstacles.empty()) {
        attempt([&] { database_.run("UPDATE tombstones SET in_copies = 0 WHERE id <= ?", lastTombstone); });
    }
    return obstacles;
}

std::vector<Tombstone> Erasure::tombstones() const {
    std::vector<Tombstone> all;
    for (Statement rows = database_.query("SELECT name, deleted, in_file OR in_copies FROM tombstones ORDER BY id");
         rows.next();) {
        all.push_back({rows.text(0), rows.text(1), rows.integer(2) == 0});
    }
    return all;
}

} // namespace revprobe
