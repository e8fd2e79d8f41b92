#include "core/document/document.h"

#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {

std::string SourcePart::caption() const {
    if (title.find(date) != std::string::npos) {
        return title;
    }
    return title.empty() ? date : title + ", " + date;
}

std::string Document::captionAt(int offset) const {
    const auto part = std::ranges::find_if(sourceParts, [&](const SourcePart& each) { return offset < each.span.end; });
    return part == sourceParts.end() ? "" : part->caption();
}

std::vector<std::string_view> Document::sourceTexts() const {
    std::vector<std::string_view> texts{source};
    if (sourceParts.size() > 1) {
        const TextOffsets offsets(source);
        for (const SourcePart& part : sourceParts) {
            texts.push_back(offsets.slice(part.span));
        }
    }
    return texts;
}

} // namespace revprobe
