#include "core/store/measurement_store.h"

#include "core/store/arrays.h"
#include "core/store/document_store.h"

#include <ranges>
#include <utility>

namespace revprobe {

static_assert(sizeof(Token) == 12, "A stored token is three 32-bit integers: id, start, end");

std::optional<MeasurementSet> MeasurementStore::last() const {
    const auto key = database_.run("SELECT id FROM runs ORDER BY last_used DESC LIMIT 1");
    return key ? std::optional(byKey(*key)) : std::nullopt;
}

MeasurementSet MeasurementStore::byKey(Key measurementSet) const {
    Statement row = database_.query(R"sql(
        SELECT id, model, revision, precision, blocks, heads, feature_version, feature_set
        FROM runs WHERE id = ?)sql",
                                    measurementSet);
    if (!row.next()) {
        database_.throwDamaged();
    }
    return MeasurementSet{row.key(0),
                          {row.text(1), row.text(2), row.text(3), {row.integer(4), row.integer(5)}, row.integer(6)},
                          row.text(7),
                          blocksOf(row.key(0))};
}

std::optional<Key> MeasurementStore::find(const ModelIdentity& modelIdentity) const {
    return database_.run("SELECT id FROM runs WHERE revision = ? AND precision = ? AND feature_version = ?",
                         modelIdentity.revision, modelIdentity.precision, modelIdentity.features);
}

MeasurementSet MeasurementStore::use(const ModelIdentity& modelIdentity, const std::string& featureSet) const {
    const auto key =
        database_.run(R"sql(
        INSERT INTO runs (model, revision, precision, feature_version, blocks, heads, feature_set, last_used)
        VALUES (?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(last_used), 0) + 1 FROM runs))
        ON CONFLICT DO UPDATE SET model = excluded.model, feature_set = excluded.feature_set, last_used = excluded.last_used
        RETURNING id)sql",
                      modelIdentity.model, modelIdentity.revision, modelIdentity.precision, modelIdentity.features,
                      modelIdentity.shape.blocks, modelIdentity.shape.heads, featureSet);
    return {*key, modelIdentity, featureSet, blocksOf(*key)};
}

std::set<std::string> MeasurementStore::blocksOf(Key measurementSet) const {
    std::set<std::string> blocks;
    for (auto rows = database_.query("SELECT block FROM run_columns WHERE run = ?", measurementSet); rows.next();) {
        blocks.insert(rows.text(0));
    }
    return blocks;
}

int MeasurementStore::countProbed(Key measurementSet) const {
    return static_cast<int>(*database_.run(
        "SELECT count(*) FROM measurements JOIN current_versions v ON v.id = version WHERE run = ?", measurementSet));
}

int MeasurementStore::countCheckable(Key measurementSet) const {
    return static_cast<int>(*database_.run(
        "SELECT count(*) FROM measurements JOIN current_versions v ON v.id = version WHERE run = ? AND alerts & ? = 0",
        measurementSet, Alerts::preventing().bits));
}

int MeasurementStore::countWindowed(Key measurementSet) const {
    return static_cast<int>(*database_.run(
        "SELECT count(*) FROM measurements JOIN current_versions v ON v.id = version WHERE run = ? AND windows > 1",
        measurementSet));
}

void MeasurementStore::save(Key measurementSet, Key version, const Measurement& measurement) const {
    // Two programs may probe one project at once; the first result stands.
    database_.transaction([&] {
        DocumentStore(database_).requireVersion(version);
        database_.run("INSERT OR IGNORE INTO measurements VALUES (?, ?, ?, ?)", measurementSet, version,
                      measurement.windows, Blob::of(measurement.tokens));
        for (const auto& [block, table] : measurement.blocks) {
            std::string names;
            for (const std::string& name : table.names()) {
                names += (names.empty() ? "" : " ") + name;
            }
            database_.run("INSERT OR IGNORE INTO run_columns VALUES (?, ?, ?)", measurementSet, block, names);
            if (database_.run("SELECT names = ? FROM run_columns WHERE run = ? AND block = ?", names, measurementSet,
                              block) != 1) {
                throw std::logic_error("The columns of the block " + block + " changed within a feature version");
            }
            database_.run("INSERT OR IGNORE INTO blocks VALUES (?, ?, ?, ?)", measurementSet, version, block,
                          Blob::of(table.values()));
        }
        for (const auto& [name, table] : measurement.hiddenStates) {
            database_.run("INSERT OR IGNORE INTO wide_blocks VALUES (?, ?, ?, ?)", measurementSet, version, name,
                          Blob::of(table.values));
        }
    });
}

