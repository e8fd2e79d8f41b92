#include "core/store/document_store.h"

#include "core/base/digest.h"
#include "core/store/provenance.h"

namespace revprobe {

std::vector<Key> DocumentStore::all() const {
    return keysOf(database_.query("SELECT id FROM documents ORDER BY id"));
}

std::optional<Key> DocumentStore::find(std::string_view id) const {
    return database_.run("SELECT id FROM documents WHERE name = ?", id);
}

StoredDocument DocumentStore::load(Key key) const {
    return loadVersion(database_.run("SELECT id FROM current_versions WHERE document = ?", key).value_or(0));
}

StoredDocument DocumentStore::loadVersion(Key version) const {
    Statement row = database_.query(R"sql(
        SELECT d.id, d.name, s.text, v.summary, d.group_name, d.split, d.metadata, v.annotated, v.alerts, v.provenance
        FROM versions v JOIN documents d ON v.document = d.id JOIN sources s ON s.id = v.source
        WHERE v.id = ?)sql",
                                    version);
    if (!row.next()) {
        throw DeletedDocument(database_.file());
    }
    StoredDocument stored{row.key(0),
                          version,
                          {row.text(1), row.text(2), row.text(3), row.text(4), row.text(5), {}, row.text(6)},
                          {row.integer(8)}};
    readProvenance(database_, row.bytes(9), stored.content);
    if (row.integer(7) != 0) {
        auto& labels = stored.content.labels.emplace();
        Statement label = database_.query(
            "SELECT span_start, span_end, type, metadata FROM labels WHERE version = ? ORDER BY rowid", stored.version);
        while (label.next()) {
            labels.push_back({{label.integer(0), label.integer(1)}, label.text(2), label.text(3)});
        }
    }
    return stored;
}

Alerts DocumentStore::alertsOf(Key key) const {
    return {static_cast<int>(database_.run("SELECT alerts FROM current_versions WHERE document = ?", key).value_or(0))};
}

bool DocumentStore::has(Key key) const {
    return database_.run("SELECT 1 FROM documents WHERE id = ?", key).has_value();
}

bool DocumentStore::hasVersion(Key version) const {
    return database_.run("SELECT 1 FROM versions WHERE id = ?", version).has_value();
}

void DocumentStore::requireVersion(Key version) const {
    if (!hasVersion(version)) {
        throw DeletedDocument(database_.file());
    }
}

std::vector<Key> DocumentStore::importsOf(const Document& document) const {
    return keysOf(database_.query(R"sql(
        SELECT v.id FROM sources s JOIN versions v ON v.source = s.id
        WHERE sha256 = ? AND summary = ? AND v.id NOT IN (SELECT version FROM corrections) ORDER BY v.id)sql",
                                  sha256(document.source), document.summary));
}

std::vector<VersionEntry> DocumentStore::versionsInUse() const {
    Statement rows = database_.query(R"sql(
        WITH RECURSIVE line (id, is_current) AS (
            SELECT id, 1 FROM current_versions
            UNION SELECT corrects, 0 FROM corrections JOIN line ON line.id = version)
        SELECT document, v.id, source, is_current, annotated, alerts FROM line JOIN versions v ON v.id = line.id
        WHERE is_current OR v.id NOT IN (SELECT version FROM corrections) ORDER BY source, document, v.id)sql");
    std::vector<VersionEntry> entries;
    while (rows.next()) {
        entries.push_back(
            {rows.key(0), rows.key(1), rows.key(2), rows.integer(3) != 0, rows.integer(4) != 0, {rows.integer(5)}});
    }
    return entries;
}

std::vector<Key> DocumentStore::search(std::string_view text) const {
    return keysOf(database_.query(R"sql(
        SELECT d.id FROM documents d JOIN current_versions v ON v.document = d.id JOIN sources s ON s.id = v.source
        WHERE instr(lower(d.name), lower(?1)) OR instr(lower(v.summary), lower(?1)) OR instr(lower(s.text), lower(?1))
            OR (d.metadata <> '{}' AND EXISTS (SELECT 1 FROM json_each(d.metadata) WHERE lower(atom) = lower(?1)))
        ORDER BY d.id)sql",
                                  text));
}

