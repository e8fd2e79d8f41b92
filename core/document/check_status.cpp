#include "core/document/check_status.h"

namespace revprobe {

std::vector<Notice> CheckStatus::notices() const {
    std::vector<Notice> all;
    if (!checked) {
        all.push_back({"not-checked", alerts.preventChecking()
                                          ? Message("Cannot check.")
                                          : Message("The detector has not checked this summary.")});
    }
    for (const Alert alert : alerts.list()) {
        all.push_back({keyOf(alert), explanationOf(alert)});
    }
    if (windows > 1) {
        all.push_back(
            {"read-in-windows",
             Message("The note is too long for the model, which read it in %1 parts. Flags are less sure.", windows)});
    }
    for (const ImportNote& note : importNotes) {
        all.push_back({keyOf(note.kind), note.describe()});
    }
    return all;
}

std::string codesOf(const std::vector<Notice>& notices) {
    std::string codes;
    for (const Notice& notice : notices) {
        codes += (codes.empty() ? "" : " ") + notice.code;
    }
    return codes;
}

} // namespace revprobe
