#pragma once

#include "core/evidence/wording/read_text.h"

#include <unordered_map>
#include <unordered_set>

namespace revprobe {

/// Where a source has a summary's word. Each list holds word numbers of the source, in order.
struct Occurrences {
    std::vector<int> exact;
    std::vector<int> stem;
    /// The same concept or a narrower one: "Lasix" for "water pill".
    std::vector<int> meaning;
    /// A term within the word's own, or a word of which this is the start or the whole: "atorva".
    std::vector<int> partial;
    std::vector<int> vaguer; ///< A broader concept: "antibiotic" for "cefazolin".
    std::vector<int> rival;  ///< Another concept of its kind, or another number: "left" for "right".

    /// The first three together.
    std::vector<int> supporting() const;
};

/// A source's words, to be looked up. The lexicon must outlive it.
class SourceIndex {
public:
    SourceIndex(std::string_view source, const Lexicon& lexicon);

    const std::vector<Word>& words() const { return words_; }
    Occurrences find(const Word& word) const;
    /// Whether the source has these two to four stems in a row.
    bool hasRun(std::span<const Word> run) const;

private:
    template <typename Key>
    using Places = std::unordered_map<Key, std::vector<int>>;

    const Lexicon& lexicon_;
    std::vector<Word> words_;
    Places<std::string> byForm_, byStem_, byStart_;
    Places<int> bySense_, byBroader_, byParent_;
    std::vector<int> numbers_;
    std::unordered_set<std::string> runs_;
};

} // namespace revprobe
