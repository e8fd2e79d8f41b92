#include "core/workflow/review/history.h"

#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {

std::vector<HistoryLine> historyOf(const Project& project, Key document) {
    const std::vector<ReviewEvent> events = project.reviews().eventsOf(document);
    std::vector<HistoryLine> lines;
    if (events.empty()) {
        return lines;
    }
    int number = 0;
    for (const ReviewedVersion& version : project.reviews().versionsOf(document)) {
        const Document content = project.documents().loadVersion(version.key).content;
        const TextOffsets source(content.source);
        const TextOffsets summary(content.summary);
        ++number;
        for (const ReviewEvent& event : events) {
            if (event.version == version.key) {
                const Anchor place =
                    event.finding ? event.finding->anchor() : Anchor::inSource(event.tick.value_or(Span()));
                const std::string_view words = (place.source ? source : summary).slice(place.span);
                lines.push_back({event, content.id, number, std::string(words)});
            }
        }
    }
    std::ranges::stable_sort(lines, {}, [](const HistoryLine& line) { return line.event.time; });
    return lines;
}

} // namespace revprobe
