#include "core/store/schema.h"

#include "core/base/digest.h"
#include "core/base/message.h"
#include "core/detector/detector_file.h"
#include "core/lexicon/lexicon.h"
#include "core/store/arrays.h"
#include "core/store/audit_store.h"
#include "core/store/stored_severity.h"
#include "core/store/write_ahead_log.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace revprobe {
namespace {

constexpr int applicationId = 0x52765072; // "RvPr"

constexpr const char* format1 = R"sql(
-- What people gave us.
CREATE TABLE sources (id INTEGER PRIMARY KEY, sha256 TEXT NOT NULL UNIQUE, text TEXT NOT NULL);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE,
    group_name TEXT NOT NULL, split TEXT NOT NULL, metadata TEXT NOT NULL);
CREATE TABLE versions (
    id INTEGER PRIMARY KEY, document INTEGER NOT NULL REFERENCES documents,
    source INTEGER NOT NULL REFERENCES sources, annotated INTEGER NOT NULL, summary TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
CREATE INDEX versions_of_document ON versions (document, id);
CREATE VIEW current_versions AS
    SELECT * FROM versions v WHERE id = (SELECT max(id) FROM versions WHERE document = v.document);
CREATE TABLE labels (
    version INTEGER NOT NULL REFERENCES versions, span_start INTEGER NOT NULL, span_end INTEGER NOT NULL,
    type TEXT NOT NULL, metadata TEXT NOT NULL);
CREATE INDEX labels_of_version ON labels (version);

-- What the model measured.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, model TEXT NOT NULL, revision TEXT NOT NULL, precision TEXT NOT NULL,
    feature_version INTEGER NOT NULL, blocks INTEGER NOT NULL, heads INTEGER NOT NULL, feature_set TEXT NOT NULL,
    last_used INTEGER NOT NULL, UNIQUE (revision, precision, feature_version));
CREATE TABLE run_columns (
    run INTEGER NOT NULL REFERENCES runs, block TEXT NOT NULL, names TEXT NOT NULL, PRIMARY KEY (run, block));
CREATE TABLE measurements (
    run INTEGER NOT NULL REFERENCES runs, version INTEGER NOT NULL REFERENCES versions,
    windows INTEGER NOT NULL, tokens BLOB NOT NULL, PRIMARY KEY (run, version));
CREATE TABLE blocks (
    run INTEGER NOT NULL, version INTEGER NOT NULL, block TEXT NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (run, version, block), FOREIGN KEY (run, version) REFERENCES measurements);

-- What a detector made of it.
CREATE TABLE detectors (
    id INTEGER PRIMARY KEY, sha256 TEXT NOT NULL UNIQUE, last_used INTEGER NOT NULL, threshold REAL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, content BLOB NOT NULL);
CREATE TABLE fold_models (
    detector INTEGER NOT NULL REFERENCES detectors, fold INTEGER NOT NULL, content BLOB NOT NULL,
    PRIMARY KEY (detector, fold));
CREATE TABLE training_folds (
    detector INTEGER NOT NULL REFERENCES detectors, kin_hash INTEGER NOT NULL, fold INTEGER NOT NULL,
    PRIMARY KEY (detector, kin_hash));
CREATE TABLE scores (
    version INTEGER PRIMARY KEY REFERENCES versions, detector INTEGER NOT NULL REFERENCES detectors,
    run INTEGER NOT NULL, fold INTEGER, data BLOB NOT NULL, FOREIGN KEY (run, version) REFERENCES measurements);
)sql";

constexpr const char* format2 = R"sql(
CREATE TABLE vocabularies (name TEXT PRIMARY KEY, terms INTEGER NOT NULL, sha256 TEXT NOT NULL, content BLOB NOT NULL);
CREATE TABLE wide_blocks (
    run INTEGER NOT NULL, version INTEGER NOT NULL, block TEXT NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (run, version, block), FOREIGN KEY (run, version) REFERENCES measurements);
CREATE TABLE probe_outputs (
    run INTEGER NOT NULL, version INTEGER NOT NULL, probes TEXT NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (run, version, probes), FOREIGN KEY (run, version) REFERENCES measurements);
