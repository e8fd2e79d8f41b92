#pragma once

#include "core/formats/collector.h"
#include "core/formats/documents/shown_text.h"
#include "core/formats/xml.h"

/// The pairs of documents that hold both texts.
namespace revprobe {

std::vector<Document> pairsOfNote(ShownText note, Document like, const ReadOptions& options);
/// By its sections' codes, or else by its headings.
std::vector<Document> pairsOfCda(const pugi::xml_document& cda, std::string_view xml, Document like,
                                 const Collector& collector);
/// Of every message. One that cancels a document gives a warning instead. `name` is the id of a pair that has none.
std::vector<Document> pairsOfHl7File(std::string_view text, const std::string& name, std::size_t offset,
                                     Collector& collector);

} // namespace revprobe
