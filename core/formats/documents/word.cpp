#include "core/formats/documents/word.h"

#include "core/formats/documents/converter.h"
#include "core/formats/documents/word_fields.h"
#include "core/formats/documents/word_styles.h"
#include "core/formats/roles.h"

#include <algorithm>

namespace revprobe {
namespace {

using Kind = ImportNote::Kind;

/// The XML files of a document, each parsed once.
class Parts {
public:
    explicit Parts(const ZipArchive& archive) : archive_(archive) {
        const std::filesystem::path main = archive.mainPart("word/document.xml");
        body = root(main.generic_string());
        if (body.empty()) {
            throw Error("it is not a Word document, or a damaged one");
        }
        const std::filesystem::path folder = main.parent_path();
        for (const pugi::xml_node link : root((folder / "_rels" / main.filename()).generic_string() + ".rels")) {
            if (std::string_view(link.attribute("TargetMode").value()) != "External") {
                const std::string name =
                    (folder / link.attribute("Target").value()).lexically_normal().relative_path().generic_string();
                names[link.attribute("Id").value()] = name;
                byType_[std::filesystem::path(link.attribute("Type").value()).filename().string()] = name;
            }
        }
    }

    /// Empty if there is no such part.
    pugi::xml_node root(const std::string& name) {
        const auto [part, isNew] = parsed_.try_emplace(name);
        if (const auto xml = isNew ? archive_.read(name) : std::nullopt; xml && !parseXml(part->second, *xml)) {
            throw Error("it is not a Word document, or a damaged one");
        }
        return part->second.document_element();
    }

    pugi::xml_node ofType(const std::string& type) { return root(byType_[type]); }

    pugi::xml_node body;
    std::map<std::string, std::string> names; ///< By the id of their link.

private:
    const ZipArchive& archive_;
    std::map<std::string, std::string> byType_;
    std::map<std::string, pugi::xml_document> parsed_;
};

WordField fieldOf(pugi::xml_node start) {
    const pugi::xml_node box = childNamed(childNamed(start, "ffData"), "checkBox");
    const pugi::xml_node list = childNamed(childNamed(start, "ffData"), "ddList");
    const auto valueOrDefault = [](pugi::xml_node parent, std::string_view name) {
        return childNamed(parent, childNamed(parent, name).empty() ? "default" : name);
    };
    WordField field;
    if (!box.empty()) {
        field.choice = isSwitchedOn(valueOrDefault(box, "checked")) ? 1 : 0;
        return field;
    }
    field.choice = std::strtoul(attributeNamed(valueOrDefault(list, "result"), "val"), nullptr, 10);
    for (const pugi::xml_node entry : list.children()) {
        if (localName(entry.name()) == "listEntry") {
            field.entries.emplace_back(attributeNamed(entry, "val"));
        }
    }
    return field;
}

class WordReader {
public:
    WordReader(const ZipArchive& archive, const PartReader& readPart)
        : archive_(archive), readPart_(readPart), parts_(archive),
          styles_(parts_.ofType("styles"), parts_.ofType("numbering")) {}

    ShownText read() {
        ShownText body = textOf(parts_.body, {});
        return withMargins(headers_, std::move(body), footers_);
    }

private:
    struct OpenField : WordField {
        bool inResult = false;
        bool shown = false;
    };

    /// A stretch of text with its own lines: the body, a header, a footnote or a text box.
    struct Story {
        TextBuilder text;
        std::vector<OpenField> fields;
    };

    struct Context {
        Look look;
        bool deleted = false;
        int depth = 0;

        Look shownAs() const { return deleted ? Look{.struck = true} : look; }
    };

    ShownText textOf(pugi::xml_node root, const Context& context) {
        Story story;
        addChildren(root, story, context);
        return story.text.finish();
    }

