#pragma once

#include "core/document/document.h"

#include <string_view>

/// A pair as annotation tools take it. Each imports again with the same text and spans.
namespace revprobe {

inline constexpr std::string_view bioCStart = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<collection>\n"
                                              "<source>RevProbe</source><date/><key/>\n";
inline constexpr std::string_view bioCEnd = "</collection>\n";

/// Throws an Error for a control character that XML cannot hold.
std::string toBioCDocument(const Document& document);
/// Flags become predictions. `flags` is null for a pair that is not scored.
std::string toLabelStudioTask(const Document& document, const std::vector<Flag>* flags);
std::string toDoccanoLine(const Document& document);
/// For a pair that has labels.
std::string toBratAnnotations(const Document& document);

/// What a tool is told of a label or a flag that has no type.
inline std::string typeOrDefault(const std::string& type) {
    return type.empty() ? "unsupported" : type;
}

} // namespace revprobe
