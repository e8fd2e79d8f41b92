#include "core/store/detector_store.h"

#include "core/base/digest.h"
#include "core/detector/detector_file.h"
#include "core/store/arrays.h"
#include "core/store/document_store.h"
#include "core/store/stored_severity.h"

namespace revprobe {

namespace {

constexpr std::array<std::string_view, 3> originKeys{"file", "trained", "built-in"};

} // namespace

StoredDetector StoredDetector::of(Training training, std::span<const Document* const> documents) {
    StoredDetector stored{.detector = std::move(training.detector),
                          .folds = std::move(training.folds),
                          .origin = DetectorOrigin::Trained};
    for (std::size_t i = 0; i < documents.size(); ++i) {
        const LeakageKeys leakageKeys(*documents[i]);
        for (const std::uint64_t tie : leakageKeys.ties()) {
            stored.foldOfKey.emplace(tie, training.foldOf[i]);
        }
        stored.detector.trainedOn.insert({leakageKeys.source, leakageKeys.summary});
        stored.detector.trainedOn.insert(leakageKeys.parts.begin(), leakageKeys.parts.end());
    }
    return stored;
}

std::optional<int> StoredDetector::foldOf(const Document& document) const {
    for (const std::uint64_t tie : LeakageKeys(document).ties()) {
        if (const auto found = foldOfKey.find(tie); found != foldOfKey.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

std::optional<Key> DetectorStore::active() const {
    return database_.run("SELECT id FROM detectors ORDER BY last_used DESC LIMIT 1");
}

StoredDetector DetectorStore::load(Key key) const {
    Statement row = database_.query("SELECT content, sha256, origin FROM detectors WHERE id = ?", key);
    if (!row.next()) {
        database_.throwDamaged();
    }
    StoredDetector stored{.key = key, .detector = parseDetector(row.bytes(0), database_.file()), .sha256 = row.text(1)};
    const auto* origin = std::ranges::find(originKeys, row.bytes(2));
    if (origin == originKeys.end()) {
        database_.throwDamaged();
    }
    stored.origin = static_cast<DetectorOrigin>(origin - originKeys.begin());
    for (auto fold = database_.query("SELECT content FROM fold_models WHERE detector = ? ORDER BY fold", key);
         fold.next();) {
        stored.folds.push_back(parseClassifier(fold.bytes(0), database_.file()));
    }
    for (auto rows = database_.query("SELECT kin_hash, fold FROM training_folds WHERE detector = ?", key);
         rows.next();) {
        stored.foldOfKey[rows.key(0)] = rows.integer(1);
    }
    return stored;
}

std::vector<Key> DetectorStore::all() const {
    return keysOf(database_.query("SELECT id FROM detectors ORDER BY last_used DESC"));
}

std::vector<Key> DetectorStore::trainedElsewhere() const {
    return keysOf(database_.query(
        "SELECT id FROM detectors WHERE id NOT IN (SELECT detector FROM fold_models) ORDER BY last_used DESC"));
}

Key DetectorStore::activate(const StoredDetector& stored) const {
    const std::string content = serialize(stored.detector);
    Key key = 0;
    database_.transaction([&] {
        // One that an earlier release stored keeps its bytes, and so the name that the history knows it by.
        const std::string identity = sha256(content);
        const auto known = database_.run("SELECT id FROM detectors WHERE identity = ?", identity);
        key = known ? *known
                    : *database_.run("INSERT INTO detectors (sha256, identity, last_used, content) VALUES (?1, ?1, 0, "
                                     "?2) RETURNING id",
                                     identity, Blob{content});
        database_.run(
            "UPDATE detectors SET origin = ?, last_used = (SELECT max(last_used) + 1 FROM detectors) WHERE id = ?",
            originKeys.at(static_cast<std::size_t>(stored.origin)), key);
        for (int fold = 0; fold < stored.folds.size(); ++fold) {
            database_.run("INSERT OR IGNORE INTO fold_models VALUES (?, ?, ?)", key, fold,
                          Blob{serialize(stored.folds[fold])});
        }
        for (const auto& [hash, fold] : stored.foldOfKey) {
            database_.run("INSERT OR IGNORE INTO training_folds VALUES (?, ?, ?)", key, static_cast<std::int64_t>(hash),
                          fold);
        }
        database_.run("DELETE FROM scores WHERE detector <> ?", key);
    });
    return key;
}

std::optional<float> DetectorStore::chosenThreshold(Key key) const {
    Statement row = database_.query("SELECT threshold FROM detectors WHERE id = ? AND threshold IS NOT NULL", key);
    return row.next() ? std::optional(static_cast<float>(row.real(0))) : std::nullopt;
}

void DetectorStore::chooseThreshold(Key key, std::optional<float> threshold) const {
    database_.run("UPDATE detectors SET threshold = ? WHERE id = ?", threshold, key);
}

void DetectorStore::saveScores(Key version, const Scores& scores) const {
    database_.transaction([&] {
        DocumentStore(database_).requireVersion(version);
        if (active() == scores.detector) {
            database_.run("INSERT OR REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", version, scores.detector,
                          scores.measurementSet, scores.fold, Blob::of(scores.values), Blob::of(scores.flags.steps),
                          Blob::of(scores.types), numberOf(scores.flags.gravest));
            database_.run("INSERT OR REPLACE INTO expected_errors VALUES (?, ?)", version, Blob::of(scores.expected));
        }
    });
}

std::optional<Scores> DetectorStore::loadScores(Key version) const {
    Statement row = database_.query("SELECT detector, run, fold, data, types FROM scores WHERE version = ?", version);
    if (!row.next()) {
        return std::nullopt;
    }
    return Scores{row.key(0), row.key(1), std::optional<int>(row.optionalKey(2)),
                  readArray<float>(database_, row.bytes(3)),

                  row.bytes(4).empty() ? std::vector<float>() : readArray<float>(database_, row.bytes(4))};
}

int DetectorStore::countScored() const {
    return static_cast<int>(
        *database_.run("SELECT count(*) FROM scores JOIN current_versions v ON v.id = version WHERE alerts & ? = 0",
                       Alerts::preventing().bits));
}

int DetectorStore::countUnscored(Key measurementSet) const {
    return static_cast<int>(*database_.run(R"sql(
        SELECT count(*) FROM measurements m JOIN current_versions v ON v.id = m.version
        WHERE m.run = ? AND alerts & ? = 0 AND NOT EXISTS (SELECT 1 FROM scores WHERE version = v.id AND run = m.run))sql",
                                           measurementSet, Alerts::preventing().bits));
}

int DetectorStore::countScoredElsewhere(Key measurementSet) const {
    return static_cast<int>(*database_.run(
        "SELECT count(*) FROM scores JOIN current_versions v ON v.id = version WHERE run <> ?", measurementSet));
}

} // namespace revprobe