int DocumentStore::count() const {
    return static_cast<int>(*database_.run("SELECT count(*) FROM documents"));
}

int DocumentStore::countAnnotated() const {
    return static_cast<int>(*database_.run("SELECT count(*) FROM current_versions WHERE annotated"));
}

Key DocumentStore::add(const Document& document) const {
    Key key = 0;
    database_.transaction([&] {
        key = database_.newKey("documents");
        database_.run("INSERT INTO documents (id, name, group_name, split, metadata) VALUES (?, ?, ?, ?, ?)", key,
                      document.id, document.group, document.split, document.metadata);
        addVersion(key, document);
    });
    return key;
}

void DocumentStore::update(const StoredDocument& stored, const Document& document) const {
    database_.transaction([&] {
        requireVersion(stored.version);
        database_.run("UPDATE documents SET group_name = ?, split = ?, metadata = ? WHERE id = ?", document.group,
                      document.split, document.metadata, stored.key);
        std::optional<Key> version = stored.version;
        if (document.source != stored.content.source || document.summary != stored.content.summary) {
            version = earlierImport(stored.key, document);
            database_.run(R"sql(
                WITH RECURSIVE family (id) AS (
                    SELECT ? UNION SELECT version FROM corrections JOIN family ON family.id = corrects)
                UPDATE versions SET retired = id NOT IN family WHERE document = ?)sql",
                          version.value_or(0), stored.key);
        }
        if (!version) {
            addVersion(stored.key, document);
            return;
        }
        database_.run(R"sql(
            UPDATE versions SET provenance = ?1
            WHERE document = ?2 AND source = (SELECT source FROM versions WHERE id = ?3) AND NOT retired)sql",
                      provenanceOf(document), stored.key, version);
        if (document.labels) {
            database_.run("UPDATE versions SET annotated = 1 WHERE id = ?", version);
            database_.run("DELETE FROM labels WHERE version = ?", version);
            addLabels(*version, document);
        }
    });
}

void DocumentStore::setKeys(Key key, const PairKeys& keys) const {
    database_.transaction([&] {
        database_.run("UPDATE documents SET metadata = ? WHERE id = ?", withKeys(load(key).content.metadata, keys),
                      key);
    });
}

std::optional<Key> DocumentStore::earlierImport(Key key, const Document& document) const {
    return database_.run(R"sql(
        SELECT v.id FROM versions v JOIN sources s ON s.id = v.source
        WHERE document = ? AND sha256 = ? AND summary = ? AND v.id NOT IN (SELECT version FROM corrections)
        ORDER BY EXISTS (SELECT 1 FROM review_events WHERE version = v.id) DESC, v.id DESC LIMIT 1)sql",
                         key, sha256(document.source), document.summary);
}

void DocumentStore::addVersion(Key key, const Document& document) const {
    const std::string hash = sha256(document.source);
    const Key version = database_.newKey("versions");
    database_.run("INSERT OR IGNORE INTO sources (sha256, text) VALUES (?, ?)", hash, document.source);
    database_.run(R"sql(
        INSERT INTO versions (id, document, source, annotated, summary, alerts, provenance)
        VALUES (?, ?, (SELECT id FROM sources WHERE sha256 = ?), ?, ?, ?, ?))sql",
                  version, key, hash, document.labels.has_value(), document.summary,
                  findAlerts(document.source, document.summary).bits, provenanceOf(document));
    addLabels(version, document);
}

void DocumentStore::addLabels(Key version, const Document& document) const {
    for (const Label& label : document.labels.value_or(std::vector<Label>{})) {
        database_.run("INSERT INTO labels VALUES (?, ?, ?, ?, ?)", version, label.span.start, label.span.end,
                      label.type, label.metadata);
    }
}

} // namespace revprobe
