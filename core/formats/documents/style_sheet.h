#pragma once

#include "core/formats/documents/text_builder.h"

namespace revprobe {

/// What a page's CSS says of words that are struck, hidden, raised or in a symbol font.
class StyleSheet {
public:
    /// Takes the rules for an element's name, a class, both or an id. Those for print or other media do not count.
    void add(std::string_view css);

    /// `own` is the element's style attribute.
    Look lookOf(const std::string& name, std::string_view classes, const std::string& id, std::string_view own,
                Look inherited) const;

private:
    using Declarations = std::map<std::string, std::string>;

    static void read(std::string_view block, Declarations& declarations);

    std::map<std::string, Declarations> bySelector_;
};

} // namespace revprobe
