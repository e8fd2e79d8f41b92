#include "core/formats/whole_texts.h"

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

/// The stretches under the lines that `headingOf` makes something of. It gives the heading and its length.
template <typename HeadingOf>
std::vector<Section> sectionsOf(std::string_view text, const HeadingOf& headingOf) {
    std::vector<Section> sections;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find_first_of("\r\n", at), text.size());
        if (const auto [heading, length] = headingOf(text.substr(at, end - at)); !heading.empty()) {
            if (!sections.empty()) {
                sections.back().end = at;
            }
            sections.push_back({heading, at, at + length, text.size()});
        }
    }
    return sections;
}

constexpr std::size_t longestHeading = 60;

std::pair<std::string, std::size_t> noteHeading(std::string_view line) {
    // Those that come after the two sections in MIMIC's notes. A section's own subheadings must not end it.
    constexpr std::array known{"brief hospital course",  "medications on admission", "discharge medications",
                               "discharge disposition",  "discharge diagnosis",      "discharge condition",
                               "discharge instructions", "followup instructions",    "follow up instructions"};
    const std::size_t colon = std::min(line.find(':'), line.size());
    std::string plain = colon < longestHeading ? plainHeader(line.substr(0, colon)) : "";
    // MIMIC's de-identification sometimes takes the first word.
    plain = plain == "on admission" && line.starts_with("___") ? known[1] : plain;
    return {std::ranges::count(known, plain) > 0 ? plain : "", std::min(colon + 1, line.size())};
}

std::pair<std::string, std::size_t> toolHeading(std::string_view line) {
    constexpr std::string_view key = "json key ";
    std::string plain = line.size() < longestHeading ? plainHeader(line) : "";
    if (plain.starts_with(key)) {
        plain.erase(0, key.size());
    } else if (!stripped(line.substr(0, plain.empty() ? 0 : line.size())).ends_with(':')) {
        plain.clear();
    }
    plain.erase(plain.find_last_not_of(" 0123456789") + 1);
    return {plain == "text" || plain == "summary" ? plain : "", line.size()};
}

Span contentOf(const Section& section, const TextOffsets& text) {
    return text.trimmed({text.fromByte(static_cast<int>(section.start)), text.fromByte(static_cast<int>(section.end))});
}

/// The source, then its summaries.
std::vector<Section> partsOfNote(std::string_view note) {
    const std::vector<Section> sections = sectionsOf(note, noteHeading);
    std::vector<Section> parts;
    for (const auto& [heading, title] : {std::pair{"brief hospital course", "Brief Hospital Course"},
                                         {"discharge instructions", "Discharge Instructions"}}) {
        auto section = std::ranges::find(sections, heading, &Section::heading);
        if (section == sections.end()) {
            throw Error(R"(the text has no section "%1")", title);
        }
        parts.push_back(*section);
        // An author may repeat the heading within the section.
        for (; section != sections.end() && section->heading == heading; ++section) {
            parts.back().end = section->end;
        }
    }
    return parts;
}

/// The same; empty if the text does not start with "Text:".
std::vector<Section> partsOfToolText(std::string_view text) {
    std::vector<Section> sections = sectionsOf(text, toolHeading);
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

std::vector<Label> locateLabels(const std::vector<StatedLabel>& stated, std::string_view text, OffsetUnit usual) {
    std::vector<StatedSpan> spans;
    std::ranges::transform(stated, std::back_inserter(spans), &StatedLabel::span);
    std::vector<Label> labels;
    for (const Span span : locateSpans(spans, text, usual)) {
        labels.push_back({span, stated[labels.size()].type, stated[labels.size()].metadata});
    }
    return labels;
}

Document cutSections(std::string_view note) {
    const TextOffsets text(note);
    const std::vector<Section> parts = partsOfNote(note);
    return {.source = std::string(text.slice(contentOf(parts[0], text))),
            .summary = std::string(text.slice(contentOf(parts[1], text)))};
}

std::vector<Document> cutPairs(std::string_view text, const Document& like) {
    std::vector<Section> parts = partsOfToolText(text);
    if (parts.empty() && sectionsOf(text, noteHeading).empty()) {
        throw Error(R"(there is no source beside the text, nor the lines "Text:" and "Summary:" within it)");
    }
    parts = parts.empty() ? partsOfNote(text) : parts;
    const TextOffsets offsets(text);
    std::vector<Document> pairs;
    std::size_t placed = 0;
    for (const Section& part : std::span(parts).subspan(1)) {
        const Span summary = contentOf(part, offsets);
        Document& pair = pairs.emplace_back(like);
        pair.source = offsets.slice(contentOf(parts[0], offsets));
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
        throw Error("a label lies outside the summary");
    }
    return pairs;
}

} // namespace revprobe
