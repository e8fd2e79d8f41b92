#include "core/formats/documents/hl7.h"

#include "core/formats/documents/rtf.h"
#include "core/formats/documents/rtf_tokens.h"
#include "core/formats/documents/text_builder.h"
#include "core/formats/encoding.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace revprobe {
namespace {

/// With the bytes that frame a message on the wire.
constexpr std::string_view betweenSegments = "\r\n\x0B\x1C";

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) {
        parts.emplace_back(part.begin(), part.end());
    }
    return parts;
}

std::string_view partOf(const std::vector<std::string_view>& parts, std::size_t number) {
    return number < parts.size() ? parts[number] : "";
}

std::string_view fromFirstSegment(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(betweenSegments), text.size()));
}

bool isInName(char letter) {
    return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
}

std::string textOfHex(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        unsigned byte = '?';
        const std::string_view pair = digits.substr(0, 2);
        std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16);
        bytes += static_cast<char>(byte);
    }
    return findInvalidUtf8(bytes) ? decodeCodePage(bytes, 1252) : bytes;
}

} // namespace

bool Hl7Message::looksLikeOne(std::string_view text) {
    text = fromFirstSegment(text);
    return text.starts_with("MSH|^") || text.starts_with("FHS|^") || text.starts_with("BHS|^");
}

std::string_view Hl7Message::firstIn(std::string_view text) {
    std::size_t next = text.find("MSH|^");
    while (next != std::string_view::npos) {
        next = text.find("MSH|^", next + 1);
        if (next != std::string_view::npos && betweenSegments.find(text[next - 1]) != std::string_view::npos) {
            break;
        }
    }
    return text.substr(0, next);
}

Hl7Message::Hl7Message(std::string_view text) {
    text.remove_prefix(std::min(text.find("MSH|^"), text.size()));
    marks_ = text.substr(std::min<std::size_t>(3, text.size()), 5);
    if (marks_.size() < 5 || std::ranges::any_of(marks_, [](unsigned char mark) { return mark > '~'; })) {
        throw Error("the HL7 message is cut short");
    }
    for (text = fromFirstSegment(text); !text.empty(); text = fromFirstSegment(text)) {
        // A line break before anything but a segment's name is part of a text.
        std::size_t end = text.find_first_of(betweenSegments);
        while (end != text.npos) {
            const std::string_view next = fromFirstSegment(text.substr(end));
            if (next.empty() ||
                (next.size() > 3 && next[3] == marks_[0] && std::ranges::all_of(next.substr(0, 3), isInName))) {
                break;
            }
            end = text.find_first_of(betweenSegments, text.size() - next.size());
        }
        const std::string_view line = text.substr(0, end);
        segments_.push_back(split(line, marks_[0]));
        text.remove_prefix(line.size());
    }
}

std::string_view Hl7Message::field(std::string_view segment, std::size_t number) const {
    const auto found = std::ranges::find_if(segments_, [&](const Segment& each) { return each.front() == segment; });
    return found == segments_.end() ? "" : partOf(*found, number);
}

std::string Hl7Message::identifier(std::string_view segment, std::size_t number) const {
    const std::vector<std::string_view> parts = split(partOf(split(field(segment, number), marks_[2]), 0), marks_[1]);
    const auto filled = std::ranges::find_if_not(parts, &std::string_view::empty);
    return filled == parts.end() ? "" : std::string(*filled);
}

bool Hl7Message::isCancelled() const {
    return partOf(split(field("MSH", 8), marks_[1]), 1) == "T11" || field("TXA", 19) == "CA";
}

std::string Hl7Message::unescaped(std::string_view value) const {
    constexpr std::string_view names = "FSRET";
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const std::size_t end = value[at] == marks_[3] ? value.find(marks_[3], at + 1) : at;
        const std::string_view code = end == at || end == value.npos ? "" : value.substr(at + 1, end - at - 1);
        if (code.size() == 1 && names.find(code[0]) != std::string_view::npos) {
            text += marks_[names.find(code[0])];
        } else if (code == ".br" || code.starts_with(".sp") || code == ".ce") {
            text += '\n';
        } else if (code.starts_with('X')) {
            text += textOfHex(code.substr(1));
        } else if (code.starts_with('.')) {
            text += ' ';
        } else if (code != "H" && code != "N") {
            text += value[at] == marks_[2] ? '\n' : value[at];
            continue;
        }
        at = end;
    }
    return text;
}

ShownText Hl7Message::text(const std::function<ShownText(std::string bytes)>& readEnclosed) const {
    TextBuilder text;
    // One document may be spread over many segments.
    std::string lines;
    std::string encoded;
    const auto flush = [&] {
        if (!lines.empty()) {
            text.addShown(looksLikeRtf(lines) ? readRtf(lines) : ShownText{lines});
        }
        if (!encoded.empty()) {
            text.addShown(readEnclosed(fromBase64(encoded)));
        }
        lines.clear();
        encoded.clear();
    };
    for (const Segment& segment : segments_) {
        if (segment.front() != "OBX") {
            continue;
        }
        const std::string_view type = partOf(segment, 2);
        const std::string_view status = stripped(partOf(segment, 11));
        if (status.size() > 1 || (type == "TX" && !partOf(segment, 6).empty())) {
            throw Error(R"(the text of an OBX segment has a "|" that is not escaped)");
        }
        if (const auto parts = split(partOf(segment, 5), marks_[1]); status == "D" || status == "W") {
            text.note(ImportNote::Kind::Struck);
        } else if (type == "ED" && (partOf(parts, 3) == "Base64" || partOf(parts, 3) == "BASE64")) {
            if (encoded.ends_with('=')) {
                flush();
            }
            encoded += partOf(parts, 4);
        } else if (type == "TX" || type == "FT" || type == "ST") {
            lines += unescaped(partOf(segment, 5)) + "\n";
        } else {
            text.note(ImportNote::Kind::UnknownPart);
        }
    }
    flush();
    return text.finish();
}

} // namespace revprobe
