#include "core/store/part_store.h"

#include <utility>

namespace revprobe {
namespace {

/// While `work` runs, the part is attached, and the table `shared` pairs its versions with the project's.
void withPart(const Database& project, const std::filesystem::path& part, const std::function<void()>& work) {
    const std::u8string path = std::filesystem::absolute(part).u8string();
    project.run("ATTACH ? AS part", std::string(path.begin(), path.end()));
    constexpr const char* pairUp = R"sql(
        CREATE TEMP VIEW shared AS
        SELECT theirs.id AS theirs, ours.id AS ours
        FROM part.versions theirs JOIN part.documents d ON d.id = theirs.document
        JOIN main.versions ours ON ours.id = CAST(d.name AS INTEGER) AND ours.summary = theirs.summary
        JOIN part.sources their_source ON their_source.id = theirs.source
        JOIN main.sources our_source ON our_source.id = ours.source AND our_source.sha256 = their_source.sha256)sql";
    const auto detach = [&] { project.runScript("DROP VIEW IF EXISTS temp.shared; DETACH part"); };
    try {
        project.runScript(pairUp);
        work();
    } catch (...) {
        detach();
        throw;
    }
    detach();
}

} // namespace

std::optional<PartLabel> PartStore::label() const {
    if (!database_.run("SELECT 1 FROM sqlite_schema WHERE name = 'shard'")) {
        return std::nullopt;
    }
    Statement row = database_.query("SELECT number, count, plan, finished FROM shard");
    if (!row.next()) {
        database_.throwDamaged();
    }
    return PartLabel{row.integer(0), row.integer(1), row.text(2), row.integer(3) != 0};
}

void PartStore::setLabel(const PartLabel& label) const {
    database_.transaction([&] {
        database_.runScript(
            "CREATE TABLE IF NOT EXISTS shard (number INTEGER, count INTEGER, plan TEXT, finished INTEGER);"
            "DELETE FROM shard");
        database_.run("INSERT INTO shard VALUES (?, ?, ?, ?)", label.index, label.count, label.plan, label.finished);
    });
}

std::vector<SharedSource> PartStore::sources() const {
    Statement rows = database_.query(R"sql(
        SELECT s.sha256, length(CAST(s.text AS BLOB)), length(CAST(v.summary AS BLOB)), v.id
        FROM current_versions v JOIN sources s ON s.id = v.source ORDER BY v.source, v.document)sql");
    std::vector<SharedSource> sources;
    while (rows.next()) {
        if (sources.empty() || sources.back().sha256 != rows.bytes(0)) {
            sources.push_back({rows.text(0), rows.key(1)});
        }
        sources.back().summaryBytes += rows.key(2);
        sources.back().versions.push_back(rows.key(3));
    }
    return sources;
}

int PartStore::countShared(const std::filesystem::path& part) const {
    int count = 0;
    withPart(database_, part, [&] { count = static_cast<int>(*database_.run("SELECT count(*) FROM shared")); });
    return count;
}

void PartStore::copyMeasurements(Key measurementSet, const std::filesystem::path& part, Key partRun) const {
    const auto copy = [&] {
        database_.run(
            "INSERT OR IGNORE INTO main.run_columns SELECT ?, block, names FROM part.run_columns WHERE run = ?",
            measurementSet, partRun);
        for (const auto& [table, columns] : {std::pair<std::string, const char*>{"measurements", "windows, tokens"},
                                             {"blocks", "block, data"},
                                             {"wide_blocks", "block, data"},
                                             {"probe_outputs", "probes, data"}}) {
            std::string sql = "INSERT OR IGNORE INTO main." + table;
            sql.append(" SELECT ?, ours, ").append(columns).append(" FROM shared CROSS JOIN part.").append(table);
            database_.run(sql.append(" ON run = ? AND version = theirs").c_str(), measurementSet, partRun);
        }
    };
    withPart(database_, part, [&] { database_.transaction(copy); });
}

} // namespace revprobe
