#include "core/review/rewriting.h"

#include "core/review/added_lines.h"
#include "core/review/corrections.h"
#include "core/text/offsets.h"
#include "core/text/word_diff.h"

namespace revprobe {

std::string draftOf(std::string_view summary, const Review& review) {
    return AddedLines::of({&review, 1}, {&review, 1}).appendedTo(withCorrections(summary, review).text);
}

std::vector<Edit> editsTo(std::string_view summary, const Review& review, std::string_view rewritten) {
    // The corrections are kept as they were made, so that each takes its whole finding with it.
    const EditedText corrected = withCorrections(summary, review);
    return composeEdits(summary, std::array{corrected.edits, diffWords(corrected.text, rewritten)}, rewritten);
}

std::vector<Finding> findingsAfter(std::vector<Finding> findings, std::span<const Edit> edits) {
    std::erase_if(findings, [&](const Finding& finding) { return isEdited(finding.span, edits); });
    for (Finding& finding : findings) {
        // Its words are untouched only if the reviewer has typed them in again over the correction.
        finding.correction.reset();
        finding.span = afterEdits(finding.span, edits);
        if (isEdited(finding.flagged, edits)) {
            finding.flagged = finding.span;
        } else if (!finding.flagged.empty()) {
            finding.flagged = afterEdits(finding.flagged, edits);
        }
    }
    return findings;
}

} // namespace revprobe
