#pragma once

#include "core/evaluation/word_flags.h"
#include "core/store/database.h"

namespace revprobe {

/// What a list needs of a document.
struct Listing {
    Key key = 0;
    Document content;          ///< Only its id, unless it is annotated; and never its metadata.
    int windows = 0;           ///< 0 if it is not probed.
    std::vector<Token> tokens; ///< Only if it is annotated.
    std::vector<float> scores;
    bool wholeWords = false;
    std::optional<FlagCurve> flags; ///< Unset for scores that were saved without one.
};

/// In the order of import, with a few statements however many documents there are.
void listDocuments(const Database& database, const std::function<void(Listing)>& visit);

} // namespace revprobe
