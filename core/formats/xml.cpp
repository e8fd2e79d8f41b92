#include "core/formats/xml.h"

#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {

pugi::xml_parse_result parseXml(pugi::xml_document& document, std::string_view utf8) {
    return document.load_buffer(utf8.data(), utf8.size(), pugi::parse_default | pugi::parse_ws_pcdata,
                                pugi::encoding_utf8);
}

std::string_view localName(const char* name) {
    const std::string_view whole = name;
    return whole.substr(whole.find(':') + 1);
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return localName(child.name()) == name; });
}

const char* attributeNamed(pugi::xml_node element, std::string_view name) {
    return element.find_attribute([&](pugi::xml_attribute each) { return localName(each.name()) == name; }).value();
}

void walk(pugi::xml_node root, const std::function<bool(pugi::xml_node)>& enter) {
    for (pugi::xml_node node = root.first_child(); !node.empty();) {
        if (enter(node) && !node.first_child().empty()) {
            node = node.first_child();
            continue;
        }
        while (node != root && node.next_sibling().empty()) {
            node = node.parent();
        }
        node = node == root ? pugi::xml_node() : node.next_sibling();
    }
}

std::string textIn(pugi::xml_node element) {
    std::string text;
    walk(element, [&](pugi::xml_node node) {
        text += node.value();
        return true;
    });
    // A character reference can name half a character.
    return findInvalidUtf8(text) ? throw Error("the XML refers to a character that does not exist") : text;
}

std::string textOfXhtml(std::string_view xhtml) {
    constexpr std::array blocks{"br", "div", "h1", "h2",  "h3",    "h4", "h5", "h6",
                                "li", "ol",  "p",  "pre", "table", "tr", "ul"};
    const auto isBlock = [&](pugi::xml_node node) { return std::ranges::count(blocks, localName(node.name())) > 0; };
    pugi::xml_document document;
    if (!parseXml(document, xhtml)) {
        throw Error("the narrative is not well-formed XHTML");
    }
    textIn(document); // For its check of the characters.
    std::string text;
    walk(document, [&](pugi::xml_node node) {
        const std::string_view name = localName(node.name());
        if (name == "br" || ((isBlock(node) || isBlock(node.previous_sibling())) && !text.ends_with('\n'))) {
            text.erase(text.find_last_not_of(' ') + 1);
            text += '\n';
        }
        text += name == "pre" ? textIn(node) : "";
        // As a browser shows it: any white space is one space.
        for (const char letter : std::string_view(name == "td" || name == "th" ? " " : node.value())) {
            if (std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
                text += letter;
            } else if (!text.ends_with(' ') && !text.ends_with('\n')) {
                text += ' ';
            }
        }
        return name != "pre" && name != "head";
    });
    return std::string(stripped(text));
}

} // namespace revprobe
