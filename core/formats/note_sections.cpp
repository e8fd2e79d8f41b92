#include "core/formats/note_sections.h"

#include "core/formats/note_headings.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <ranges>

namespace revprobe {
namespace {

using Kind = NoteHeading::Kind;
using Headings = std::vector<NoteHeading>;

/// Null if there is none.
const NoteHeading* headingOf(Kind kind, const Headings& headings) {
    const NoteHeading* best = nullptr;
    for (const NoteHeading& heading : headings) {
        if (heading.kind == kind &&
            (best == nullptr || std::pair(heading.rank, !heading.ownLine) < std::pair(best->rank, !best->ownLine))) {
            best = &heading;
        }
    }
    return best;
}

/// "___ Instructions" are the discharge instructions if the note has no others, and the follow-up comes later.
Headings headingsOf(std::string_view note, const ReadOptions& options) {
    Headings headings = findHeadings(note, options);
    const auto first = std::ranges::find(headings, Kind::FormalFollowUp, &NoteHeading::kind);
    if (headingOf(Kind::Instructions, headings) == nullptr && first != headings.end() && first->redacted &&
        std::ranges::count(headings, Kind::FormalFollowUp, &NoteHeading::kind) > 1) {
        first->kind = Kind::Instructions;
    }
    return headings;
}

/// "Discharge condition: stable" is a line of a section whose own heading has a line to itself.
bool canEnd(const NoteHeading& section, const NoteHeading& later) {
    return later.ownLine || later.capitals || !section.ownLine || later.kind == Kind::Signature;
}

/// Those after a section's own, up to the other section's.
std::span<const NoteHeading> headingsAfter(const NoteHeading& section, const NoteHeading& other, const Headings& all) {
    return {&section + 1, &other > &section ? &other : all.data() + all.size()};
}

const NoteHeading* endOfCourse(const NoteHeading& course, std::span<const NoteHeading> later) {
    // In MIMIC the medicines on admission come next, so any heading before them is the course's own.
    for (const Kind kind : {Kind::AdmissionMedicines, Kind::Other}) {
        for (const NoteHeading& heading : later) {
            if (heading.kind == kind && canEnd(course, heading)) {
                return &heading;
            }
        }
    }
    return nullptr;
}

/// Only what closes a note ends the instructions, so that no heading of their own cuts them short.
const NoteHeading* endOfInstructions(const NoteHeading& instructions, std::span<const NoteHeading> later) {
    const NoteHeading* end = nullptr;
    for (const NoteHeading& heading : later | std::views::reverse) {
        if (!canEnd(instructions, heading)) {
            continue;
        }
        if (heading.kind == Kind::FormalFollowUp) {
            return &heading;
        }
        if (heading.kind != Kind::FollowUp && heading.kind != Kind::Signature) {
            break;
        }
        end = &heading;
    }
    return end;
}

std::string namesOutside(const Headings& headings, Span courseBytes, Span instructionsBytes) {
    std::string names;
    for (const NoteHeading& heading : headings) {
        const auto at = static_cast<int>(heading.start);
        if (!courseBytes.contains(at) && !instructionsBytes.contains(at) && names.find(heading.name) == names.npos) {
            names.append(names.empty() ? "" : ", ").append(heading.name);
        }
    }
    return names;
}

} // namespace

NoteSections findSections(std::string_view note, const ReadOptions& options) {
    const Headings headings = headingsOf(note, options);
    const NoteHeading* course = headingOf(Kind::Course, headings);
    const NoteHeading* instructions = headingOf(Kind::Instructions, headings);
    if (course == nullptr || instructions == nullptr) {
        if (options.onUnclearNote) {
            options.onUnclearNote(shortLinesOf(note));
        }
        throw Error(R"(the text has no section "%1". If it has another heading, name that with --%2-heading)",
                    course == nullptr ? "Brief Hospital Course" : "Discharge Instructions",
                    course == nullptr ? "source" : "summary");
    }
    const auto bytesOf = [&](const NoteHeading& section, const NoteHeading& other, auto findEnd) {
        // A section that the user marked runs on to the other one.
        const NoteHeading* end = section.rank < 0 ? nullptr : findEnd(section, headingsAfter(section, other, headings));
        const std::size_t limit = &other > &section ? other.start : note.size();
        return Span{static_cast<int>(section.start), static_cast<int>(end != nullptr ? end->start : limit)};
    };
    const Span courseBytes = bytesOf(*course, *instructions, endOfCourse);
    const Span instructionsBytes = bytesOf(*instructions, *course, endOfInstructions);
    const auto startsAnotherNote = [&](const NoteHeading& each) {
        return each.rank == course->rank && each.kind == Kind::Course && course < instructions &&
               instructions < &each &&
               std::any_of(
                   &each, headings.data() + headings.size(),
                   [](const NoteHeading& later) { return later.kind == Kind::Instructions; });
    };
    if (std::ranges::any_of(headings, startsAnotherNote)) {
        throw Error("the text holds several discharge notes. Give each a file or a row of its own");
    }

    const TextOffsets text(note);
    const auto contentOf = [&](const NoteHeading& heading, Span bytes) {
        return text.trimmed(
            {text.fromByte(std::min(static_cast<int>(heading.end), bytes.end)), text.fromByte(bytes.end)});
    };
    NoteSections sections{contentOf(*course, courseBytes), contentOf(*instructions, instructionsBytes)};
    const auto [first, second] = std::minmax(courseBytes, instructionsBytes);
    const bool hasStart = !text.trimmed({0, text.fromByte(first.start)}).empty();
    if (hasStart || first.end < second.start || second.end < note.size()) {
        const std::string names = namesOutside(headings, courseBytes, instructionsBytes);
        sections.notes = {{ImportNote::Kind::OtherSections,
                           hasStart ? "the opening" + std::string(names.empty() ? "" : ", ") + names : names}};
    }
    return sections;
}

bool hasBothSections(std::string_view note, const ReadOptions& options) {
    const Headings headings = headingsOf(note, options);
    return headingOf(Kind::Course, headings) != nullptr && headingOf(Kind::Instructions, headings) != nullptr;
}

bool hasEitherSection(std::string_view note, const ReadOptions& options) {
    const Headings headings = headingsOf(note, options);
    return headingOf(Kind::Course, headings) != nullptr || headingOf(Kind::Instructions, headings) != nullptr;
}

} // namespace revprobe
