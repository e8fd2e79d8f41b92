#pragma once

#include "core/document/document.h"
#include "core/formats/stated_spans.h"

/// Texts that hold a source and its summary together.
namespace revprobe {

/// A label as a file states it.
struct StatedLabel {
    StatedSpan span;
    std::string type;
    std::string metadata = "{}";
};

std::vector<Label> locateLabels(const std::vector<StatedLabel>& stated, std::string_view text, OffsetUnit usual);

/// The "Brief Hospital Course" and "Discharge Instructions" of a discharge note. Throws an Error if it lacks one.
Document cutSections(std::string_view note);

/// A pair for each summary of a text under the headings "Text:" and "Summary:", as annotation tools are given it, or
/// else of a discharge note. `like` has the labels, as spans of the whole text, and all that the pairs share.
/// Throws an Error if the text is neither, or if a label is not within a summary.
std::vector<Document> cutPairs(std::string_view text, const Document& like);

} // namespace revprobe
