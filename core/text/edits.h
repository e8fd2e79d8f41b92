#pragma once

#include "core/text/span.h"

#include <span>
#include <string>
#include <vector>

namespace revprobe {

/// A stretch of a text that gave way to so many other code points. Lists of them are sorted, without overlaps.
struct Edit {
    Span span;
    int length = 0;

    bool operator==(const Edit&) const = default;
};

struct Replacement {
    Span span;
    std::string text;
};

struct EditedText {
    std::string text;
    std::vector<Edit> edits;
};

/// Words that are replaced by nothing take a space with them. Of replacements that overlap, the first is made.
EditedText applyReplacements(std::string_view text, std::vector<Replacement> replacements);

/// Where a span is after the edits. One that reaches into an edit takes in all of its new text.
Span afterEdits(Span span, std::span<const Edit> edits);
/// The edits that lead back.
std::vector<Edit> inverted(std::span<const Edit> edits);
bool isEdited(Span span, std::span<const Edit> edits);

/// Sorted, with those that overlap made one.
std::vector<Span> joinOverlapping(std::vector<Span> spans);

} // namespace revprobe
