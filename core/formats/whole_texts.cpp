#include "core/formats/whole_texts.h"

#include "core/formats/note_headings.h"
#include "core/formats/note_sections.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {
namespace {

/// In bytes.
struct Section {
    std::string heading; ///< Plain, and without a number at its end.
    std::size_t line = 0, start = 0, end = 0;
};

constexpr std::size_t longestHeading = 60;

/// "text" or "summary"; empty for any other line.
std::string toolHeading(std::string_view line) {
    constexpr std::string_view key = "json key ";
    std::string plain = line.size() < longestHeading ? plainHeader(line) : "";
    if (plain.starts_with(key)) {
        plain.erase(0, key.size());
    } else if (!stripped(line.substr(0, plain.empty() ? 0 : line.size())).ends_with(':')) {
        plain.clear();
    }
    plain.erase(plain.find_last_not_of(" 0123456789") + 1);
    return plain == "text" || plain == "summary" ? plain : "";
}

std::vector<Section> sectionsOf(std::string_view text) {
    std::vector<Section> sections;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find_first_of("\r\n", at), text.size());
        if (const std::string heading = toolHeading(text.substr(at, end - at)); !heading.empty()) {
            if (!sections.empty()) {
                sections.back().end = at;
            }
            sections.push_back({heading, at, end, text.size()});
        }
    }
    return sections;
}

Span contentOf(const Section& section, const TextOffsets& text) {
    return text.trimmed({text.fromByte(static_cast<int>(section.start)), text.fromByte(static_cast<int>(section.end))});
}

/// The source, then its summaries; empty if the text does not start with "Text:".
std::vector<Section> partsOfToolText(std::string_view text) {
    std::vector<Section> sections = sectionsOf(text);
    if (sections.size() < 2 || sections[0].heading != "text" || !stripped(text.substr(0, sections[0].line)).empty()) {
        return {};
    }
    const auto isPlain = [&](const Section& section) {
        return plainHeader(text.substr(section.line, section.start - section.line)) == "summary";
    };
    // Where the summaries' headings have a number or a mark, a plain one is a line of the source.
    const bool marked = !std::ranges::all_of(sections.begin() + 1, sections.end(), isPlain);
    std::vector<Section> parts{sections[0]};
    for (const Section& section : std::span(sections).subspan(1)) {
        if (section.heading == "summary" && !(marked && isPlain(section))) {
            parts.push_back(section);
        } else {
            parts.back().end = section.end;
        }
    }
    if (!marked && parts.size() > 2) {
        throw Error(R"(the text has the line "Summary:" more than once, so the summary's start is unclear)");
    }
    return parts.size() < 2 ? std::vector<Section>() : parts;
}

} // namespace

std::vector<Label> locateLabels(const std::vector<StatedLabel>& stated, std::string_view text, OffsetUnit usual,
                                bool fromBrowser) {
    std::vector<StatedSpan> spans;
    std::ranges::transform(stated, std::back_inserter(spans), &StatedLabel::span);
    std::vector<Label> labels;
    for (const Span span : locateSpans(spans, text, usual, fromBrowser)) {
        labels.push_back({span, stated[labels.size()].type, stated[labels.size()].metadata});
    }
    return labels;
}

bool holdsBothTexts(std::string_view text, const ReadOptions& options) {
    return !partsOfToolText(text).empty() || hasBothSections(text, options);
}

std::vector<Document> cutPairs(std::string_view text, Document like, const ReadOptions& options) {
    const TextOffsets offsets(text);
    std::vector<Span> parts;
    for (const Section& part : partsOfToolText(text)) {
        parts.push_back(contentOf(part, offsets));
    }
    if (parts.empty() && !hasEitherSection(text, options)) {
        if (options.onUnclearNote) {
            options.onUnclearNote(shortLinesOf(text));
        }
        throw Error(R"(there is no source beside the text, nor headings such as "Hospital Course" and "Discharge )"
                    R"(Instructions" within it. Name others with --source-heading and --summary-heading)");
    }
    if (parts.empty()) {
        NoteSections sections = findSections(text, options);
        parts = {sections.source, sections.summary};
        addNotes(like.importNotes, std::move(sections.notes));
    }
    std::vector<Document> pairs;
    std::size_t placed = 0;
    for (const Span summary : std::span(parts).subspan(1)) {
        Document& pair = pairs.emplace_back(like);
        pair.source = offsets.slice(parts[0]);
        pair.summary = offsets.slice(summary);
        pair.id += parts.size() > 2 && !like.id.empty() ? "-" + std::to_string(pairs.size()) : "";
        if (!pair.labels) {
            continue;
        }
        std::erase_if(*pair.labels, [&](const Label& label) { return !label.span.overlaps(summary); });
        for (Label& label : *pair.labels) {
            label.span = {std::max(label.span.start, summary.start) - summary.start,
                          std::min(label.span.end, summary.end) - summary.start};
        }
        placed += pair.labels->size();
    }
    if (like.labels && placed < like.labels->size()) {
        addNotes(pairs.front().importNotes, {{ImportNote::Kind::LabelOutside}});
    }
    return pairs;
}

} // namespace revprobe
