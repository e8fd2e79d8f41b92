#include "core/formats/document_pairs.h"

#include "core/formats/documents/cda.h"
#include "core/formats/documents/document_text.h"
#include "core/formats/documents/hl7.h"
#include "core/formats/formats.h"
#include "core/formats/note_headings.h"
#include "core/formats/whole_texts.h"
#include "core/text/offsets.h"

namespace revprobe {
namespace {

void readMessages(std::string_view text, Collector& collector) {
    collector.nameFormat("HL7");
    for (std::size_t at = 0; at < text.size() || !collector.holdsEnd();) {
        const std::string_view message = Hl7Message::firstIn(text.substr(at));
        if (at + message.size() < text.size() || !collector.readMore(text, at)) {
            collector.take(at, [&] { return pairsOfHl7File(message, {}, at, collector); });
            at += message.size();
        }
    }
}

} // namespace

std::vector<Document> pairsOfNote(ShownText note, Document like, const ReadOptions& options) {
    addNotes(like.importNotes, std::move(note.notes));
    return cutPairs(note.text, std::move(like), options);
}

std::vector<Document> pairsOfCda(const pugi::xml_document& cda, std::string_view xml, Document like,
                                 const Collector& collector) {
    const pugi::xml_node root = cda.document_element();
    const pugi::xml_node patient = childNamed(childNamed(childNamed(root, "recordTarget"), "patientRole"), "id");
    like.group = attributeNamed(patient, "extension");
    if (findInvalidUtf8(like.group)) {
        throw Error("the XML refers to a character that does not exist");
    }
    const auto sectionOf = [&](NoteHeading::Kind kind) {
        return findCdaSection(root, [&](std::string_view name) { return kindOfSection(name) == kind; });
    };
    const pugi::xml_node course = sectionOf(NoteHeading::Kind::Course);
    const pugi::xml_node instructions = sectionOf(NoteHeading::Kind::Instructions);
    const ReadOptions& options = collector.options();
    if (course.empty() || instructions.empty() || !(options.sourceHeading + options.summaryHeading).empty()) {
        return pairsOfNote(readDocument(std::string(xml), ".xml", collector.job()), std::move(like), options);
    }
    ShownText source = textOfCda(course);
    ShownText summary = textOfCda(instructions);
    like.source = std::move(source.text);
    like.summary = std::move(summary.text);
    addNotes(like.importNotes, std::move(source.notes), "source");
    addNotes(like.importNotes, std::move(summary.notes), "summary");
    const auto isOther = [&](pugi::xml_node part) {
        const pugi::xml_node section = childNamed(part, "section");
        return !section.empty() && section != course && section != instructions;
    };
    if (!course.parent().parent().find_child(isOther).empty()) {
        addNotes(like.importNotes, {{ImportNote::Kind::OtherSections, "the other sections"}});
    }
    return {like};
}

std::vector<Document> pairsOfHl7File(std::string_view text, const std::string& name, std::size_t offset,
                                     Collector& collector) {
    const auto readEnclosed = [&](std::string bytes) { return readDocument(std::move(bytes), {}, collector.job()); };
    std::vector<Document> pairs;
    for (; !text.empty(); text.remove_prefix(Hl7Message::firstIn(text).size())) {
        const Hl7Message message(Hl7Message::firstIn(text));
        if (message.isCancelled()) {
            collector.warn(offset, Message("a document that was cancelled or entered in error is left out"));
            continue;
        }
        const Document like{.id = message.documentId().empty() ? name : message.documentId(),
                            .group = message.patientId()};
        std::ranges::move(pairsOfNote(message.text(readEnclosed), like, collector.options()),
                          std::back_inserter(pairs));
    }
    return pairs;
}

const Format hl7Format{Hl7Message::looksLikeOne, readMessages};

} // namespace revprobe
