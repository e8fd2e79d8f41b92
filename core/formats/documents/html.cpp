#include "core/formats/documents/html.h"

#include "core/formats/documents/converter.h"
#include "core/formats/documents/style_sheet.h"
#include "core/formats/roles.h"
#include "core/text/offsets.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <charconv>
#include <memory>

namespace revprobe {
namespace {

using Kind = ImportNote::Kind;
using Tree = std::unique_ptr<xmlDoc, void (*)(xmlDoc*)>;

std::string_view viewOf(const xmlChar* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::optional<std::string> attribute(const xmlNode* element, std::string_view name) {
    for (const xmlAttr* each = element->properties; each != nullptr; each = each->next) {
        if (viewOf(each->name) == name) {
            return std::string(each->children == nullptr ? "" : viewOf(each->children->content));
        }
    }
    return std::nullopt;
}

int numberIn(const xmlNode* element, std::string_view name, int otherwise) {
    const std::string digits = attribute(element, name).value_or("");
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return otherwise;
}

void collect(const xmlNode* parent, std::string_view name, std::vector<const xmlNode*>& found) {
    for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
        if (node->type == XML_ELEMENT_NODE && viewOf(node->name) == name) {
            found.push_back(node);
        } else if (node->type == XML_ELEMENT_NODE) {
            collect(node, name, found);
        }
    }
}

std::vector<const xmlNode*> allNamed(const xmlNode* parent, std::string_view name) {
    std::vector<const xmlNode*> found;
    collect(parent, name, found);
    return found;
}

bool isBlock(std::string_view name) {
    return isAmong(name,
                   {"address", "article", "aside",  "blockquote", "caption", "center",     "dd",     "details",
                    "div",     "dl",      "dt",     "fieldset",   "figure",  "figcaption", "footer", "form",
                    "h1",      "h2",      "h3",     "h4",         "h5",      "h6",         "header", "hr",
                    "legend",  "li",      "main",   "nav",        "ol",      "p",          "pre",    "section",
                    "summary", "ul",      "dialog", "textarea",   "item",    "list",       "title",  "paragraph"});
}

class Page {
public:
    explicit Page(bool marksQuotations = false) : marksQuotations_(marksQuotations) {}

    ShownText read(const xmlDoc* tree) {
        if (const xmlNode* root = xmlDocGetRootElement(tree)) {
            for (const xmlNode* style : allNamed(root, "style")) {
                if (style->children != nullptr && attribute(style, "media") != "print") {
                    styles_.add(viewOf(style->children->content));
                }
            }
            addElement(root, {});
        }
        ShownText shown = text_.finish();
        // A word processor's footer, which a page of HTML has no other sign of.
        if (const std::size_t last = shown.text.rfind('\n'); last != std::string::npos &&
                                                             shown.text.compare(last, 5, "\nPage") == 0 &&
                                                             isPageNumber(shown.text.substr(last))) {
            shown.text.erase(last);
        }
        return shown;
    }

private:
    struct Context {
        Look look;
        bool preformatted = false;
        std::int64_t* itemNumber = nullptr; ///< Set within a numbered list.
    };

    Look lookOf(const xmlNode* element, const std::string& name, Look look) const {
        look.struck |= isAmong(name, {"s", "strike", "del"}) || attribute(element, "revised") == "delete";
        look.hidden |= attribute(element, "hidden").has_value();
        if (name == "sup" || name == "sub") {
            look.script = name == "sup" ? Look::Script::Super : Look::Script::Sub;
        }
        if (const auto faces = attribute(element, "face")) {
            look.font = symbolFontNamed(stripped(faces->substr(0, faces->find(','))));
        }
        return styles_.lookOf(name, attribute(element, "class").value_or(""), attribute(element, "id").value_or(""),
                              attribute(element, "style").value_or(""), look);
    }

    void addChildren(const xmlNode* parent, const Context& context) {
        for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
            const bool isText = node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
            if (node->type == XML_ELEMENT_NODE) {
                addElement(node, context);
            } else if (isText && context.preformatted) {
                text_.add(viewOf(node->content), context.look);
            } else if (isText) {
                text_.addCollapsed(viewOf(node->content), context.look);
            }
        }
    }

    void addInput(const xmlNode* input, const Look& look) {
        const std::string type = plainHeader(attribute(input, "type").value_or(""));
        if (type == "checkbox" || type == "radio") {
            text_.addCheckBox(attribute(input, "checked").has_value(), look);
        } else if (!isAmong(type, {"hidden", "password", "submit", "button", "reset"})) {
            text_.addCollapsed(" " + attribute(input, "value").value_or("") + " ", look);
        }
    }