ALTER TABLE scores ADD COLUMN whole_words INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN flag_curve BLOB NOT NULL DEFAULT x'';
ALTER TABLE scores ADD COLUMN types BLOB NOT NULL DEFAULT x'';

-- What reviewers said.
CREATE TABLE corrections (
    version INTEGER PRIMARY KEY REFERENCES versions, corrects INTEGER NOT NULL REFERENCES versions,
    withdrawn INTEGER NOT NULL, reviewer TEXT NOT NULL, edits BLOB NOT NULL);
DROP VIEW current_versions;
CREATE VIEW current_versions AS
    SELECT * FROM versions v WHERE id = (
        SELECT max(id) FROM versions later WHERE document = v.document
        AND NOT EXISTS (SELECT 1 FROM corrections WHERE version = later.id AND withdrawn));
CREATE TABLE review_events (
    id TEXT PRIMARY KEY, version INTEGER NOT NULL REFERENCES versions, reviewer TEXT NOT NULL,
    sequence INTEGER NOT NULL, time TEXT NOT NULL, action TEXT NOT NULL, status TEXT NOT NULL,
    removed INTEGER NOT NULL, detail TEXT NOT NULL, subject TEXT NOT NULL, finding TEXT NOT NULL,
    span_start INTEGER NOT NULL, span_end INTEGER NOT NULL, verdict TEXT NOT NULL, type TEXT NOT NULL,
    comment TEXT NOT NULL, correction TEXT, flag_start INTEGER NOT NULL, flag_end INTEGER NOT NULL, score REAL NOT NULL,
    settles TEXT NOT NULL);
CREATE INDEX review_events_in_order ON review_events (version, reviewer, sequence, time, id, status);
CREATE TRIGGER history_is_not_changed BEFORE UPDATE ON review_events
    BEGIN SELECT raise(ABORT, 'the history of reviews is only ever added to'); END;
CREATE TRIGGER history_is_not_cut BEFORE DELETE ON review_events
    BEGIN SELECT raise(ABORT, 'the history of reviews is only ever added to'); END;
)sql";

constexpr const char* format3 = R"sql(
CREATE TABLE baseline_values (
    run INTEGER NOT NULL, version INTEGER NOT NULL, name TEXT NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (run, version, name), FOREIGN KEY (run, version) REFERENCES measurements);
CREATE TABLE trials (
    id INTEGER PRIMARY KEY, settings TEXT NOT NULL UNIQUE, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    result BLOB NOT NULL);
CREATE TABLE tombstones (id INTEGER PRIMARY KEY, name TEXT NOT NULL, deleted TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
)sql";

// The two hashes are those of the built-in detectors of formats 2 and 3.
constexpr const char* format4 = R"sql(
ALTER TABLE versions ADD COLUMN alerts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE versions ADD COLUMN retired INTEGER NOT NULL DEFAULT 0;
CREATE INDEX versions_of_source ON versions (source);
DROP VIEW current_versions;
CREATE VIEW current_versions AS
    SELECT * FROM versions v WHERE id = (
        SELECT max(id) FROM versions later WHERE document = v.document AND NOT retired
        AND NOT EXISTS (SELECT 1 FROM corrections WHERE version = later.id AND withdrawn));
CREATE TABLE last_keys (name TEXT PRIMARY KEY, key INTEGER NOT NULL);
INSERT INTO last_keys SELECT 'documents', coalesce(max(id), 0) FROM documents;
INSERT INTO last_keys SELECT 'versions', coalesce(max(id), 0) FROM versions;
INSERT INTO last_keys SELECT 'trials', coalesce(max(id), 0) FROM trials;
CREATE TABLE commits (made INTEGER NOT NULL, in_file INTEGER NOT NULL);
INSERT INTO commits VALUES (1, 0);
ALTER TABLE review_events ADD COLUMN reason TEXT NOT NULL DEFAULT '';
ALTER TABLE review_events ADD COLUMN severity INTEGER;

-- A deletion is finished once the text is neither in the file's bytes nor in the backups and parts beside it.
ALTER TABLE tombstones ADD COLUMN versions TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tombstones ADD COLUMN in_file INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tombstones ADD COLUMN in_copies INTEGER NOT NULL DEFAULT 1;
UPDATE tombstones SET in_copies = 0 WHERE name IN (SELECT name FROM documents);

