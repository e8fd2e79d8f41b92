#include "core/formats/note_headings.h"

#include "core/formats/roles.h"

#include <algorithm>
#include <ranges>

namespace revprobe {
namespace {

using Kind = NoteHeading::Kind;
using enum Kind;

constexpr std::size_t longestHeading = 60;

struct Known {
    Kind kind;
    std::string_view name;
};

/// A heading with a redacted word is the first that it could be.
constexpr std::array known{
    Known{AdmissionMedicines, "medications on admission"},
    Known{Other, "admission medications"},
    Known{Other, "discharge medications"},
    Known{Other, "discharge medication"},
    Known{Other, "medications on discharge"},
    Known{Other, "medications at discharge"},
    Known{Other, "discharge diagnosis"},
    Known{Other, "discharge diagnoses"},
    Known{Other, "final diagnosis"},
    Known{Other, "final diagnoses"},
    Known{Other, "discharge condition"},
    Known{Other, "condition on discharge"},
    Known{Other, "condition at discharge"},
    Known{Other, "discharge disposition"},
    Known{FormalFollowUp, "followup instructions"},
    Known{FormalFollowUp, "follow up instructions"},
    Known{FollowUp, "follow up"},
    Known{FollowUp, "followup"},
    Known{FollowUp, "follow up appointments"},
    Known{Signature, "completed by"},
    Known{Signature, "dictated by"},
    Known{Signature, "signed by"},
    Known{Signature, "electronically signed by"},
    Known{Course, "brief hospital course"},
    Known{Course, "hospital course"},
    Known{Course, "hospital course by problem"},
    Known{Course, "summary of hospital course"},
    Known{Course, "brief summary of hospital course"},
    Known{Course, "hospital course and treatment"},
    Known{Course, "course in hospital"},
    Known{Course, "course in the hospital"},
    Known{Course, "inpatient course"},
    Known{Course, "clinical course"},
    Known{Course, "clinical summary"},
    Known{Course, "clinical narrative"},
    Known{Instructions, "discharge instructions"},
    Known{Instructions, "hospital discharge instructions"},
    Known{Instructions, "patient discharge instructions"},
    Known{Instructions, "instructions on discharge"},
    Known{Instructions, "patient instructions"},
    Known{Instructions, "instructions to patient"},
    Known{Instructions, "instructions for the patient"},
    Known{Instructions, "information for the patient"},
    Known{Instructions, "advice to patient"},
    Known{Instructions, "discharge advice"},
};

bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// MIMIC writes "___" for a word that it took for a name.
bool fitsRedacted(std::string_view name, std::string_view before, std::string_view after) {
    return name.size() > before.size() + after.size() && name.starts_with(before) && name.ends_with(after) &&
           name.substr(before.size(), name.size() - before.size() - after.size()).find(' ') == std::string_view::npos;
}

std::string withoutNumber(std::string plain) {
    return plain.erase(0, plain.find_first_not_of(" 0123456789"));
}

NoteHeading identify(std::string_view written, const ReadOptions& options) {
    const std::string plain = withoutNumber(plainHeader(written));
    for (const auto& [kind, chosen] :
         {std::pair{Course, &options.sourceHeading}, {Instructions, &options.summaryHeading}}) {
        if (!chosen->empty() && !plain.empty() && plain == withoutNumber(plainHeader(*chosen))) {
            return {kind, {}, -1};
        }
    }
    const std::size_t gap = written.find("___");
    auto* found = std::ranges::find(known, plain, &Known::name);
    if (gap != std::string_view::npos && !plain.empty() && (found == known.end() || found->kind == FollowUp)) {
        const std::string before = plainHeader(written.substr(0, gap));
        const std::string after = plainHeader(written.substr(gap));
        found = std::ranges::find_if(known, [&](const Known& each) {
            return fitsRedacted(each.name, before.empty() ? "" : before + " ", after.empty() ? "" : " " + after);
        });
    }
    if (found == known.end()) {
        return {};
    }
    return {.kind = found->kind,
            .name = found->name,
            .rank = static_cast<int>(found - known.begin()),
            .redacted = gap != std::string_view::npos};
}

/// A line with its neighbours, which tell a heading from wrapped prose.
struct Line {
    std::size_t start = 0;
    std::string_view text, before, next;
};

std::optional<NoteHeading> headingAtStart(const Line& line, const ReadOptions& options) {
    const std::size_t mark = std::min(line.text.find_first_of(":|"), line.text.size());
    const std::string_view name = mark < longestHeading ? stripped(line.text.substr(0, mark)) : "";
    if (name.empty() || name.starts_with("- ") || name.starts_with("•")) {
        return std::nullopt;
    }
    const bool marked = mark < line.text.size();
    const std::size_t end = std::min(line.text.find_first_not_of(":|* ", mark), line.text.size());
    const bool ownLine = line.text.find_first_not_of(" \t", end) == std::string_view::npos;
    const std::size_t last = line.before.find_last_not_of(" \t");
    const bool midSentence = last != std::string_view::npos && (isLower(line.before[last]) || line.before[last] == ',');
    const bool wrapped = marked ? isLower(name.front()) && !ownLine
                                : isLower(name.front()) || (!line.next.empty() && isLower(line.next.front()));
    NoteHeading heading = identify(name, options);
    const bool prose = (midSentence && wrapped) || (!marked && (name.ends_with('.') || name.ends_with(',')));
    if ((prose && heading.rank >= 0) || (heading.kind == Unknown && !(marked && ownLine))) {
        return std::nullopt;
    }
    heading.start = line.start;
    heading.end = line.start + end;
    heading.ownLine = ownLine;
    heading.capitals = std::ranges::none_of(name, isLower);
    return heading;
}

/// A note that lost its line breaks still has its headings in capitals, after a full stop or a comma.
void addRunInHeadings(const Line& line, const ReadOptions& options, std::vector<NoteHeading>& headings) {
    for (std::size_t colon = line.text.find(':', 1); colon != line.text.npos; colon = line.text.find(':', colon + 1)) {
        const std::size_t before = line.text.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ -", colon - 1);
        if (before == line.text.npos || (line.text[before] != '.' && line.text[before] != ',') ||
            colon - before > longestHeading || line.text.find_first_not_of(" 0123456789") == before) {
            continue;
        }
        if (NoteHeading heading = identify(line.text.substr(before + 1, colon - before - 1), options);
            heading.kind != Unknown) {
            heading.start = line.start + before + (line.text[before] == '.' ? 1 : 0);
            heading.end = line.start + colon + (line.text.substr(colon).starts_with(":,") ? 2 : 1);
            heading.capitals = true;
            headings.push_back(heading);
        }
    }
}

std::vector<Line> linesOf(std::string_view note) {
    std::vector<Line> lines;
    for (std::size_t at = 0; at < note.size();) {
        const std::size_t end = std::min(note.find_first_of("\r\n", at), note.size());
        const Line line{at, note.substr(at, end - at), lines.empty() ? "" : lines.back().text};
        if (!lines.empty()) {
            lines.back().next = line.text;
        }
        lines.push_back(line);
        at = end + (note.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return lines;
}

} // namespace

std::vector<NoteHeading> findHeadings(std::string_view note, const ReadOptions& options) {
    std::vector<NoteHeading> headings;
    for (const Line& line : linesOf(note)) {
        if (const auto heading = headingAtStart(line, options)) {
            headings.push_back(*heading);
        }
        addRunInHeadings(line, options, headings);
    }
    return headings;
}

Kind kindOfSection(std::string_view titleOrCode) {
    if (titleOrCode == "8648-8") {
        return Course;
    }
    if (titleOrCode == "8653-8" || titleOrCode == "74213-0") {
        return Instructions;
    }
    return titleOrCode.size() < longestHeading ? identify(titleOrCode, {}).kind : Unknown;
}

std::vector<std::string> shortLinesOf(std::string_view note) {
    constexpr std::size_t most = 200;
    std::vector<std::string> names;
    for (const Line& line : linesOf(note)) {
        const std::string_view name = line.text.substr(0, line.text.find_first_of(":|"));
        if (names.size() < most && name.size() < longestHeading && !withoutNumber(plainHeader(name)).empty()) {
            names.emplace_back(stripped(name));
        }
    }
    return names;
}

} // namespace revprobe
