#pragma once

#include "core/text/span.h"

#include <span>
#include <string>
#include <vector>

namespace revprobe {

/// A stretch of a text that gave way to so many other code points. Lists of them are sorted, without overlaps.
/// An empty stretch is an insertion.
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
/// Words that are put in between two others edit neither.
bool isEdited(Span span, std::span<const Edit> edits);
/// The edits that do in one step what these do one after another, but for those that change nothing in the end.
std::vector<Edit> composeEdits(std::string_view before, std::span<const std::vector<Edit>> steps,
                               std::string_view after);
/// Whether two spans overlap, where an empty one is a place between two characters.
bool meet(Span one, Span other);

/// Sorted, with those that overlap made one.
std::vector<Span> joinOverlapping(std::vector<Span> spans);

} // namespace revprobe
