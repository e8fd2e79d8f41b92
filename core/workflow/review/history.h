#pragma once

#include "core/store/project.h"

namespace revprobe {

struct HistoryLine {
    ReviewEvent event;
    std::string document; ///< Its id.
    int version = 0;      ///< Counted from 1 within the document.
    std::string words;    ///< Of the finding, of the checklist's line, or those that an edit replaced.
    std::string newWords; ///< Those that an edit put in their place.
    bool ofText = false;  ///< It is an edit, or the undo or redo of a new version.
    bool carried = false; ///< It only takes a decision along with such a change of the text.
};

/// Oldest first.
std::vector<HistoryLine> historyOf(const Project& project, Key document);

} // namespace revprobe
