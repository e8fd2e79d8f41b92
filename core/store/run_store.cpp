#include "core/store/run_store.h"

#include "core/store/arrays.h"

#include <ranges>

namespace revprobe {

static_assert(sizeof(Token) == 12, "A stored token is three 32-bit integers: id, start, end");

std::optional<Run> RunStore::last() const {
    Statement row = database_.query(R"sql(
        SELECT id, model, revision, precision, blocks, heads, feature_version, feature_set
        FROM runs ORDER BY last_used DESC LIMIT 1)sql");
    if (!row.next()) {
        return std::nullopt;
    }
    return Run{row.key(0),
               {row.text(1), row.text(2), row.text(3), {row.integer(4), row.integer(5)}, row.integer(6)},
               row.text(7)};
}

std::optional<Key> RunStore::find(const Instrument& instrument) const {
    return database_.run("SELECT id FROM runs WHERE revision = ? AND precision = ? AND feature_version = ?",
                         instrument.revision, instrument.precision, instrument.features);
}

Run RunStore::use(const Instrument& instrument, const std::string& featureSet) const {
    const auto key = database_.run(R"sql(
        INSERT INTO runs (model, revision, precision, feature_version, blocks, heads, feature_set, last_used)
        VALUES (?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(last_used), 0) + 1 FROM runs))
        ON CONFLICT DO UPDATE SET model = excluded.model, feature_set = excluded.feature_set, last_used = excluded.last_used
        RETURNING id)sql",
                                   instrument.model, instrument.revision, instrument.precision, instrument.features,
                                   instrument.shape.blocks, instrument.shape.heads, featureSet);
    return {*key, instrument, featureSet};
}

std::vector<std::vector<Key>> RunStore::missing(std::optional<Key> run) const {
    Statement rows = database_.query(R"sql(
        SELECT source, document FROM current_versions v
        WHERE NOT EXISTS (SELECT 1 FROM measurements WHERE run = ? AND version = v.id)
        ORDER BY source, document)sql",
                                     run);
    std::vector<std::vector<Key>> bySource;
    for (std::optional<Key> source; rows.next(); source = rows.key(0)) {
        if (source != rows.key(0)) {
            bySource.emplace_back();
        }
        bySource.back().push_back(rows.key(1));
    }
    return bySource;
}

int RunStore::countProbed(Key run) const {
    return static_cast<int>(*database_.run(
        "SELECT count(*) FROM measurements JOIN current_versions v ON v.id = version WHERE run = ?", run));
}

int RunStore::countWindowed(Key run) const {
    return static_cast<int>(*database_.run(
        "SELECT count(*) FROM measurements JOIN current_versions v ON v.id = version WHERE run = ? AND windows > 1",
        run));
}

void RunStore::save(Key run, Key version, const Measurement& measurement) const {
    // Two programs may probe one project at once; the first result stands.
    database_.transaction([&] {
        database_.run("INSERT OR IGNORE INTO measurements VALUES (?, ?, ?, ?)", run, version, measurement.windows,
                      Blob::of(measurement.tokens));
        for (const auto& [block, table] : measurement.blocks) {
            std::string names;
            for (const std::string& name : table.names()) {
                names += (names.empty() ? "" : " ") + name;
            }
            database_.run("INSERT OR IGNORE INTO run_columns VALUES (?, ?, ?)", run, block, names);
            if (database_.run("SELECT names = ? FROM run_columns WHERE run = ? AND block = ?", names, run, block) !=
                1) {
                throw std::logic_error("The columns of the block " + block + " changed within a feature version");
            }
            database_.run("INSERT OR IGNORE INTO blocks VALUES (?, ?, ?, ?)", run, version, block,
                          Blob::of(table.values()));
        }
    });
}

std::optional<Measurement> RunStore::load(Key run, Key version, const std::vector<std::string>& blocks) const {
    Statement row =
        database_.query("SELECT tokens, windows FROM measurements WHERE run = ? AND version = ?", run, version);
    if (!row.next()) {
        return std::nullopt;
    }
    Measurement measurement{.tokens = readArray<Token>(database_, row.bytes(0)), .windows = row.integer(1)};
    for (const std::string& block : blocks) {
        measurement.blocks[block] = loadBlock(run, version, block, static_cast<int>(measurement.tokens.size()));
    }
    return measurement;
}

FeatureTable RunStore::loadBlock(Key run, Key version, const std::string& block, int rows) const {
    Statement row = database_.query("SELECT names, data FROM blocks JOIN run_columns USING (run, block) WHERE run = ? "
                                    "AND version = ? AND block = ?",
                                    run, version, block);
    if (!row.next()) {
        database_.throwDamaged();
    }
    const auto values = readArray<float>(database_, row.bytes(1));
    std::span rest(values);
    FeatureTable table(rows);
    for (const auto name : std::views::split(row.bytes(0), ' ')) {
        if (rest.size() < rows) {
            database_.throwDamaged();
        }
        table.add({name.begin(), name.end()}, rest.first(rows));
        rest = rest.subspan(rows);
    }
    return table;
}

} // namespace revprobe
