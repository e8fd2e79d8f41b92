#include "core/formats/documents/style_sheet.h"

#include "core/formats/roles.h"
#include "core/text/words.h"

#include <algorithm>
#include <ranges>

namespace revprobe {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, separator)) {
        parts.push_back(foldCase(stripped({part.begin(), part.end()})));
    }
    return parts;
}

std::string withoutComments(std::string_view css) {
    std::string plain;
    while (!css.empty()) {
        if (css.starts_with("/*")) {
            css.remove_prefix(std::min(css.find("*/", 2), css.size() - 2) + 2);
        } else if (css.starts_with("<!--")) {
            css.remove_prefix(4);
        } else {
            plain += css.front();
            css.remove_prefix(1);
        }
    }
    return plain;
}

} // namespace

void StyleSheet::read(std::string_view block, Declarations& declarations) {
    constexpr std::array telling{"display",        "visibility",  "mso-hide",       "text-decoration-line",
                                 "vertical-align", "font-family", "text-decoration"};
    constexpr std::size_t longestValue = 100;
    for (const std::string& each : split(block, ';')) {
        const std::vector<std::string> sides = split(each.substr(0, std::min(each.find('!'), longestValue)), ':');
        if (sides.size() == 2 && std::ranges::count(telling, sides[0]) > 0) {
            declarations[sides[0]] = sides[1];
        }
    }
}

void StyleSheet::add(std::string_view css) {
    const std::string plain = withoutComments(css);
    std::size_t start = 0;
    std::size_t opening = 0;
    int depth = 0;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (plain[at] == '{' && depth++ == 0) {
            opening = at;
        } else if (plain[at] == ';' && depth == 0) {
            start = at + 1;
        } else if (plain[at] == '}' && depth > 1) {
            --depth;
        } else if (plain[at] == '}' && depth == 1) {
            depth = 0;
            const std::string_view selectors = stripped(std::string_view(plain).substr(start, opening - start));
            Declarations declarations;
            read(std::string_view(plain).substr(opening + 1, at - opening - 1), declarations);
            for (const std::string& selector : split(selectors.starts_with('@') ? "" : selectors, ',')) {
                for (const auto& [property, value] : declarations) {
                    bySelector_[selector][property] = value;
                }
            }
            start = at + 1;
        }
    }
}

Look StyleSheet::lookOf(const std::string& name, std::string_view classes, const std::string& id, std::string_view own,
                        Look inherited) const {
    // The most specific first, since the first to name a property decides.
    std::vector<std::string> selectors{"#" + foldCase(id)};
    for (const std::string& each : split(classes, ' ')) {
        selectors.push_back(std::string(name).append(".").append(each));
        selectors.push_back("." + each);
    }
    selectors.push_back(name);
    Declarations style;
    read(own, style);
    for (const std::string& selector : selectors) {
        if (const auto rule = bySelector_.find(selector); rule != bySelector_.end()) {
            style.insert(rule->second.begin(), rule->second.end());
        }
    }
    if (style.empty()) {
        return inherited;
    }
    Look look = inherited;
    look.hidden |= style["display"] == "none" || style["visibility"] == "hidden" || style["mso-hide"] == "all";
    look.struck |= (style["text-decoration"] + style["text-decoration-line"]).find("line-through") != std::string::npos;
    if (const std::string& align = style["vertical-align"]; align == "super" || align == "sub") {
        look.script = align == "super" ? Look::Script::Super : Look::Script::Sub;
    }
    if (const std::string& families = style["font-family"]; !families.empty()) {
        look.font = symbolFontNamed(plainHeader(families.substr(0, families.find(','))));
    }
    return look;
}

} // namespace revprobe
