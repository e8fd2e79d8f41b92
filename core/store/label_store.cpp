#include "core/store/label_store.h"

#include "core/store/audit_store.h"
#include "core/store/document_store.h"
#include "core/text/offsets.h"

namespace revprobe {

void LabelStore::change(Key version, const LabelEvent& event) const {
    database_.transaction([&] {
        const StoredDocument stored = DocumentStore(database_).loadVersion(version);
        const auto [start, end] = event.span;
        if (event.span.empty() || start < 0 || end > TextOffsets(stored.content.summary).size()) {
            throw Error("The span %1 to %2 is not within the summary.", start, end);
        }
        const std::vector<Label> labels = stored.content.labels.value_or(std::vector<Label>());
        const auto old = std::ranges::find(labels, event.span, &Label::span);
        const auto before = old == labels.end() ? std::nullopt : std::optional(old->type);
        if (before == event.after) {
            return;
        }
        if (!event.after) {
            database_.run("DELETE FROM labels WHERE version = ? AND span_start = ? AND span_end = ?", version, start,
                          end);
        } else if (before) {
            database_.run("UPDATE labels SET type = ? WHERE version = ? AND span_start = ? AND span_end = ?",
                          event.after, version, start, end);
        } else {
            database_.run("INSERT INTO labels VALUES (?, ?, ?, ?, '{}')", version, start, end, event.after);
        }
        database_.run("UPDATE versions SET annotated = 1 WHERE id = ?", version);
        database_.run("INSERT INTO label_events VALUES (?, strftime('%Y-%m-%dT%H:%M:%fZ', 'now'), ?, ?, ?, ?, ?, ?)",
                      version, event.name, event.account, start, end, before, event.after);
        AuditStore(database_).recount(stored.key);
    });
}

std::vector<LabelEvent> LabelStore::historyOf(Key version) const {
    std::vector<LabelEvent> events;
    for (Statement rows = database_.query("SELECT * FROM label_events WHERE version = ? ORDER BY rowid", version);
         rows.next();) {
        const auto typeAt = [&](int column) {
            return rows.optionalKey(column) ? std::optional(rows.text(column)) : std::nullopt;
        };
        events.push_back(
            {rows.text(1), rows.text(2), rows.text(3), {rows.integer(4), rows.integer(5)}, typeAt(6), typeAt(7)});
    }
    return events;
}

} // namespace revprobe