ALTER TABLE scores DROP COLUMN whole_words;
ALTER TABLE scores ADD COLUMN severity INTEGER;
ALTER TABLE detectors ADD COLUMN identity TEXT NOT NULL DEFAULT '';
ALTER TABLE detectors ADD COLUMN origin TEXT NOT NULL DEFAULT 'file';
UPDATE detectors SET origin = 'trained' WHERE id IN (SELECT detector FROM fold_models);
UPDATE detectors SET origin = 'built-in' WHERE sha256 IN (
    'dc68e65a106b97174ea7bd00dfb4633823872e0bc7083e9201e13eb4d44813b0',
    'f4f36cc8c0b29ae7a529875d4098022edc4e715da43aa81c1064d9c670d0e87a');
)sql";

constexpr const char* format5 = R"sql(
-- The parts of the source and the import's notes, as JSON; empty if there are none.
ALTER TABLE versions ADD COLUMN provenance TEXT NOT NULL DEFAULT '';
)sql";

constexpr const char* format6 = R"sql(
ALTER TABLE review_events ADD COLUMN account TEXT NOT NULL DEFAULT '';
ALTER TABLE review_events ADD COLUMN followed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE review_events ADD COLUMN outcome TEXT NOT NULL DEFAULT '';

CREATE TABLE label_events (
    version INTEGER NOT NULL REFERENCES versions, time TEXT NOT NULL, name TEXT NOT NULL, account TEXT NOT NULL,
    span_start INTEGER NOT NULL, span_end INTEGER NOT NULL, type_before TEXT, type_after TEXT);

-- What an audit reads. The last three outlast a document whose time ran out.
CREATE TABLE expected_errors (version INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE, counts BLOB NOT NULL);
CREATE TABLE review_tallies (
    document INTEGER PRIMARY KEY REFERENCES documents, outcome TEXT NOT NULL, countersigned INTEGER NOT NULL,
    unsure INTEGER NOT NULL, confirmed BLOB);
CREATE TABLE lots (document INTEGER PRIMARY KEY, draw INTEGER NOT NULL, probability REAL NOT NULL, drawn INTEGER NOT NULL);
CREATE TABLE retention (days INTEGER NOT NULL, kept_keys TEXT NOT NULL);
CREATE TABLE expired_letters (
    document INTEGER PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL, keys TEXT NOT NULL, expected BLOB,
    confirmed BLOB, reviewed INTEGER NOT NULL, unsure INTEGER NOT NULL, outcome TEXT NOT NULL, UNIQUE (name, source));
)sql";

/// Each leads from the format before it.
constexpr std::array<const char*, projectFormatVersion> steps{format1, format2, format3, format4, format5, format6};

int formatOf(const Database& database) {
    return static_cast<int>(database.run("PRAGMA user_version").value_or(0));
}

/// With its facts compared. Unset if its scores do not fit its tokens.
std::optional<ScoredPair> scoredPairOf(const Database& database, Key version) {
    Statement row = database.query(R"sql(
        SELECT text, summary, m.tokens, s.data, s.types FROM scores s JOIN measurements m USING (run, version)
        JOIN versions v ON v.id = version JOIN sources ON sources.id = v.source WHERE version = ?)sql",
                                   version);
    if (!row.next()) {
        return std::nullopt;
    }
    ScoredPair pair{.document = {.content = {.summary = row.text(1)}},
                    .tokens = readArray<Token>(database, row.bytes(2)),
                    .scores = readArray<float>(database, row.bytes(3)),
                    .types = row.bytes(4).empty() ? std::vector<float>() : readArray<float>(database, row.bytes(4)),
                    .comparison = compareFacts(row.bytes(0), row.bytes(1), Lexicon::builtIn())};
    return pair.tokens.size() == pair.scores.size() ? std::optional(std::move(pair)) : std::nullopt;
}

