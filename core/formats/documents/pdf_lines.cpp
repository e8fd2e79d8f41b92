#include "core/formats/documents/pdf_lines.h"

#include <algorithm>
#include <cmath>

namespace revprobe::pdf {
namespace {

bool isBullet(const std::string& word) {
    return std::ranges::count(std::array{"•", "◦", "▪", "●", "\uF0B7", "\uF0A7", "-", "*"}, word) > 0;
}

bool startsHeading(const Line& line) {
    constexpr std::size_t longest = 4;
    const std::span first = std::span(line.words).first(std::min(longest, line.words.size()));
    return std::isupper(static_cast<unsigned char>(first[0].text[0])) != 0 &&
           std::ranges::any_of(first, [](const Word& word) { return word.text.ends_with(':'); });
}

bool wrapsInto(const Line& line, const Line& next, double right) {
    const bool full = line.right() + line.height / 3 + next.words.front().box.width() > right;
    const bool alike = std::abs(line.height - next.height) < 0.15 * line.height;
    const bool endsSentence = line.words.back().text.ends_with('.');
    // A wrapped line may start with "5." too, but not after a full stop.
    const bool item = next.startsItem() && (endsSentence || line.startsItem() || isBullet(next.words.front().text));
    return full && alike && next.baseline - line.baseline < 1.5 * line.height && !item &&
           !(endsSentence && startsHeading(next));
}

/// A hyphen at the end of a line stays, since it may be part of "5-10 mg".
void addWrap(TextBuilder& text, const Line& line) {
    const std::string& last = line.words.back().text;
    if (last == "-" || !(last.ends_with('-') || last.ends_with("\u00AD"))) {
        text.add(" ");
    }
}

} // namespace

bool Line::startsItem() const {
    const std::string& first = words.front().text;
    const bool numbered = first.size() >= 2 && first.size() <= 3 && (first.ends_with('.') || first.ends_with(')')) &&
                          first.find_first_not_of("0123456789") == first.size() - 1;
    return words.size() > 1 && (numbered || isBullet(first) || first == "#");
}

void Line::addTo(TextBuilder& text) const {
    for (const Word* before = nullptr; const Word& word : words) {
        if (before != nullptr && word.box.left - before->box.right > 0.1 * height) {
            text.add(" ");
        }
        Look look;
        if (word.box.height() < 0.85 * height && std::abs(word.baseline - baseline) > 0.1 * height) {
            look.script = word.baseline < baseline ? Look::Script::Super : Look::Script::Sub;
        }
        text.add(before == nullptr && startsItem() && isBullet(word.text) && word.text != "*" ? "-" : word.text, look);
        before = &word;
    }
}

std::string Line::text() const {
    TextBuilder text;
    addTo(text);
    return text.finish().text;
}

std::vector<Line> linesOf(std::vector<Word> words) {
    std::ranges::stable_sort(words, {}, &Word::baseline);
    std::vector<Line> lines;
    for (Word& word : words) {
        const double height = word.box.height();
        // Near enough for a raised or lowered word, and never as far as the next line of the smaller type.
        if (lines.empty() ||
            word.baseline - lines.back().baseline >
                std::min(0.42 * std::max(height, lines.back().height), 0.8 * std::min(height, lines.back().height))) {
            lines.emplace_back();
        }
        Line& line = lines.back();
        if (height > line.height) {
            line.height = height;
            line.baseline = word.baseline;
        }
        line.words.push_back(std::move(word));
    }
    for (Line& line : lines) {
        std::ranges::stable_sort(line.words, {}, [](const Word& word) { return word.box.left; });
    }
    return lines;
}

void addParagraphs(TextBuilder& text, std::span<const Line> lines, double right) {
    for (const Line* before = nullptr; const Line& line : lines) {
        if (before != nullptr && wrapsInto(*before, line, right)) {
            addWrap(text, *before);
        } else {
            text.startLine();
        }
        if (before != nullptr && line.baseline - before->baseline > 1.9 * std::max(line.height, before->height)) {
            text.endLine();
        }
        line.addTo(text);
        before = &line;
    }
    text.startLine();
}

void addAsOneLine(TextBuilder& text, std::span<const Line> lines) {
    for (const Line& line : lines) {
        line.addTo(text);
        addWrap(text, line);
    }
}

} // namespace revprobe::pdf
