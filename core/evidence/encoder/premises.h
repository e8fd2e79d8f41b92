#pragma once

#include "core/evidence/measurement.h"
#include "core/evidence/wording/source_index.h"

namespace revprobe {

/// A text's passages, each short one joined to its neighbour: an answer to its question, a heading to what it heads.
std::vector<Span> stretchesOf(std::string_view text);

/// Chooses the stretches of a source that the encoder reads beside a sentence of its summary.
class PremiseChooser {
public:
    /// `sizes` has the tokens of each of the source's `stretches`.
    PremiseChooser(std::string_view source, std::vector<Span> stretches, std::vector<int> sizes,
                   std::string_view summary, std::vector<AttentionLink> attention);

    /// The numbers of stretches, in the source's order, that cover the sentence's words best in `budget` tokens. The
    /// best one comes even if it is longer.
    std::vector<int> choose(Span sentence, int budget) const;

private:
    /// For each stretch, how much it has to do with the word, from 0 to 1.
    std::vector<float> bearingsOn(const Word& word) const;
    /// -1 between stretches.
    int stretchAt(int offset) const;

    SourceIndex source_;
    std::vector<Span> stretches_;
    std::vector<int> sizes_;
    std::vector<Word> words_;
    std::vector<AttentionLink> attention_;
};

} // namespace revprobe
