#include "core/workflow/review/history.h"

#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {
namespace {

std::string wordsOf(std::string_view text, std::span<const Edit> edits) {
    const TextOffsets offsets(text);
    std::string words;
    for (const Edit& edit : edits) {
        words.append(&edit == edits.data() ? "" : " […] ").append(offsets.slice(offsets.trimmed(edit.span)));
    }
    return words;
}

} // namespace

std::vector<HistoryLine> historyOf(const Project& project, Key document) {
    const std::vector<ReviewEvent> events = project.reviews().eventsOf(document);
    std::vector<HistoryLine> lines;
    if (events.empty()) {
        return lines;
    }
    int number = 0;
    const std::vector<ReviewedVersion> versions = project.reviews().versionsOf(document);
    for (const ReviewedVersion& version : versions) {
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
                if (event.action == ReviewAction::Edit && !event.finding && version.correction) {
                    const std::vector<Edit>& edits = version.correction->edits;
                    const auto old = std::ranges::find(versions, version.correction->corrects, &ReviewedVersion::key);
                    lines.back().words = wordsOf(old->summary, edits);
                    lines.back().newWords = wordsOf(version.summary, inverted(edits));
                }
            }
        }
    }
    std::ranges::stable_sort(lines, {}, [](const HistoryLine& line) { return line.event.time; });
    return lines;
}

} // namespace revprobe
