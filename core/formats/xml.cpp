#include "core/formats/xml.h"

#include "core/base/message.h"
#include "core/text/offsets.h"

#include <libxml/xmlreader.h>

#include <memory>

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

bool forEachElement(const std::function<std::size_t(std::span<char>)>& read, std::string_view name,
                    const std::function<bool(pugi::xml_node)>& visit) {
    struct Input {
        const std::function<std::size_t(std::span<char>)>& read;
        std::exception_ptr failure;
    } input{read};

    // An exception must not pass through the library.
    const auto fill = [](void* context, char* buffer, int size) {
        try {
            return static_cast<int>(static_cast<Input*>(context)->read({buffer, static_cast<std::size_t>(size)}));
        } catch (...) {
            static_cast<Input*>(context)->failure = std::current_exception();
            return -1;
        }
    };
    const std::unique_ptr<xmlTextReader, void (*)(xmlTextReader*)> reader(
        xmlReaderForIO(fill, nullptr, &input, nullptr, nullptr,
                       XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
        xmlFreeTextReader);
    int status = xmlTextReaderRead(reader.get());
    while (status == 1) {
        if (xmlTextReaderNodeType(reader.get()) != XML_READER_TYPE_ELEMENT ||
            localName(reinterpret_cast<const char*>(xmlTextReaderConstName(reader.get()))) != name) {
            status = xmlTextReaderRead(reader.get());
            continue;
        }
        const std::unique_ptr<xmlChar, xmlFreeFunc> xml(xmlTextReaderReadOuterXml(reader.get()), xmlFree);
        pugi::xml_document element;
        if (!xml || !parseXml(element, reinterpret_cast<const char*>(xml.get()))) {
            break;
        }
        status = visit(element.document_element()) ? xmlTextReaderNext(reader.get()) : 0;
    }
    if (input.failure) {
        std::rethrow_exception(input.failure);
    }
    return status == 0;
}

} // namespace revprobe
