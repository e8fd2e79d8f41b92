#pragma once

#include "core/formats/reader.h"
#include "core/formats/stated_spans.h"

/// Texts that hold a source and its summary together.
namespace revprobe {

/// A label as a file states it.
struct StatedLabel {
    StatedSpan span;
    std::string type;
    std::string metadata = "{}";
};

std::vector<Label> locateLabels(const std::vector<StatedLabel>& stated, std::string_view text, OffsetUnit usual,
                                bool fromBrowser = false);

bool holdsBothTexts(std::string_view text, const ReadOptions& options);

/// A pair for each summary of a text under the headings "Text:" and "Summary:", as annotation tools are given it, or
/// else of a discharge note. `like` has the labels, as spans of the whole text, and all that the pairs share.
/// Throws an Error if the text is neither.
std::vector<Document> cutPairs(std::string_view text, Document like, const ReadOptions& options);

} // namespace revprobe
