#include "core/formats/xml_formats.h"

#include "core/document/error_types.h"
#include "core/formats/document_pairs.h"
#include "core/formats/documents/cda.h"
#include "core/formats/formats.h"
#include "core/formats/roles.h"
#include "core/formats/whole_texts.h"
#include "core/text/offsets.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <ranges>

namespace revprobe {
namespace {

std::int64_t offsetIn(std::string_view written) {
    const std::string digits(stripped(written));
    std::int32_t number = 0;
    const char* end = digits.data() + digits.size();
    if (const auto [stop, error] = std::from_chars(digits.data(), end, number); error != std::errc() || stop != end) {
        throw Error("an offset is missing, or is not a whole number");
    }
    return number;
}

std::string infon(pugi::xml_node element, const char* key) {
    return textIn(element.find_child_by_attribute("infon", "key", key));
}

/// MedTator numbers each type's annotations after a prefix, which is all that some exports say of the type.
std::string typeOfId(std::string_view id) {
    constexpr std::array<std::string_view, errorTypes.size()> prefixes{"c",  "p", "m", "t",  "l", "n",
                                                                       "na", "w", "o", "co", "i"};
    const auto* found = std::ranges::find(prefixes, plainHeader(id.substr(0, id.find_first_of("0123456789"))));
    return found == prefixes.end() ? "" : std::string(errorTypes[found - prefixes.begin()].key);
}

std::vector<Label> labelsOfPassage(pugi::xml_node passage, const std::string& text, OffsetUnit usual) {
    const std::int64_t first = passage.child("offset").empty() ? 0 : offsetIn(textIn(passage.child("offset")));
    std::vector<StatedLabel> stated;
    for (const pugi::xml_node annotation : passage.children("annotation")) {
        const auto places = annotation.children("location");
        const bool checkable = std::ranges::distance(places) == 1 && !annotation.child("text").empty();
        const pugi::xml_node type = annotation.find_child_by_attribute("infon", "key", "type");
        for (const pugi::xml_node place : places) {
            const std::int64_t start = offsetIn(place.attribute("offset").value()) - first;
            stated.push_back({{start, start + offsetIn(place.attribute("length").value()),
                               checkable ? std::optional(textIn(annotation.child("text"))) : std::nullopt},
                              type.empty() ? typeOfId(annotation.attribute("id").value()) : textIn(type)});
        }
    }
    return locateLabels(stated, text, usual);
}

std::vector<Document> readBioC(pugi::xml_node record, Collector& collector) {
    Document like{std::string(stripped(textIn(record.child("id"))))};
    like.group = infon(record, "group");
    like.split = infon(record, "split");
    nlohmann::ordered_json metadata = nlohmann::ordered_json::object();
    for (const pugi::xml_node each : record.children("infon")) {
        if (const std::string key = each.attribute("key").value();
            key != "group" && key != "split" && key != "annotated") {
            metadata[key] = textIn(each);
        }
    }
    like.metadata = metadata.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::vector<pugi::xml_node> passages;
    std::vector<std::string> types;
    for (const pugi::xml_node passage : record.children("passage")) {
        passages.push_back(passage);
        types.push_back(infon(passage, "type"));
    }
    const auto source = findRole(Role::Source, types, {});
    const auto summary = findRole(Role::Summary, types, {});
    if (!(source && summary) && passages.size() != 1) {
        throw Error(R"(expected one passage, or two of the types "source" and "summary")");
    }
    const std::string text = textIn(passages[summary.value_or(0)].child("text"));
    if (infon(record, "annotated") != "false") {
        // One passage is what MedTator exports, and two are ours.
        const bool ours = passages.size() > 1;
        like.labels =
            labelsOfPassage(passages[summary.value_or(0)], text, ours ? OffsetUnit::CodePoint : OffsetUnit::Utf16);
        like.labels = ours ? like.labels : collector.unlessUnread(*like.labels);
    }
    if (passages.size() == 1) {
        return cutPairs(text, like, collector.options());
    }
    like.source = textIn(passages[*source].child("text"));
    like.summary = text;
    return {like};
}

std::vector<Document> readMedTator(pugi::xml_node task, const std::string& name, Collector& collector) {
    const std::string text = textIn(task.child("TEXT"));
    std::vector<StatedLabel> stated;
    for (const pugi::xml_node tag : task.child("TAGS").children()) {
        const std::string_view spans = tag.attribute("spans").value();
        const bool checkable = spans.find(',') == std::string_view::npos && !tag.attribute("text").empty();
        // A tag of the whole document is at -1~-1, and a relation has no spans.
        for (const auto piece : std::views::split(spans == "-1~-1" ? "" : spans, ',')) {
            const std::string_view ends(piece.begin(), piece.end());
            const std::size_t mark = std::min(ends.find('~'), ends.size());
            StatedSpan span{offsetIn(ends.substr(0, mark)), offsetIn(ends.substr(std::min(mark + 1, ends.size())))};
            if (checkable) {
                span.text = tag.attribute("text").value();
            }
            stated.push_back({span, tag.name()});
        }
    }
    return cutPairs(text, {.id = name, .labels = collector.unlessUnread(locateLabels(stated, text, OffsetUnit::Utf16))},
                    collector.options());
}

/// Each element that is one record. Throws an Error for XML of another kind.
std::vector<pugi::xml_node> recordsOf(const pugi::xml_document& document) {
    const pugi::xml_node root = document.document_element();
    if (localName(root.name()) == "collection") {
        return {root.children("document").begin(), root.children("document").end()};
    }
    if (std::string_view(root.attribute("xmlns").value()) == "http://hl7.org/fhir") {
        throw Error("this is FHIR as XML. Export it as JSON");
    }
    if (root.child("TEXT").empty() && !isCda(document)) {
        throw Error("unknown format: the XML is not C-CDA, BioC or MedTator's");
    }
    return {root};
}

std::vector<Document> readRecord(const pugi::xml_document& document, pugi::xml_node record, std::string_view text,
                                 const std::string& name, Collector& collector) {
    if (isCda(document)) {
        return pairsOfCda(document, text, {.id = name}, collector);
    }
    return record.child("TEXT").empty() ? readBioC(record, collector) : readMedTator(record, name, collector);
}

bool looksLikeXml(std::string_view text) {
    return text.substr(text.find_first_not_of(" \t\r\n")).starts_with('<');
}

/// Reads a stretch of the text, with the tags that it lacks. False if its end lies within a comment or CDATA.
bool readPart(std::string_view text, std::size_t start, bool isFirst, bool isLast, Collector& collector) {
    const std::string opening = isFirst ? "" : "<collection>";
    const auto offsetOf = [&](std::size_t inPart) { return start + inPart - std::min(inPart, opening.size()); };
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        parseXml(document, opening + std::string(text.substr(start)) + (isLast ? "" : "</collection>"));
    if (!isLast && (result.status == pugi::status_bad_cdata || result.status == pugi::status_bad_comment)) {
        return false;
    }
    if (!result) {
        collector.fail(offsetOf(result.offset), Message("broken XML: %1", result.description()));
    }
    std::vector<pugi::xml_node> records;
    try {
        records = recordsOf(document);
    } catch (const Error& error) {
        collector.fail(0, error.message());
    }
    if (document.child("collection").empty()) {
        collector.nameFormat(isCda(document) ? "C-CDA" : "MedTator");
        collector.nameByFile();
    } else {
        collector.nameFormat("BioC");
    }
    for (const pugi::xml_node record : records) {
        collector.take(offsetOf(record.offset_debug()),
                       [&] { return readRecord(document, record, text, collector.stem(), collector); });
    }
    return true;
}

/// A long BioC collection is read a few documents at a time.
void readXml(std::string_view text, Collector& collector) {
    constexpr std::string_view endTag = "</document>";
    std::size_t at = 0;
    bool isFirst = true;
    for (; !collector.holdsEnd(); collector.readMore(text, at)) {
        if (const std::size_t found = text.rfind(endTag);
            found != std::string_view::npos &&
            readPart(text.substr(0, found + endTag.size()), at, isFirst, false, collector)) {
            at = found + endTag.size();
            isFirst = false;
        }
    }
    readPart(text, at, isFirst, true, collector);
}

} // namespace

std::vector<Document> readXmlFile(std::string_view text, const std::string& name, Collector& collector) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = parseXml(document, text); !result) {
        throw Error("broken XML: %1", result.description());
    }
    std::vector<Document> pairs;
    for (const pugi::xml_node record : recordsOf(document)) {
        std::ranges::move(readRecord(document, record, text, name, collector), std::back_inserter(pairs));
    }
    return pairs;
}

const Format xmlFormat{looksLikeXml, readXml};

} // namespace revprobe
