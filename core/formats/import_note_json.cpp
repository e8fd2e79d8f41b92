#include "core/formats/import_note_json.h"

namespace revprobe {

using Json = nlohmann::ordered_json;

Json toJson(const std::vector<ImportNote>& notes) {
    Json list = Json::array();
    for (const ImportNote& note : notes) {
        list.push_back({{"code", keyOf(note.kind)},
                        {"in", note.where},
                        {"detail", note.detail},
                        {"message", note.describe().text()}});
    }
    return list;
}

std::optional<std::vector<ImportNote>> importNotesIn(const Json& list) {
    std::vector<ImportNote> notes;
    for (const Json& note : list) {
        const auto kind = findImportNoteKind(note.is_object() ? note.value("code", "") : "");
        if (!kind) {
            return std::nullopt;
        }
        notes.push_back({*kind, note.value("detail", ""), note.value("in", "")});
    }
    return list.is_array() ? std::optional(notes) : std::nullopt;
}

} // namespace revprobe
