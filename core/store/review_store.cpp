#include "core/store/review_store.h"

#include "core/store/arrays.h"
#include "core/store/document_store.h"
#include "core/store/stored_choice.h"
#include "core/store/stored_severity.h"

#include <algorithm>

namespace revprobe {
namespace {

static_assert(sizeof(Edit) == 12, "A stored edit is three 32-bit integers: start, end, new length");

ReviewEvent readEvent(const Database& database, const Statement& row) {
    ReviewEvent event{.id = row.text(0),
                      .version = row.key(1),
                      .reviewer = row.text(2),
                      .sequence = row.integer(3),
                      .time = row.text(4),
                      .action = choiceOf<ReviewAction>(database, actionNames, row.bytes(5)),
                      .status = choiceOf<ReviewStatus>(database, statusNames, row.bytes(6)),
                      .removed = row.integer(7) != 0,
                      .settles = row.text(20),
                      .detail = row.text(8),
                      .account = row.text(23),
                      .followed = row.integer(24) != 0,
                      .outcome = choiceOf<LetterOutcome>(database, outcomeNames, row.bytes(25))};
    const Span span{row.integer(11), row.integer(12)};
    const bool inSource = row.bytes(9) == "omission";
    if (inSource && row.bytes(10).empty()) {
        event.tick = span;
    } else if (inSource || row.bytes(9) == "finding") {
        event.finding = {.span = span,
                         .verdict = choiceOf<Verdict>(database, verdictNames, row.bytes(13)),
                         .type = row.text(14),
                         .comment = row.text(15),
                         .correction = row.optionalKey(16) ? std::optional(row.text(16)) : std::nullopt,
                         .flagged = {row.integer(17), row.integer(18)},
                         .score = static_cast<float>(row.real(19)),
                         .id = row.text(10),
                         .reason = row.text(21),
                         .severity = readSeverity(database, row, 22),
                         .inSource = inSource};
    } else {
        event.message = row.text(15);
    }
    return event;
}

} // namespace

std::string ReviewStore::newId() const {
    Statement row = database_.query("SELECT lower(hex(randomblob(10)))");
    row.next();
    return row.text(0);
}

void ReviewStore::record(ReviewEvent event) const {
    database_.transaction([&] {
        DocumentStore(database_).requireVersion(event.version);
        {
            Statement row = database_.query(R"sql(
                SELECT coalesce(max(sequence), 0) + 1, strftime('%Y-%m-%dT%H:%M:%fZ', 'now')
                FROM review_events WHERE version = ? AND reviewer = ?)sql",
                                            event.version, event.reviewer);
            row.next();
            event.sequence = row.integer(0);
            event.time = row.text(1);
        }
        event.id = newId();
        adopt(event);
    });
}

bool ReviewStore::adopt(const ReviewEvent& event) const {
    const Finding finding =
        event.finding.value_or(Finding{.span = event.tick.value_or(Span()), .comment = event.message});
    return database_
        .run(R"sql(
            INSERT INTO review_events
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO NOTHING RETURNING 1)sql",
             event.id, event.version, event.reviewer, event.sequence, event.time, namingOf(event.action).key,
             namingOf(event.status).key, event.removed ? 1 : 0, event.detail, event.subject(), finding.id,
             finding.span.start, finding.span.end, namingOf(finding.verdict).key, finding.type, finding.comment,
             finding.correction, finding.flagged.start, finding.flagged.end, double{finding.score}, event.settles,
             finding.reason, numberOf(finding.severity), event.account, event.followed ? 1 : 0,
             namingOf(event.outcome).key)
        .has_value();
}

std::vector<ReviewEvent> ReviewStore::eventsOf(Key document) const {
    std::vector<ReviewEvent> events;
    for (Statement rows = database_.query(R"sql(
             SELECT e.* FROM versions v JOIN review_events e ON e.version = v.id WHERE v.document = ?
             ORDER BY e.version, e.reviewer, e.sequence, e.time, e.id)sql",
                                          document);
         rows.next();) {
        events.push_back(readEvent(database_, rows));
    }
    return events;
}

