#include "core/store/provenance.h"

#include "core/formats/import_note_json.h"
#include "core/text/offsets.h"

namespace revprobe {

using Json = nlohmann::ordered_json;

std::string provenanceOf(const Document& document) {
    if (document.sourceParts.empty() && document.importNotes.empty()) {
        return {};
    }
    Json parts = Json::array();
    for (const auto& [title, date, span] : document.sourceParts) {
        parts.push_back({{"title", title}, {"date", date}, {"start", span.start}, {"end", span.end}});
    }
    return Json{{"parts", parts}, {"notes", toJson(document.importNotes)}}.dump(-1, ' ', false,
                                                                                Json::error_handler_t::replace);
}

void readProvenance(const Database& database, std::string_view stored, Document& document) {
    if (stored.empty()) {
        return;
    }
    try {
        const Json json = Json::parse(stored);
        for (const Json& part : json.at("parts")) {
            const Span span{part.at("start"), part.at("end")};
            if (span.start < 0 || span.end < span.start) {
                database.throwDamaged();
            }
            document.sourceParts.push_back({part.at("title"), part.at("date"), span});
        }
        document.importNotes = importNotesIn(json.at("notes")).value_or(std::vector<ImportNote>());
    } catch (const Json::exception&) {
        database.throwDamaged();
    }
    if (!document.sourceParts.empty() && document.sourceParts.back().span.end > TextOffsets(document.source).size()) {
        database.throwDamaged();
    }
}

} // namespace revprobe
