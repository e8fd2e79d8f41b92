#include "core/lexicon/term_words.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace {

// clang-format off
constexpr auto stopWords = std::to_array<std::string_view>({
    "a", "about", "above", "after", "again", "against", "all", "also", "am", "an", "and", "another", "any", "are", "as",
    "at", "be", "because", "been", "before", "being", "below", "between", "both", "but", "by", "can", "cannot", "could",
    "did", "do", "does", "doing", "done", "down", "during", "each", "either", "else", "even", "ever", "every", "few",
    "for", "from", "further", "get", "go", "got", "had", "has", "have", "having", "he", "her", "here", "hers", "him",
    "his", "how", "however", "i", "if", "in", "into", "is", "it", "its", "just", "less", "let", "like", "made", "make",
    "many", "may", "me", "might", "more", "most", "much", "must", "my", "neither", "never", "new", "next", "no", "none",
    "nor", "not", "now", "of", "off", "on", "once", "one", "only", "or", "other", "others", "our", "ours", "out",
    "over", "own", "per", "same", "see", "she", "should", "since", "so", "some", "such", "than", "that", "the", "their",
    "theirs", "them", "then", "there", "these", "they", "this", "those", "three", "through", "thus", "to", "too", "two",
    "under", "until", "up", "upon", "us", "use", "used", "very", "via", "was", "we", "well", "were", "what", "when",
    "where", "whether", "which", "while", "who", "whom", "whose", "why", "will", "with", "within", "without", "would",
    "yes", "yet", "you", "your", "yours",
});
// clang-format on
static_assert(std::ranges::is_sorted(stopWords));

} // namespace

bool isStopWord(std::string_view word) {
    return std::ranges::binary_search(stopWords, word);
}

} // namespace revprobe
