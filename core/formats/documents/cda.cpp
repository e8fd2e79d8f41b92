#include "core/formats/documents/cda.h"

#include "core/formats/documents/html.h"
#include "core/formats/documents/text_builder.h"

#include <sstream>

namespace revprobe {

bool isCda(const pugi::xml_document& document) {
    return localName(document.document_element().name()) == "ClinicalDocument";
}

ShownText textOfCda(pugi::xml_node documentOrSection) {
    TextBuilder text;
    const auto addNarrative = [&](pugi::xml_node section) {
        if (const pugi::xml_node narrative = childNamed(section, "text"); !narrative.empty()) {
            std::ostringstream xml;
            narrative.print(xml, "", pugi::format_raw);
            text.addShown(readNarrative(xml.str()));
        }
    };
    addNarrative(documentOrSection);
    walk(documentOrSection, [&](pugi::xml_node node) {
        const std::string_view name = localName(node.name());
        if (name == "section") {
            text.endLine();
            text.addCollapsed(textIn(childNamed(node, "title")));
            addNarrative(node);
        }
        return name == "section" || name == "component" || name == "structuredBody";
    });
    return text.finish();
}

pugi::xml_node findCdaSection(pugi::xml_node document, const std::function<bool(std::string_view)>& matches) {
    return document.find_node([&](pugi::xml_node node) {
        return localName(node.name()) == "section" && (matches(attributeNamed(childNamed(node, "code"), "code")) ||
                                                       matches(textIn(childNamed(node, "title"))));
    });
}

} // namespace revprobe
