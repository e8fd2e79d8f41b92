#pragma once

#include "core/evidence/measurement.h"
#include "core/evidence/wording/source_index.h"
#include "core/text/note_sentences.h"

#include <array>

namespace revprobe {

struct SourcePassage : Anchor {
    float relevance = 0;
    std::vector<Span> matches; ///< Its words that the summary's span has too, or has another of their kind for.
};

/// Finds the sentences of a source that bear on a span of its summary. The lexicon must outlive it.
class PassageFinder {
public:
    static constexpr std::size_t mostPassages = 3;
    /// What speaks for a passage: attention and word matches, of the span, of the words around it and of its sentence.
    using Signs = std::array<float, 9>;

    /// Without `attention` it goes by the words alone.
    PassageFinder(std::string_view source, std::string_view summary, const Lexicon& lexicon,
                  std::vector<AttentionLink> attention);

    /// The most relevant first. Empty if none bears on the span.
    std::vector<SourcePassage> find(Span span) const;

private:
    /// For each passage.
    std::vector<Signs> signsFor(Span span) const;
    /// -1 between passages.
    int passageAt(int offset) const;
    std::vector<int> passagesWith(const std::vector<int>& sourceWords) const;
    void addAttention(std::vector<Signs>& signs, Span span, Span sentence) const;
    void addWords(std::vector<Signs>& signs, Span span, Span sentence) const;

    SourceIndex source_;
    std::vector<Span> passages_, sentences_;
    std::vector<Word> words_;
    std::vector<AttentionLink> attention_;
};

} // namespace revprobe