    void addChildren(pugi::xml_node parent, Story& story, Context context) {
        constexpr int deepest = 200;
        if (++context.depth > deepest) {
            throw Error("it is not a Word document, or a damaged one");
        }
        deadline_.check();
        for (const pugi::xml_node child : parent.children()) {
            const std::string_view name = localName(child.name());
            if (child.type() == pugi::node_element && !addCharacters(child, name, story, context.shownAs()) &&
                !addField(child, name, story, context) && !addTablePart(child, name, story, context) &&
                !addInserted(child, name, story, context)) {
                addStructure(child, name, story, context);
            }
        }
    }

    // Each of these four is false for an element of another kind.

    static bool addCharacters(pugi::xml_node node, std::string_view name, Story& story, const Look& look) {
        const auto hidesText = [](const OpenField& field) { return !field.inResult || field.shown; };
        if (name == "t" || name == "delText") {
            story.text.add(std::ranges::any_of(story.fields, hidesText) ? "" : textIn(node), look);
        } else if (name == "tab" || name == "ptab") {
            story.text.add("\t", look);
        } else if (name == "noBreakHyphen") {
            story.text.add("-", look);
        } else if (name == "sym") {
            addSymbol(story.text, attributeNamed(node, "font"), std::strtol(attributeNamed(node, "char"), nullptr, 16),
                      look);
        } else if ((name == "br" || name == "cr") && !look.hidden) {
            story.text.endLine();
        } else {
            return false;
        }
        return true;
    }

    bool addField(pugi::xml_node node, std::string_view name, Story& story, const Context& context) {
        const std::string_view step = name == "fldChar" ? attributeNamed(node, "fldCharType") : "";
        if (step == "begin" && story.fields.size() < limits::nesting) {
            story.fields.push_back({fieldOf(node)});
        } else if (name == "instrText" && !story.fields.empty()) {
            story.fields.back().instruction += textIn(node);
        } else if (!step.empty() && !story.fields.empty()) {
            OpenField& field = story.fields.back();
            if (!std::exchange(field.inResult, true)) {
                field.shown = field.addTo(story.text, context.shownAs());
            }
            if (step == "end") {
                story.fields.pop_back();
            }
        } else if (name == "fldSimple") {
            if (!WordField{attributeNamed(node, "instr")}.addTo(story.text, context.shownAs())) {
                addChildren(node, story, context);
            }
        } else {
            return false;
        }
        return true;
    }

    bool addTablePart(pugi::xml_node node, std::string_view name, Story& story, Context context) {
        if (name == "tbl") {
            story.text.startTable();
            addChildren(node, story, context);
            story.text.endTable();
        } else if (name == "tr") {
            context.deleted |= !childNamed(childNamed(node, "trPr"), "del").empty();
            addChildren(node, story, context);
            story.text.endRow();
        } else if (name == "tc") {
            const pugi::xml_node properties = childNamed(node, "tcPr");
            const pugi::xml_node merged = childNamed(properties, "vMerge");
            const auto columns = static_cast<int>(std::strtol(wordValue(properties, "gridSpan"), nullptr, 10));
            if (!merged.empty() && std::string_view(attributeNamed(merged, "val")) != "restart") {
                story.text.repeatCellAbove(columns);
            } else {
                story.text.startCell(columns);
            }
            addChildren(node, story, context);
        } else {
            return false;
        }
        return true;
    }

    bool addInserted(pugi::xml_node node, std::string_view name, Story& story, const Context& context) {
        if (name == "txbxContent") {
            story.text.addAfterLine(textOf(node, {.deleted = context.deleted, .depth = context.depth}));
        } else if (name == "footnoteReference" || name == "endnoteReference") {
            addFootnote(node, name.starts_with("foot") ? "footnotes" : "endnotes", story, context);
        } else if (name == "altChunk") {
            story.text.addShown(insertedText(parts_.names[attributeNamed(node, "id")]));
        } else if (name == "sectPr") {
            addMargins(node, context);
        } else if (isAmong(name, {"blip", "imagedata", "chart", "relIds", "contentPart"})) {
            story.text.note(Kind::Picture);
        } else if (isAmong(name, {"OLEObject", "control", "subDoc"})) {
            story.text.note(Kind::UnknownPart);
        } else if (name == "commentReference") {
            story.text.note(Kind::Comments);
        } else {
            return false;
        }
        return true;
    }