std::vector<ReviewedVersion> ReviewStore::versionsOf(Key document) const {
    std::vector<ReviewedVersion> versions;
    for (Statement rows = database_.query(R"sql(
             SELECT v.id, c.corrects, c.edits, c.reviewer, c.withdrawn, v.summary, v.retired
             FROM versions v LEFT JOIN corrections c ON c.version = v.id WHERE v.document = ? ORDER BY v.id)sql",
                                          document);
         rows.next();) {
        ReviewedVersion& version = versions.emplace_back(rows.key(0));
        version.summary = rows.text(5);
        version.retired = rows.integer(6) != 0;
        if (const auto corrects = rows.optionalKey(1)) {
            version.correction = {*corrects, readArray<Edit>(database_, rows.bytes(2)), rows.text(3),
                                  rows.integer(4) != 0};
        }
    }
    for (const ReviewEvent& event : eventsOf(document)) {
        const auto version = std::ranges::find(versions, event.version, &ReviewedVersion::key);
        if (version == versions.end()) {
            continue; // Another program made it just now.
        }
        if (version->reviews.empty() || version->reviews.back().reviewer != event.reviewer) {
            version->reviews.push_back({event.reviewer});
        }
        version->reviews.back().apply(event);
    }
    return versions;
}

DocumentReviews ReviewStore::load(Key document) const {
    std::vector<ReviewedVersion> family;
    for (ReviewedVersion& version : versionsOf(document)) {
        if (version.retired) {
            continue;
        }
        if (!version.correction) {
            family.clear();
        }
        if (!version.correction ||
            std::ranges::count(family, version.correction->corrects, &ReviewedVersion::key) > 0) {
            family.push_back(std::move(version));
        }
    }
    if (family.empty()) {
        throw DeletedDocument(database_.file());
    }
    return DocumentReviews(std::move(family));
}

std::vector<ReviewListing> ReviewStore::list() const {
    std::vector<ReviewListing> states;
    for (Statement rows = database_.query(R"sql(
             SELECT v.document, v.id = (SELECT id FROM current_versions WHERE document = v.document), r.reviewer,
                 (SELECT status FROM review_events WHERE version = r.version AND reviewer = r.reviewer
                  ORDER BY sequence DESC, time DESC, id DESC LIMIT 1)
             FROM (SELECT DISTINCT version, reviewer FROM review_events) r JOIN versions v ON v.id = r.version
             ORDER BY v.document)sql");
         rows.next();) {
        states.push_back({rows.key(0), rows.integer(1) != 0, rows.text(2),
                          choiceOf<ReviewStatus>(database_, statusNames, rows.bytes(3))});
    }
    return states;
}

std::string ReviewStore::nameFor(const std::string& name, const std::string& account) const {
    Statement first = database_.query(
        "SELECT account FROM review_events WHERE reviewer = ? AND account <> '' ORDER BY rowid LIMIT 1", name);
    return first.next() && first.bytes(0) != account ? name + " (" + account + ")" : name;
}

Key ReviewStore::addCorrected(const std::string& summary, const Correction& correction) const {
    Key version = 0;
    database_.transaction([&] {
        const std::string source = DocumentStore(database_).loadVersion(correction.corrects).content.source;
        version = database_.newKey("versions");
        database_.run(R"sql(
            INSERT INTO versions (id, document, source, annotated, summary, alerts, retired, provenance)
            SELECT ?, document, source, 0, ?, ?, retired, provenance FROM versions WHERE id = ?)sql",
                      version, summary, findAlerts(source, summary).bits, correction.corrects);
        database_.run("INSERT INTO corrections VALUES (?, ?, ?, ?, ?)", version, correction.corrects,
                      correction.withdrawn ? 1 : 0, correction.reviewer, Blob::of(correction.edits));
    });
    return version;
}

void ReviewStore::setWithdrawn(Key version, bool withdrawn) const {
    database_.run("UPDATE corrections SET withdrawn = ? WHERE version = ?", withdrawn ? 1 : 0, version);
}

} // namespace revprobe