std::optional<Measurement> MeasurementStore::load(Key measurementSet, Key version,
                                                  const std::vector<std::string>& blocks) const {
    Statement row = database_.query("SELECT tokens, windows FROM measurements WHERE run = ? AND version = ?",
                                    measurementSet, version);
    if (!row.next()) {
        return std::nullopt;
    }
    Measurement measurement{.tokens = readArray<Token>(database_, row.bytes(0)), .windows = row.integer(1)};
    for (const std::string& block : blocks) {
        measurement.blocks[block] =
            loadBlock(measurementSet, version, block, static_cast<int>(measurement.tokens.size()));
    }
    return measurement;
}

bool MeasurementStore::hasBlocks(Key measurementSet, Key version, const std::vector<std::string>& blocks) const {
    return std::ranges::all_of(blocks, [&](const std::string& block) {
        return database_
            .run("SELECT 1 FROM blocks WHERE run = ? AND version = ? AND block = ?", measurementSet, version, block)
            .has_value();
    });
}

bool MeasurementStore::hasStates(Key measurementSet, Key version, const std::vector<std::string>& tables) const {
    return std::ranges::all_of(tables, [&](const std::string& start) {
        return database_
            .run("SELECT 1 FROM wide_blocks WHERE run = ? AND version = ? AND instr(block, ?) = 1 LIMIT 1",
                 measurementSet, version, start)
            .has_value();
    });
}

std::vector<std::string> MeasurementStore::stateNames(Key measurementSet, Key version) const {
    std::vector<std::string> names;
    for (Statement rows = database_.query("SELECT block FROM wide_blocks WHERE run = ? AND version = ? ORDER BY block",
                                          measurementSet, version);
         rows.next();) {
        names.push_back(rows.text(0));
    }
    return names;
}

StateTable MeasurementStore::loadStates(Key measurementSet, Key version, const std::string& block,
                                        std::size_t rows) const {
    Statement row = database_.query("SELECT data FROM wide_blocks WHERE run = ? AND version = ? AND block = ?",
                                    measurementSet, version, block);
    if (!row.next()) {
        database_.throwDamaged();
    }
    auto values = readArray<Half>(database_, row.bytes(0));
    if (values.size() % rows != 0) {
        database_.throwDamaged();
    }
    return {values.size() / rows, std::move(values)};
}

void MeasurementStore::saveProjectedStates(Key measurementSet, Key version, const std::string& heads,
                                           std::span<const float> values) const {
    database_.run("INSERT OR REPLACE INTO probe_outputs VALUES (?, ?, ?, ?)", measurementSet, version, heads,
                  Blob::of(values));
}

std::optional<std::vector<float>> MeasurementStore::loadProjectedStates(Key measurementSet, Key version,
                                                                        const std::string& heads) const {
    Statement row = database_.query("SELECT data FROM probe_outputs WHERE run = ? AND version = ? AND probes = ?",
                                    measurementSet, version, heads);
    return row.next() ? std::optional(readArray<float>(database_, row.bytes(0))) : std::nullopt;
}

FeatureTable MeasurementStore::loadBlock(Key measurementSet, Key version, const std::string& block, int rows) const {
    Statement row = database_.query("SELECT names, data FROM blocks JOIN run_columns USING (run, block) WHERE run = ? "
                                    "AND version = ? AND block = ?",
                                    measurementSet, version, block);
    if (!row.next()) {
        if (hasBlocks(measurementSet, version, {block::lower})) {
            throw Error("Some pairs were only checked, and lack the paper's features. Probe again with the feature "
                        "set grounded.");
        }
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
