#include "core/workflow/review/history.h"

#include "core/review/corrections.h"
#include "core/text/offsets.h"
#include "core/text/word_diff.h"

#include <algorithm>

namespace revprobe {
namespace {

std::string wordsOf(std::string_view text, std::span<const Edit> edits) {
    const TextOffsets offsets(text);
    std::string words;
    for (const Edit& edit : edits) {
        if (const Span span = offsets.trimmed(edit.span); !span.empty()) {
            words.append(words.empty() ? "" : " […] ").append(offsets.slice(span));
        }
    }
    return words;
}

/// The text that an edit began from: the older version with the corrections that its reviewer had made by then.
std::string draftBefore(const ReviewEvent& edit, const ReviewedVersion& old, std::span<const ReviewEvent> events) {
    Review review{edit.reviewer};
    for (const ReviewEvent& event : events) {
        if (event.version == old.key && event.reviewer == edit.reviewer && event.time <= edit.time) {
            review.apply(event);
        }
    }
    return withCorrections(old.summary, review).text;
}

/// Marks the lines of a corrected version that made it, set it aside or brought it back, and gives them their words.
void describeEdits(std::span<HistoryLine> lines, const ReviewedVersion& version, const ReviewedVersion& old,
                   std::span<const ReviewEvent> events) {
    std::string draft = old.summary;
    bool stands = true;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const ReviewEvent& event = line->event;
        const bool made = event.action == ReviewAction::Edit;
        const bool undone = event.action == ReviewAction::Undo && event.status == ReviewStatus::New;
        const bool redone = event.action == ReviewAction::Redo && !stands;
        if (event.finding || event.tick || event.reviewer != version.correction->reviewer ||
            (!made && !undone && !redone)) {
            continue;
        }
        stands = !undone;
        draft = made ? draftBefore(event, old, events) : draft;
        const std::vector<Edit> edits = diffWords(draft, version.summary);
        line->ofText = true;
        line->words = wordsOf(draft, edits);
        line->newWords = wordsOf(version.summary, inverted(edits));
        if (undone) {
            std::swap(line->words, line->newWords);
        }
        for (auto earlier = std::make_reverse_iterator(line);
             earlier != lines.rend() && earlier->event.finding && earlier->event.action == event.action &&
             earlier->event.status == event.status && earlier->event.reviewer == event.reviewer;
             ++earlier) {
            earlier->carried = true;
        }
    }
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
        const std::size_t first = lines.size();
        for (const ReviewEvent& event : events) {
            if (event.version == version.key) {
                const Anchor place =
                    event.finding ? event.finding->anchor() : Anchor::inSource(event.tick.value_or(Span()));
                const std::string_view words = (place.source ? source : summary).slice(place.span);
                lines.push_back({event, content.id, number, std::string(words)});
            }
        }
        if (version.correction) {
            describeEdits(std::span(lines).subspan(first), version,
                          *std::ranges::find(versions, version.correction->corrects, &ReviewedVersion::key), events);
        }
    }
    std::ranges::stable_sort(lines, {}, [](const HistoryLine& line) { return line.event.time; });
    return lines;
}

} // namespace revprobe
