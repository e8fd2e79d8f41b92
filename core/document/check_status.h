#pragma once

#include "core/document/alerts.h"
#include "core/document/import_note.h"

#include <string>

namespace revprobe {

/// Something that the reader of a pair's results must know.
struct Notice {
    std::string code; ///< An alert's key, "not-checked", "read-in-windows" or an import note's key.
    Message text;
};

/// How far a pair's results can be trusted. The window, the reports and the exports all say it from here.
struct CheckStatus {
    bool checked = false;
    int windows = 0; ///< 0 if the model has not read the pair.
    Alerts alerts;
    std::vector<ImportNote> importNotes;

    /// The gravest first. Empty for a pair that was checked like any other.
    std::vector<Notice> notices() const;
};

/// With spaces between them.
std::string codesOf(const std::vector<Notice>& notices);

} // namespace revprobe
