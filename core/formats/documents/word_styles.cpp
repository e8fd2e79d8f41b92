#include "core/formats/documents/word_styles.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace revprobe {
namespace {

int numberOf(const char* digits) {
    constexpr long largest = 100'000;
    return static_cast<int>(std::clamp(std::strtol(digits, nullptr, 10), 0L, largest));
}

Look withProperties(pugi::xml_node properties, Look look) {
    for (const pugi::xml_node property : properties.children()) {
        const std::string_view name = localName(property.name());
        const std::string_view value = attributeNamed(property, "val");
        if (name == "strike") {
            look.struck = isSwitchedOn(property);
        } else if (name == "dstrike") {
            look.struck |= isSwitchedOn(property);
        } else if (name == "vanish") {
            look.hidden = isSwitchedOn(property);
        } else if (name == "vertAlign" && value == "superscript") {
            look.script = Look::Script::Super;
        } else if (name == "vertAlign") {
            look.script = value == "subscript" ? Look::Script::Sub : Look::Script::Normal;
        } else if (const std::string_view font = attributeNamed(property, "ascii"); name == "rFonts" && !font.empty()) {
            look.font = symbolFontNamed(font);
        }
    }
    return look;
}

pugi::xml_node levelOf(pugi::xml_node parent, std::string_view name, int level) {
    return parent.find_child([&](pugi::xml_node child) {
        return localName(child.name()) == name && numberOf(attributeNamed(child, "ilvl")) == level;
    });
}

std::string written(int number, std::string_view format) {
    constexpr std::array roman{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"};
    std::string text = std::to_string(number);
    if (format.ends_with("Letter") && number >= 1 && number <= 26) {
        text = std::string(1, static_cast<char>('a' + number - 1));
    } else if (format.ends_with("Roman") && number >= 1 && number <= roman.size()) {
        text = roman.at(number - 1);
    }
    if (format.starts_with("upper")) {
        std::ranges::transform(text, text.begin(), [](char letter) { return static_cast<char>(std::toupper(letter)); });
    }
    return text;
}

} // namespace

const char* wordValue(pugi::xml_node parent, std::string_view child) {
    return attributeNamed(childNamed(parent, child), "val");
}

bool isSwitchedOn(pugi::xml_node element) {
    const std::string_view value = attributeNamed(element, "val");
    return !element.empty() && value != "0" && value != "false" && value != "off";
}

WordStyles::WordStyles(pugi::xml_node styles, pugi::xml_node numbering) {
    for (const pugi::xml_node style : styles.children()) {
        styles_[attributeNamed(style, "styleId")] = style;
    }
    styles_.erase("");
    for (const pugi::xml_node each : numbering.children()) {
        if (localName(each.name()) == "num") {
            lists_[attributeNamed(each, "numId")] = each;
        } else if (localName(each.name()) == "abstractNum") {
            listKinds_[attributeNamed(each, "abstractNumId")] = each;
        }
    }
}

std::vector<pugi::xml_node> WordStyles::lineOf(const std::string& style) const {
    // A damaged file's styles may be based on each other.
    constexpr std::size_t longest = 16;
    std::vector<pugi::xml_node> line;
    for (auto found = styles_.find(style); found != styles_.end() && line.size() < longest;
         found = styles_.find(wordValue(found->second, "basedOn"))) {
        line.push_back(found->second);
    }
    return line;
}

Look WordStyles::withStyle(const std::string& style, Look look) const {
    for (const pugi::xml_node each : lineOf(style) | std::views::reverse) {
        look = withProperties(childNamed(each, "rPr"), look);
    }
    return look;
}

Look WordStyles::lookOfParagraph(pugi::xml_node paragraph, Look look) const {
    return withStyle(wordValue(childNamed(paragraph, "pPr"), "pStyle"), look);
}

Look WordStyles::lookOfRun(pugi::xml_node run, Look look) const {
    const pugi::xml_node properties = childNamed(run, "rPr");
    return withProperties(properties, withStyle(wordValue(properties, "rStyle"), look));
}

std::string WordStyles::nextMark(pugi::xml_node paragraph) {
    const pugi::xml_node properties = childNamed(paragraph, "pPr");
    pugi::xml_node place = childNamed(properties, "numPr");
    for (const pugi::xml_node style : lineOf(wordValue(properties, "pStyle"))) {
        if (place.empty()) {
            place = childNamed(childNamed(style, "pPr"), "numPr");
        }
    }
    const auto list = lists_.find(wordValue(place, "numId"));
    if (list == lists_.end()) {
        return {};
    }
    const std::string kind = wordValue(list->second, "abstractNumId");
    const auto definitionOf = [&](int level) { return levelOf(listKinds_[kind], "lvl", level); };
    const int level = std::min(numberOf(wordValue(place, "ilvl")), levels - 1);
    if (std::string_view(wordValue(definitionOf(level), "numFmt")) == "bullet") {
        return "-";
    }
    std::array<int, levels>& counts = counts_[kind];
    const pugi::xml_node restart = childNamed(levelOf(list->second, "lvlOverride", level), "startOverride");
    if (!std::exchange(started_[list->first], true) && !restart.empty()) {
        counts.at(level) = numberOf(attributeNamed(restart, "val")) - numberOf(wordValue(definitionOf(level), "start"));
    }
    ++counts.at(level);
    std::fill(counts.begin() + level + 1, counts.end(), 0);
    std::string mark = wordValue(definitionOf(level), "lvlText");
    for (int each = 0; each <= level; ++each) {
        if (const std::size_t at = mark.find("%" + std::to_string(each + 1)); at != std::string::npos) {
            const int number = numberOf(wordValue(definitionOf(each), "start")) + std::max(counts.at(each), 1) - 1;
            mark.replace(at, 2, written(number, wordValue(definitionOf(each), "numFmt")));
        }
    }
    return mark;
}

} // namespace revprobe
