#include "core/store/audit_store.h"

#include "core/store/arrays.h"
#include "core/store/document_store.h"
#include "core/store/review_store.h"
#include "core/store/stored_choice.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace revprobe {
namespace {

static_assert(sizeof(ErrorCount) == 12, "A stored count is two 32-bit integers and a float32: kind, severity, count");

/// Letters of one source are told by so much of its hash, which outlasts them.
constexpr int sourceDigits = 15;

std::optional<ErrorCounts> readCounts(const Database& database, const Statement& row, int column) {
    if (!row.optionalKey(column)) {
        return std::nullopt;
    }
    return row.bytes(column).empty() ? ErrorCounts() : readArray<ErrorCount>(database, row.bytes(column));
}

std::optional<Blob> blobOf(const std::optional<ErrorCounts>& counts) {
    return counts ? std::optional(Blob::of(*counts)) : std::nullopt;
}

AuditLetter readLetter(const Database& database, const Statement& row) {
    AuditLetter letter{.document = row.key(0),
                       .deleted = row.integer(1) != 0,
                       .keys = keysIn(row.bytes(3)),
                       .expected = readCounts(database, row, 4),
                       .confirmed = readCounts(database, row, 5),
                       .reviewed = row.integer(6) != 0,
                       .unsure = row.integer(7),
                       .outcome = choiceOf<LetterOutcome>(database, outcomeNames, row.bytes(8))};
    const std::string_view hash = row.bytes(2).substr(0, sourceDigits);
    std::from_chars(hash.data(), hash.data() + hash.size(), letter.source, 16);
    for (const auto& [name, column] : {std::pair{"group", 10}, {"split", 11}}) {
        if (!row.bytes(column).empty()) {
            letter.keys.emplace(name, row.text(column));
        }
    }
    if (const auto draw = row.optionalKey(12)) {
        letter.lot = {*draw, row.real(13), row.integer(14) != 0};
    }
    return letter;
}

} // namespace

std::vector<AuditLetter> AuditStore::letters() const {
    std::vector<AuditLetter> letters;
    database_.snapshot([&] {
        std::map<Key, ErrorCounts> labels;
        for (Statement rows = database_.query("SELECT version, type FROM labels"); rows.next();) {
            labels[rows.key(0)].push_back({kindOf(rows.bytes(1))});
        }
        // A deleted letter that was imported again counts once, as the one that is here.
        Statement rows = database_.query(R"sql(
            SELECT letters.*, draw, probability, drawn FROM (
                SELECT d.id AS document, 0, s.sha256, d.metadata, CASE WHEN v.alerts & ?1 = 0 THEN e.counts END,
                    t.confirmed, t.document IS NOT NULL, t.unsure, coalesce(t.outcome, ''),
                    CASE WHEN v.annotated AND t.document IS NULL THEN v.id END, d.group_name, d.split
                FROM documents d CROSS JOIN versions v ON v.id = (
                    SELECT max(id) FROM versions WHERE document = d.id AND NOT retired
                    AND id NOT IN (SELECT version FROM corrections))
                CROSS JOIN sources s ON s.id = v.source
                LEFT JOIN expected_errors e ON e.version = v.id LEFT JOIN review_tallies t ON t.document = d.id
                UNION ALL
                SELECT document, 1, source, keys, expected, confirmed, reviewed, unsure, outcome, NULL, '', ''
                FROM expired_letters x WHERE NOT EXISTS (
                    SELECT 1 FROM documents d JOIN versions v ON v.document = d.id JOIN sources s ON s.id = v.source
                    WHERE d.name = x.name AND substr(s.sha256, 1, ?2) = x.source)
            ) letters LEFT JOIN lots USING (document) ORDER BY letters.document)sql",
                                         Alerts::preventing().bits, sourceDigits);
        while (rows.next()) {
            letters.push_back(readLetter(database_, rows));
            if (const auto annotated = rows.optionalKey(9)) {
                letters.back().confirmed = std::move(labels[*annotated]);
            }
        }
    });
    return letters;
}

std::map<Key, ReviewTally> AuditStore::outcomes() const {
    std::map<Key, ReviewTally> all;
    for (Statement rows = database_.query("SELECT document, outcome, countersigned FROM review_tallies");
         rows.next();) {
        all[rows.key(0)] = {.outcome = choiceOf<LetterOutcome>(database_, outcomeNames, rows.bytes(1)),
                            .countersigned = rows.integer(2) != 0};
    }
    return all;
}

void AuditStore::recount(Key document) const {
    database_.run("DELETE FROM review_tallies WHERE document = ?", document);
    const DocumentReviews reviews = ReviewStore(database_).load(document);
    if (!isDone(reviews.status())) {
        return;
    }
    const Document original = DocumentStore(database_).loadVersion(reviews.original()).content;
    const ReviewTally tally = ReviewTally::of(reviews, original.labels.value_or(std::vector<Label>()));
    database_.run("INSERT INTO review_tallies VALUES (?, ?, ?, ?, ?)", document, namingOf(tally.outcome).key,
                  tally.countersigned ? 1 : 0, tally.unsure, blobOf(tally.confirmed));
}

Key AuditStore::lastDraw() const {
    return database_.run("SELECT max(draw) FROM lots").value_or(0);
}

std::vector<Key> AuditStore::drawn() const {
    return keysOf(database_.query("SELECT document FROM lots WHERE drawn ORDER BY document"));
}

void AuditStore::saveDraw(std::span<const AuditLetter> letters, Key draw) const {
    for (const AuditLetter& letter : letters) {
        if (letter.lot && letter.lot->draw == draw) {
            database_.run("INSERT INTO lots VALUES (?, ?, ?, ?)", letter.document, draw, letter.lot->probability,
                          letter.lot->drawn ? 1 : 0);
        }
    }
}

void AuditStore::discardDraw(Key draw) const {
    database_.transaction([&] { database_.run("DELETE FROM lots WHERE draw = ?", draw); });
}

Retention AuditStore::retention() const {
    Statement row = database_.query("SELECT days, kept_keys FROM retention");
    if (!row.next()) {
        return {};
    }
    return {row.integer(0), nlohmann::json::parse(row.bytes(1)).get<std::set<std::string>>()};
}

void AuditStore::setRetention(const Retention& retention) const {
    database_.transaction([&] {
        database_.run("DELETE FROM retention");
        database_.run("INSERT INTO retention VALUES (?, ?)", retention.days, nlohmann::json(retention.keptKeys).dump());
    });
}

std::set<Key> AuditStore::olderThan(int days) const {
    const std::vector<Key> keys = keysOf(database_.query(R"sql(
        SELECT document FROM versions WHERE id NOT IN (SELECT version FROM corrections)
        GROUP BY document HAVING julianday('now') - julianday(max(created)) > ?)sql",
                                                         days));
    return {keys.begin(), keys.end()};
}

void AuditStore::keepCounts(const AuditLetter& letter) const {
    database_.run(R"sql(
        INSERT OR REPLACE INTO expired_letters
        SELECT id, name, printf('%0*x', ?, ?), ?, ?, ?, ?, ?, ? FROM documents WHERE id = ?)sql",
                  sourceDigits, letter.source, withKeys("{}", letter.keys), blobOf(letter.expected),
                  blobOf(letter.confirmed), letter.reviewed ? 1 : 0, letter.unsure, namingOf(letter.outcome).key,
                  letter.document);
}

} // namespace revprobe
