#include "core/store/detector_store.h"

#include "core/base/digest.h"
#include "core/detector/detector_file.h"
#include "core/store/arrays.h"

namespace revprobe {

StoredDetector StoredDetector::of(Training training, std::span<const Document* const> documents) {
    StoredDetector stored{.detector = std::move(training.detector), .folds = std::move(training.folds)};
    for (std::size_t i = 0; i < documents.size(); ++i) {
        const LeakageKeys leakageKeys(*documents[i]);
        for (const std::uint64_t tie : leakageKeys.ties()) {
            stored.foldOfKey.emplace(tie, training.foldOf[i]);
        }
        stored.detector.trainedOn.insert({leakageKeys.source, leakageKeys.summary});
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
    Statement row = database_.query("SELECT content, sha256 FROM detectors WHERE id = ?", key);
    if (!row.next()) {
        database_.throwDamaged();
    }
    StoredDetector stored{.key = key, .detector = parseDetector(row.bytes(0), database_.file()), .sha256 = row.text(1)};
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
    return keysOf(database_.query("SELECT id FROM detectors"));
}

std::vector<Key> DetectorStore::trainedElsewhere() const {
    return keysOf(database_.query(
        "SELECT id FROM detectors WHERE id NOT IN (SELECT detector FROM fold_models) ORDER BY last_used DESC"));
}

void DetectorStore::upgradeStored(const std::string& content) const {
    const std::string firstLine = content.substr(0, content.find('\n') + 1);
    std::optional<Key> same;
    for (auto rows = database_.query("SELECT id, content FROM detectors WHERE substr(content, 1, ?) <> ?",
                                     static_cast<int>(firstLine.size()), Blob{firstLine});
         !same && rows.next();) {
        if (serialize(parseDetector(rows.bytes(1), database_.file())) == content) {
            same = rows.key(0);
        }
    }
    if (same) {
        database_.run("UPDATE detectors SET sha256 = ?, content = ? WHERE id = ?", sha256(content), Blob{content},
                      same);
    }
}

Key DetectorStore::activate(const StoredDetector& stored) const {
    const std::string content = serialize(stored.detector);
    Key key = 0;
    database_.transaction([&] {
        upgradeStored(content);
        key = *database_.run(R"sql(
            INSERT INTO detectors (sha256, last_used, content)
            VALUES (?, (SELECT coalesce(max(last_used), 0) + 1 FROM detectors), ?)
            ON CONFLICT DO UPDATE SET last_used = excluded.last_used RETURNING id)sql",
                             sha256(content), Blob{content});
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
        if (active() == scores.detector) {
            database_.run("INSERT OR REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", version, scores.detector,
                          scores.measurementSet, scores.fold, Blob::of(scores.values), scores.wholeWords ? 1 : 0,
                          Blob::of(scores.flags.steps), Blob::of(scores.types));
        }
    });
}

std::optional<Scores> DetectorStore::loadScores(Key version) const {
    Statement row =
        database_.query("SELECT detector, run, fold, data, whole_words, types FROM scores WHERE version = ?", version);
    if (!row.next()) {
        return std::nullopt;
    }
    return Scores{row.key(0),
                  row.key(1),
                  std::optional<int>(row.optionalKey(2)),
                  readArray<float>(database_, row.bytes(3)),
                  row.integer(4) != 0,
                  row.bytes(5).empty() ? std::vector<float>() : readArray<float>(database_, row.bytes(5))};
}

int DetectorStore::countScored() const {
    return static_cast<int>(*database_.run("SELECT count(*) FROM scores JOIN current_versions v ON v.id = version"));
}

int DetectorStore::countScoredElsewhere(Key measurementSet) const {
    return static_cast<int>(*database_.run(
        "SELECT count(*) FROM scores JOIN current_versions v ON v.id = version WHERE run <> ?", measurementSet));
}

} // namespace revprobe
