#pragma once

#include "core/formats/documents/text_builder.h"
#include "core/formats/xml.h"

#include <array>

namespace revprobe {

/// The "val" of a child element.
const char* wordValue(pugi::xml_node parent, std::string_view child);
/// Word writes a switch that is on with no value, or with "1", "true" or "on".
bool isSwitchedOn(pugi::xml_node element);

/// A Word document's styles and lists. The trees must outlive it.
class WordStyles {
public:
    WordStyles(pugi::xml_node styles, pugi::xml_node numbering);

    /// What a paragraph's style gives its runs.
    Look lookOfParagraph(pugi::xml_node paragraph, Look look) const;
    Look lookOfRun(pugi::xml_node run, Look look) const;
    /// The bullet or the number that Word puts before the paragraph; empty if none. Call it once for each, in order.
    std::string nextMark(pugi::xml_node paragraph);

private:
    static constexpr int levels = 9;

    /// The style and those that it is based on, nearest first.
    std::vector<pugi::xml_node> lineOf(const std::string& style) const;
    Look withStyle(const std::string& style, Look look) const;

    std::map<std::string, pugi::xml_node> styles_, lists_, listKinds_;
    /// By kind of list: how many items each level has had.
    std::map<std::string, std::array<int, levels>> counts_;
    std::map<std::string, bool> started_;
};

} // namespace revprobe
