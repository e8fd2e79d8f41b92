#include "core/text/edits.h"

#include "core/text/offsets.h"

#include <algorithm>
#include <numeric>

namespace revprobe {
namespace {

constexpr int typed = -1;

/// For each code point of a text, its place in the original, or `typed`.
using Origins = std::vector<int>;

Origins originsAfter(const Origins& before, std::span<const Edit> edits) {
    Origins after;
    int taken = 0;
    for (const auto& [span, length] : edits) {
        after.insert(after.end(), before.begin() + taken, before.begin() + span.start);
        after.insert(after.end(), length, typed);
        taken = span.end;
    }
    after.insert(after.end(), before.begin() + taken, before.end());
    return after;
}

Span withSpareSpace(const TextOffsets& text, Span span, int taken) {
    const bool spaceBefore = span.start > taken && text.at(span.start - 1) == U' ';
    if (span.end == text.size() || std::u32string_view(U" .,;:!?)\r\n").find(text.at(span.end)) != std::string::npos) {
        if (spaceBefore) {
            --span.start;
        } else if (span.end < text.size() && text.at(span.end) == U' ') {
            ++span.end;
        }
    }
    return span;
}

} // namespace

EditedText applyReplacements(std::string_view text, std::vector<Replacement> replacements) {
    std::ranges::stable_sort(replacements, {}, &Replacement::span);
    const TextOffsets offsets(text);
    EditedText edited;
    int taken = 0;
    for (const auto& [stated, replacement] : replacements) {
        if (stated.start >= taken) {
            const Span span = replacement.empty() ? withSpareSpace(offsets, stated, taken) : stated;
            edited.text.append(offsets.slice({taken, span.start})).append(replacement);
            edited.edits.push_back({span, TextOffsets(replacement).size()});
            taken = span.end;
        }
    }
    edited.text += offsets.slice({taken, offsets.size()});
    return edited;
}

Span afterEdits(Span span, std::span<const Edit> edits) {
    Span moved = span;
    int shift = 0;
    for (const auto& [old, length] : edits) {
        const int start = old.start + shift;
        shift += length - old.size();
        if (old.end <= span.start) {
            moved.start = span.start + shift;
        } else if (old.start <= span.start) {
            moved.start = start;
        }
        if (old.start < span.end) {
            moved.end = std::max(span.end, old.end) + shift;
        }
    }
    return moved;
}

std::vector<Edit> inverted(std::span<const Edit> edits) {
    std::vector<Edit> back;
    int shift = 0;
    for (const auto& [old, length] : edits) {
        back.push_back({{old.start + shift, old.start + shift + length}, old.size()});
        shift += length - old.size();
    }
    return back;
}

bool isEdited(Span span, std::span<const Edit> edits) {
    return std::ranges::any_of(edits, [&](const Edit& edit) { return !span.empty() && meet(edit.span, span); });
}

std::vector<Edit> composeEdits(std::string_view before, std::span<const std::vector<Edit>> steps,
                               std::string_view after) {
    const TextOffsets original(before);
    const TextOffsets text(after);
    Origins origins(original.size());
    std::iota(origins.begin(), origins.end(), 0);
    for (const std::vector<Edit>& step : steps) {
        origins = originsAfter(origins, step);
    }
    origins.push_back(original.size());
    std::vector<Edit> edits;
    Span gone;
    for (Span added; added.end < origins.size(); ++added.end) {
        if (origins[added.end] == typed) {
            continue;
        }
        gone.end = origins[added.end];
        if (original.slice(gone) != text.slice(added)) {
            edits.push_back({gone, added.size()});
        }
        gone.start = gone.end + 1;
        added.start = added.end + 1;
    }
    return edits;
}

bool meet(Span one, Span other) {
    return one == other || (one.start < other.end && other.start < one.end);
}

std::vector<Span> joinOverlapping(std::vector<Span> spans) {
    std::ranges::sort(spans);
    std::vector<Span> joined;
    for (const Span span : spans) {
        if (!joined.empty() && (span.start < joined.back().end || span == joined.back())) {
            joined.back().end = std::max(joined.back().end, span.end);
        } else {
            joined.push_back(span);
        }
    }
    return joined;
}

} // namespace revprobe
