#include "core/formats/fhir_notes.h"

#include "core/formats/documents/document_text.h"
#include "core/formats/documents/html.h"
#include "core/formats/documents/text_builder.h"
#include "core/formats/encoding.h"
#include "core/formats/note_headings.h"

namespace revprobe::fhir {
namespace {

/// By its LOINC code or its title, among the sections and theirs. Null if there is none.
const Json* findSection(const Json& parent, NoteHeading::Kind kind) {
    for (const Json& section : memberOf(parent, "section")) {
        if (kindOfSection(textAt(section, "title")) == kind ||
            std::ranges::any_of(memberOf(memberOf(section, "code"), "coding"),
                                [&](const Json& coding) { return kindOfSection(textAt(coding, "code")) == kind; })) {
            return &section;
        }
        if (const Json* inner = findSection(section, kind)) {
            return inner;
        }
    }
    return nullptr;
}

ShownText narrativeOf(const Json& section) {
    TextBuilder text;
    if (textAt(section, "resourceType").empty() || memberOf(section, "section").empty()) {
        text.addShown(readHtml(textAt(memberOf(section, "text"), "div")));
    }
    for (const Json& inner : memberOf(section, "section")) {
        text.endLine();
        text.add(textAt(inner, "title"));
        text.addShown(narrativeOf(inner));
    }
    return text.finish();
}

/// The attachment itself, or the Binary that it names. Null if the file has neither.
const Json* holderOfData(const Json& attachment, const Json& reference, const Resources& resources) {
    if (attachment.contains("data")) {
        return &attachment;
    }
    const std::string address = textAt(attachment, "url");
    for (const Json& contained : memberOf(reference, "contained")) {
        if ("#" + textAt(contained, "id") == address) {
            return &contained;
        }
    }
    const auto found = resources.find(plainReference(address, resources));
    return found == resources.end() ? nullptr : found->second;
}

ShownText textOfAttachment(const Json& attachment, const Json& reference, const Resources& resources, const Job& job) {
    const Json* holder = holderOfData(attachment, reference, resources);
    if (holder == nullptr || textAt(*holder, "data").empty()) {
        throw Error("its text is not in the bundle, and no address is followed");
    }
    const std::string type = textAt(*holder, "contentType") + textAt(attachment, "contentType");
    std::string name = "attachment";
    for (const char* format : {"html", "markdown"}) {
        name += type.find(format) == std::string::npos ? "" : std::string(".") + format;
    }
    return readDocument(fromBase64(textAt(*holder, "data")), name, job);
}

} // namespace

const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    return object.is_object() && object.contains(key) ? object[key] : none;
}

std::string textAt(const Json& object, const char* key) {
    const Json& value = memberOf(object, key);
    return value.is_string() ? value.get<std::string>() : "";
}

std::string plainReference(const Json& reference, const Resources& resources) {
    std::string address = reference.is_string() ? reference.get<std::string>() : textAt(reference, "reference");
    if (const auto found = resources.find(address); found != resources.end() && found->second->contains("id")) {
        return textAt(*found->second, "resourceType") + "/" + textAt(*found->second, "id");
    }
    address.erase(std::min(address.find("/_history/"), address.size()));
    const std::size_t last = address.rfind('/');
    return last == std::string::npos || last == 0 ? address : address.substr(address.rfind('/', last - 1) + 1);
}

ShownText textOfNote(const Json& resource, const Resources& resources, const Job& job) {
    if (textAt(resource, "resourceType") == "Composition") {
        return narrativeOf(resource);
    }
    // The attachments are one document in several formats.
    auto cause = Message("it has no attachment");
    for (const Json& content : memberOf(resource, "content")) {
        try {
            return textOfAttachment(memberOf(content, "attachment"), resource, resources, job);
        } catch (const Error& error) {
            cause = error.message();
        }
    }
    throw Error(cause);
}

std::optional<Document> pairOfSections(const Json& composition) {
    const Json* course = findSection(composition, NoteHeading::Kind::Course);
    const Json* instructions = findSection(composition, NoteHeading::Kind::Instructions);
    if (course == nullptr || instructions == nullptr) {
        return std::nullopt;
    }
    ShownText source = narrativeOf(*course);
    ShownText summary = narrativeOf(*instructions);
    Document pair{{}, std::move(source.text), std::move(summary.text)};
    addNotes(pair.importNotes, std::move(source.notes), "source");
    addNotes(pair.importNotes, std::move(summary.notes), "summary");
    if (memberOf(composition, "section").size() > 2) {
        addNotes(pair.importNotes, {{ImportNote::Kind::OtherSections, "the other sections"}});
    }
    return pair;
}

} // namespace revprobe::fhir
