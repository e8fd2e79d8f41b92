#pragma once

#include "core/formats/documents/text_builder.h"

namespace revprobe {

/// A field of a Word or RTF document. Most store the text that they show; a check box, a list and a symbol may not.
struct WordField {
    std::string instruction;
    std::vector<std::string> entries;
    std::size_t choice = 0; ///< The chosen entry, or 1 for a tick.

    /// False if the field is one whose stored text is all that it shows.
    bool addTo(TextBuilder& text, Look look) const;
};

/// A sign that is given by its font and its place in that font.
void addSymbol(TextBuilder& text, std::string_view font, long code, Look look);

} // namespace revprobe