    ShownText insertedText(const std::string& part) const {
        ShownText unread{.notes = {{Kind::UnknownPart}}};
        try {
            std::optional<std::string> bytes = archive_.read(part);
            return bytes ? readPart_(std::move(*bytes), part) : unread;
        } catch (const Error&) {
            return unread;
        }
    }

    void addFootnote(pugi::xml_node reference, const char* type, Story& story, const Context& context) {
        if (!context.shownAs().isShown()) {
            return;
        }
        const std::string_view id = attributeNamed(reference, "id");
        const std::string mark = "[" + std::to_string(++footnotes_) + "]";
        ShownText note = textOf(
            parts_.ofType(type).find_child([&](pugi::xml_node each) { return attributeNamed(each, "id") == id; }),
            {.depth = context.depth});
        note.text.insert(0, mark + " ");
        story.text.add(" " + mark);
        story.text.addAfterLine(std::move(note));
    }

    void addMargins(pugi::xml_node section, const Context& context) {
        for (const pugi::xml_node link : section.children()) {
            const std::string_view name = localName(link.name());
            const std::string_view pages = attributeNamed(link, "type");
            const bool unused =
                (pages == "first" && !isSwitchedOn(childNamed(section, "titlePg"))) ||
                (pages == "even" && !isSwitchedOn(childNamed(parts_.ofType("settings"), "evenAndOddHeaders")));
            if ((name == "headerReference" || name == "footerReference") && !unused) {
                ShownText text =
                    textOf(parts_.root(parts_.names[attributeNamed(link, "id")]), {.depth = context.depth});
                (name == "headerReference" ? headers_ : footers_).push_back(std::move(text));
            }
        }
    }

    void addParagraph(pugi::xml_node paragraph, Story& story, Context context) {
        const pugi::xml_node properties = childNamed(paragraph, "pPr");
        context.look = styles_.lookOfParagraph(paragraph, {});
        const bool endDeleted = !childNamed(childNamed(properties, "rPr"), "del").empty();
        story.text.markLine(endDeleted ? "" : styles_.nextMark(paragraph));
        addChildren(paragraph, story, context);
        story.text.markLine({});
        if (endDeleted || !styles_.lookOfRun(properties, context.look).isShown()) {
            story.text.startLine();
        } else {
            story.text.endLine();
        }
        addMargins(childNamed(properties, "sectPr"), context);
    }

    void addStructure(pugi::xml_node node, std::string_view name, Story& story, Context context) {
        // Tab stops, an earlier formatting, and the second copy of a text box.
        if (isAmong(name, {"pPr", "rPr", "tblPr", "trPr", "tcPr", "sdtPr", "Fallback"})) {
            return;
        }
        if (name == "p") {
            addParagraph(node, story, context);
            return;
        }
        if (name == "r") {
            context.look = styles_.lookOfRun(node, context.look);
        } else if (name == "del" || name == "moveFrom") {
            context.deleted = true;
        } else if (name == "oMath") {
            story.text.note(Kind::Equation);
        } else if (name == "den" || name == "sup") {
            story.text.add(name == "den" ? "/" : "^", context.shownAs());
        }
        addChildren(node, story, context);
    }

    const ZipArchive& archive_;
    const PartReader& readPart_;
    Deadline deadline_;
    Parts parts_;
    WordStyles styles_;
    std::vector<ShownText> headers_, footers_;
    int footnotes_ = 0;
};

} // namespace

ShownText readWord(const ZipArchive& archive, const PartReader& readPart) {
    return WordReader(archive, readPart).read();
}

} // namespace revprobe