    void addChoice(const xmlNode* select, const Context& context) {
        const std::vector<const xmlNode*> options = allNamed(select, "option");
        const auto isSelected = [](const xmlNode* option) { return attribute(option, "selected").has_value(); };
        const bool anySelected = std::ranges::any_of(options, isSelected);
        for (const xmlNode* option : options) {
            if (anySelected ? isSelected(option) : option == options.front()) {
                text_.addCollapsed(" ");
                addChildren(option, context);
                text_.addCollapsed(" ");
            }
        }
    }

    /// False for an element of another kind.
    bool addTablePart(const xmlNode* element, const std::string& name, const Context& context) {
        if (name == "table") {
            text_.startTable();
            addChildren(element, context);
            text_.endTable();
        } else if (name == "tr") {
            text_.endRow();
            addChildren(element, context);
            text_.endRow();
        } else if (name == "td" || name == "th") {
            text_.startCell(numberIn(element, "colspan", 1), numberIn(element, "rowspan", 1));
            addChildren(element, context);
        } else {
            return false;
        }
        return true;
    }

    void addBlock(const xmlNode* element, const std::string& name, Context context) {
        std::int64_t first = numberIn(element, "start", 1);
        if (isAmong(name, {"ol", "ul", "list"})) {
            const bool numbered = name == "ol" || attribute(element, "listType") == "ordered";
            context.itemNumber = numbered ? &first : nullptr;
        }
        context.preformatted |= name == "pre" || name == "textarea";
        text_.startLine();
        if ((name == "li" || name == "item") && context.look.isShown()) {
            text_.markLine(context.itemNumber != nullptr ? std::to_string((*context.itemNumber)++) + "." : "-");
        } else if (name == "blockquote") {
            // In Markdown, "> 38 °C" at the start of a line becomes a quotation.
            text_.markLine(marksQuotations_ ? ">" : "");
        }
        addChildren(element, context);
        text_.startLine();
        if (name == "li" || name == "item") {
            text_.markLine({});
        }
    }

    void addElement(const xmlNode* element, Context context) {
        const std::string name(viewOf(element->name));
        context.look = lookOf(element, name, context.look);
        if (isAmong(name, {"head", "script", "style", "template", "datalist"})) {
            return;
        }
        if (isAmong(name, {"img", "svg", "canvas", "renderMultiMedia"})) {
            text_.note(Kind::Picture);
        } else if (isAmong(name, {"iframe", "frame", "object", "embed"})) {
            text_.note(Kind::UnknownPart);
        } else if (name == "br" && !context.look.hidden) {
            text_.endLine();
        } else if (name == "input") {
            addInput(element, context.look);
        } else if (name == "select") {
            addChoice(element, context);
        } else if (name == "footnote") {
            text_.addCollapsed(" (", context.look);
            addChildren(element, context);
            text_.add(")", context.look);
        } else if (isBlock(name)) {
            addBlock(element, name, context);
        } else if (!addTablePart(element, name, context)) {
            addChildren(element, context);
        }
    }

    StyleSheet styles_;
    TextBuilder text_;
    bool marksQuotations_;
};

ShownText readPage(std::string_view html, Page page) {
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
    const Tree tree(htmlCtxtReadMemory(parser.get(), html.data(), static_cast<int>(html.size()), nullptr,
                                       findInvalidUtf8(html) ? nullptr : "UTF-8",
                                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_HUGE),
                    xmlFreeDoc);
    // After a fatal error the tree lacks the rest of the page.
    if (const xmlError* error = xmlCtxtGetLastError(parser.get()); error != nullptr && error->level == XML_ERR_FATAL) {
        throw Error("the HTML is nested too deeply, or is not in the encoding that it declares");
    }
    return tree ? page.read(tree.get()) : ShownText();
}

} // namespace

ShownText readHtml(std::string_view html) {
    return readPage(html, Page());
}

ShownText readMarkdown(std::string_view markdown, const Job& job) {
    // Words in angle brackets would vanish as unknown tags.
    std::string escaped;
    for (const char letter : markdown) {
        escaped.append(letter == '<' && !escaped.ends_with('\\') ? "\\" : "").push_back(letter);
    }
    const auto html = runConverter({"pandoc", "--sandbox", "--quiet", "--wrap=none", "--to=html",
                                    "--from=commonmark+pipe_tables+strikeout+hard_line_breaks"},
                                   escaped, Deadline(), job);
    if (!html) {
        throw Error("the Markdown cannot be read");
    }
    return readPage(*html, Page(true));
}

ShownText readNarrative(std::string_view xml) {
    const Tree tree(xmlReadMemory(xml.data(), static_cast<int>(xml.size()), nullptr, "UTF-8",
                                  XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
                    xmlFreeDoc);
    if (!tree) {
        throw Error("the narrative is not well-formed XML");
    }
    return Page().read(tree.get());
}

} // namespace revprobe