/// The counts of the queue, which before format 4 left out conflicts and omissions, and those of the audit.
void fillInCounts(const Database& database, int oldFormat) {
    for (const Key version : keysOf(database.query("SELECT version FROM scores"))) {
        const auto pair = scoredPairOf(database, version);
        if (!pair) {
            continue;
        }
        database.run("INSERT INTO expected_errors VALUES (?, ?)", version, Blob::of(expectedErrors(*pair)));
        if (oldFormat < 4) {
            const FlagCurve curve = pair->findingCurve();
            database.run("UPDATE scores SET flag_curve = ?, severity = ? WHERE version = ?", Blob::of(curve.steps),
                         numberOf(curve.gravest), version);
        }
    }
    for (const Key document : keysOf(database.query(
             "SELECT DISTINCT document FROM versions WHERE id IN (SELECT version FROM review_events)"))) {
        AuditStore(database).recount(document);
    }
}

/// What format 4 stores and SQL cannot work out.
void fillInFormat4(const Database& database) {
    for (const Key version : keysOf(database.query("SELECT id FROM versions"))) {
        Statement row = database.query(
            "SELECT text, summary FROM versions v JOIN sources s ON s.id = v.source WHERE v.id = ?", version);
        if (const Alerts alerts = row.next() ? findAlerts(row.bytes(0), row.bytes(1)) : Alerts(); !alerts.empty()) {
            database.run("UPDATE versions SET alerts = ? WHERE id = ?", alerts.bits, version);
        }
    }
    for (const Key detector : keysOf(database.query("SELECT id FROM detectors"))) {
        Statement row = database.query("SELECT content FROM detectors WHERE id = ?", detector);
        row.next();
        database.run("UPDATE detectors SET identity = ? WHERE id = ?",
                     sha256(serialize(parseDetector(row.bytes(0), database.file()))), detector);
    }
}

/// Call within a transaction, so that of two programs only the first does it.
void upgrade(const Database& database) {
    const int oldFormat = formatOf(database);
    for (int version = oldFormat; version < projectFormatVersion; ++version) {
        database.runScript(steps.at(version) + ("PRAGMA user_version = " + std::to_string(version + 1)));
        if (steps.at(version) == format4) {
            fillInFormat4(database);
        }
    }
    // Last, since it reads the reviews as today's format has them.
    if (constexpr int firstWithAudit = 6; oldFormat < firstWithAudit) {
        fillInCounts(database, oldFormat);
    }
}

void migrate(const Database& database) {
    database.transaction([&] {
        if (const int version = formatOf(database); version < projectFormatVersion) {
            const std::filesystem::path backup = backupOf(database.file(), version);
            std::filesystem::path partial = backup;
            partial += ".partial";
            std::filesystem::remove(partial);
            // Made first, so that the copy of patient text is never more widely readable than the project.
            std::ofstream(partial).close();
            std::error_code ignored;
            std::filesystem::permissions(partial, std::filesystem::status(database.file()).permissions(), ignored);
            // A connection cannot vacuum within its own transaction, whose lock holds the file still for this one.
            const std::u8string target = std::filesystem::absolute(partial).u8string();
            Database(database.file(), false).run("VACUUM INTO ?", std::string(target.begin(), target.end()));
            std::filesystem::rename(partial, backup);
            upgrade(database);
        }
    });
}

} // namespace

void prepareSchema(const Database& database, bool create) {
    const auto isBlank = [&] { return database.run("SELECT count(*) FROM sqlite_schema") == 0; };
    if (create && isBlank()) {
        database.transaction([&] {
            if (isBlank()) {
                database.runScript("PRAGMA user_version = 0; PRAGMA application_id = " + std::to_string(applicationId));
                upgrade(database);
            }
        });
    }
    if (database.run("PRAGMA application_id") != applicationId) {
        throw Error("%1: not a RevProbe project.", database.file());
    }
    if (const int version = formatOf(database); version > projectFormatVersion) {
        throw Error("%1: the project is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.",
                    database.file(), version, projectFormatVersion);
    }
    if (!database.isReadOnly()) {
        chooseJournal(database);
    }
    // Temporary files would hold patient text outside the project's folder.
    database.runScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY");
    if (const int version = formatOf(database); version < 1) {
        database.throwDamaged();
    } else if (version < projectFormatVersion) {
        migrate(database);
    }
}

void migrateIfReadOnly(Database& database) {
    const int version = formatOf(database);
    if (database.isReadOnly() && database.run("PRAGMA application_id") == applicationId && version >= 1 &&
        version < projectFormatVersion) {
        database.copyToMemory();
        upgrade(database);
        database.run("PRAGMA query_only = ON");
    }
}

} // namespace revprobe
