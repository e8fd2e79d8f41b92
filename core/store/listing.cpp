#include "core/store/listing.h"

#include "core/evaluation/token_labels.h"
#include "core/store/arrays.h"
#include "core/store/stored_severity.h"

namespace revprobe {

static_assert(sizeof(FlagCurve::Step) == 8, "A stored step is a float32 and a 32-bit integer");

void listDocuments(const Database& database, const std::function<void(ScoredPair, std::optional<FlagCurve>)>& visit) {
    std::map<Key, std::vector<Label>> labels;
    for (Statement rows = database.query("SELECT version, span_start, span_end FROM labels"); rows.next();) {
        labels[rows.key(0)].push_back({{rows.integer(1), rows.integer(2)}});
    }
    Statement rows = database.query(R"sql(
        SELECT d.id, d.name, v.id, v.annotated, m.windows, s.data, v.alerts, s.flag_curve,
            CASE WHEN v.annotated THEN (SELECT text FROM sources WHERE id = v.source) END,
            CASE WHEN v.annotated THEN v.summary END, CASE WHEN v.annotated THEN m.tokens END, s.severity,
            d.metadata
        FROM documents d CROSS JOIN current_versions v ON v.document = d.id
        LEFT JOIN scores s ON s.version = v.id
        LEFT JOIN measurements m ON m.version = v.id
            AND m.run = coalesce(s.run, (SELECT id FROM runs ORDER BY last_used DESC LIMIT 1))
        ORDER BY d.id)sql");
    const auto read = [&]<typename T>(int column, std::vector<T>& values) {
        if (const std::string_view bytes = rows.bytes(column); !bytes.empty()) {
            values = readArray<T>(database, bytes);
        }
    };
    while (rows.next()) {
        ScoredPair pair{
            .document = {rows.key(0), rows.key(2), {rows.text(1), rows.text(8), rows.text(9)}, {rows.integer(6)}},
            .windows = rows.integer(4)};
        pair.document.content.metadata = rows.text(12);
        read(10, pair.tokens);
        if (rows.integer(3) != 0) {
            pair.document.content.labels = std::move(labels[rows.key(2)]);
            pair.labels = labelTokens(pair.document.content, pair.tokens);
        }
        std::optional<FlagCurve> curve;
        // An earlier release scored every pair.
        if (!pair.document.alerts.preventChecking()) {
            read(5, pair.scores);
            if (!rows.bytes(7).empty()) {
                read(7, curve.emplace().steps);
                curve->gravest = readSeverity(database, rows, 11);
            }
        }
        visit(std::move(pair), std::move(curve));
    }
}

} // namespace revprobe
