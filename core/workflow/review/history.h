#pragma once

#include "core/store/project.h"

namespace revprobe {

struct HistoryLine {
    ReviewEvent event;
    std::string document; ///< Its id.
    int version = 0;      ///< Counted from 1 within the document.
    std::string words;    ///< Of the finding, or of the checklist's line.
};

/// Oldest first.
std::vector<HistoryLine> historyOf(const Project& project, Key document);

} // namespace revprobe
