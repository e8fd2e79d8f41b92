#pragma once

#include <pugixml.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace revprobe {

/// pugixml expands no entity that a document declares, and opens nothing that it names.
pugi::xml_parse_result parseXml(pugi::xml_document& document, std::string_view utf8);

/// Without its namespace prefix.
std::string_view localName(const char* name);
pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);
const char* attributeNamed(pugi::xml_node element, std::string_view name);

/// Everything below a node, in order and without recursion. `enter` says whether to go into a node.
void walk(pugi::xml_node root, const std::function<bool(pugi::xml_node)>& enter);
std::string textIn(pugi::xml_node element);

/// Visits the elements of one name in XML of any size, until `visit` gives false. `read` fills a buffer, and gives 0 at
/// the end. False if the XML is broken.
bool forEachElement(const std::function<std::size_t(std::span<char>)>& read, std::string_view name,
                    const std::function<bool(pugi::xml_node)>& visit);

} // namespace revprobe
