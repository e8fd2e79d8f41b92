#pragma once

#include "core/base/message.h"

#include <array>
#include <string>

namespace revprobe {

/// A stretch of a summary around a token. The numbers are part of the detector format.
enum class Reach { Word, Before, After, Window, Sentence };

/// A way to make a column from the values of another around each token.
struct Pooling {
    Reach reach;
    bool maximum; ///< Else the mean.
    std::string_view suffix;
    const char* meaning; ///< %1 is that of the column.

    std::string nameOf(std::string column) const { return column.append(suffix); }
};

inline constexpr std::array poolings{
    Pooling{Reach::Word, false, "_word", translatable("%1, averaged over the word")},
    Pooling{Reach::Before, false, "_before", translatable("%1, averaged over the 3 tokens before the word")},
    Pooling{Reach::After, false, "_after", translatable("%1, averaged over the 3 tokens after the word")},
    Pooling{Reach::Window, false, "_window", translatable("%1, averaged over 11 tokens")},
    Pooling{Reach::Sentence, false, "_sentence", translatable("%1, averaged over the sentence")},
    Pooling{Reach::Before, true, "_before_max", translatable("%1, at its highest in the 3 tokens before the word")},
    Pooling{Reach::After, true, "_after_max", translatable("%1, at its highest in the 3 tokens after the word")},
    Pooling{Reach::Sentence, true, "_sentence_max", translatable("%1, at its highest in the sentence")},
};

/// Those whose means make up FeatureGroup::Context.
inline constexpr std::array contextColumns{"surprisal",     "pmi",          "entropy",   "kl_with_vs_no",
                                           "word_in_place", "word_missing", "rival_lead"};

} // namespace revprobe
