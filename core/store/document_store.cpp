#include "core/store/document_store.h"

#include "core/base/digest.h"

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
        SELECT d.id, d.name, s.text, v.summary, d.group_name, d.split, d.metadata, v.annotated
        FROM versions v JOIN documents d ON v.document = d.id JOIN sources s ON s.id = v.source
        WHERE v.id = ?)sql",
                                    version);
    if (!row.next()) {
        database_.throwDamaged();
    }
    StoredDocument stored{
        row.key(0), version, {row.text(1), row.text(2), row.text(3), row.text(4), row.text(5), {}, row.text(6)}};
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

std::vector<Key> DocumentStore::search(std::string_view text) const {
    return keysOf(database_.query(R"sql(
        SELECT d.id FROM documents d JOIN current_versions v ON v.document = d.id JOIN sources s ON s.id = v.source
        WHERE instr(lower(d.name), lower(?1)) OR instr(lower(v.summary), lower(?1)) OR instr(lower(s.text), lower(?1))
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
        key =
            *database_.run("INSERT INTO documents (name, group_name, split, metadata) VALUES (?, ?, ?, ?) RETURNING id",
                           document.id, document.group, document.split, document.metadata);
        addVersion(key, document);
    });
    return key;
}

void DocumentStore::update(const StoredDocument& stored, const Document& document) const {
    database_.transaction([&] {
        database_.run("UPDATE documents SET group_name = ?, split = ?, metadata = ? WHERE id = ?", document.group,
                      document.split, document.metadata, stored.key);
        if (document.source != stored.content.source || document.summary != stored.content.summary) {
            addVersion(stored.key, document);
            return;
        }
        database_.run("UPDATE versions SET annotated = ? WHERE id = ?", document.labels.has_value(), stored.version);
        database_.run("DELETE FROM labels WHERE version = ?", stored.version);
        addLabels(stored.version, document);
    });
}

void DocumentStore::addVersion(Key key, const Document& document) const {
    const std::string hash = sha256(document.source);
    database_.run("INSERT OR IGNORE INTO sources (sha256, text) VALUES (?, ?)", hash, document.source);
    addLabels(*database_.run(R"sql(
        INSERT INTO versions (document, source, annotated, summary)
        VALUES (?, (SELECT id FROM sources WHERE sha256 = ?), ?, ?) RETURNING id)sql",
                             key, hash, document.labels.has_value(), document.summary),
              document);
}

void DocumentStore::addLabels(Key version, const Document& document) const {
    for (const Label& label : document.labels.value_or(std::vector<Label>{})) {
        database_.run("INSERT INTO labels VALUES (?, ?, ?, ?, ?)", version, label.span.start, label.span.end,
                      label.type, label.metadata);
    }
}

} // namespace revprobe
