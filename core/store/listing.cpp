#include "core/store/listing.h"

#include "core/store/arrays.h"

namespace revprobe {

static_assert(sizeof(FlagCurve::Step) == 8, "A stored step is a float32 and a 32-bit integer");

void listDocuments(const Database& database, const std::function<void(Listing)>& visit) {
    std::map<Key, std::vector<Label>> labels;
    for (Statement rows = database.query("SELECT version, span_start, span_end FROM labels"); rows.next();) {
        labels[rows.key(0)].push_back({{rows.integer(1), rows.integer(2)}});
    }
    Statement rows = database.query(R"sql(
        SELECT d.id, d.name, v.id, v.annotated, m.windows, s.data, s.whole_words, s.flag_curve,
            CASE WHEN v.annotated THEN (SELECT text FROM sources WHERE id = v.source) END,
            CASE WHEN v.annotated THEN v.summary END, CASE WHEN v.annotated THEN m.tokens END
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
        Listing listing{.key = rows.key(0),
                        .content = {rows.text(1), rows.text(8), rows.text(9)},
                        .windows = rows.integer(4),
                        .wholeWords = rows.integer(6) != 0};
        if (rows.integer(3) != 0) {
            listing.content.labels = std::move(labels[rows.key(2)]);
        }
        read(5, listing.scores);
        read(10, listing.tokens);
        if (!rows.bytes(7).empty()) {
            read(7, listing.flags.emplace().steps);
        }
        visit(std::move(listing));
    }
}

} // namespace revprobe
