#pragma once

#include "core/facts/reading/phrase_table.h"
#include "core/lexicon/lexicon.h"
#include "core/text/offsets.h"

namespace revprobe::facts {

/// A sentence, a list's item, or what stands between semicolons.
struct Sentence {
    Span tokens;
    int line = 0;
    Meaning heading = Meaning::Nothing; ///< Of the list or the section that it is in.
    Span headingTokens;
    bool question = false;
    int speech = 0; ///< Its first token, past a speaker's name in a dialogue.
    bool spoken = false;
};

/// Words that name one concept of the lexicon, or several.
struct Concept {
    Span tokens;
    EntityType type = EntityType::None;
    std::vector<int> senses;
    std::vector<int> broader;
};

/// A note or a letter, with all that the lists find in it. Its spans count tokens, unless they say otherwise.
/// The text must outlive it.
class ClinicalText {
public:
    ClinicalText(std::string_view text, const PhraseTable& phrases, const Lexicon& lexicon);

    int size() const { return static_cast<int>(tokens_.size()); }
    /// An empty mark outside the text.
    const TextToken& operator[](int token) const;
    bool is(int token, std::initializer_list<std::string_view> texts) const;
    bool hasAny(Span tokens, std::initializer_list<std::string_view> texts) const;
    /// A word that is neither a stop word nor a filler.
    bool isContent(int token) const;
    bool endsClause(int token) const { return is(token, {",", ";", ".", "(", ")", ":", "|", "!", "?"}); }

    const std::vector<Sentence>& sentences() const { return sentences_; }
    /// Speech wanders, and may have no punctuation, so less can be concluded from it.
    bool isSpoken(Span tokens) const { return sentenceOf(tokens.start).spoken; }
    const Sentence& sentenceOf(int token) const { return sentences_[sentenceOf_[token]]; }
    /// So many tokens before or after others, as far as their sentence goes.
    Span before(Span tokens, int count) const;
    Span after(Span tokens, int count) const;
    /// Up to the nearest commas, brackets and the like.
    Span clauseOf(Span tokens) const;

    const std::vector<Cue>& cues(Topic topic) const { return cues_[static_cast<int>(topic)]; }
    /// Those that overlap the tokens.
    std::span<const Cue> cuesIn(Topic topic, Span tokens) const;
    const Cue* cueAt(Topic topic, int token) const;
    bool isInCue(int token, std::initializer_list<Topic> topics) const;
    /// The last that overlaps the tokens; null if none does.
    const Cue* find(Topic topic, Meaning meaning, Span tokens) const;
    bool has(Topic topic, Meaning meaning, Span tokens) const { return find(topic, meaning, tokens) != nullptr; }

    /// The longest ones, without overlaps.
    const std::vector<Concept>& concepts() const { return concepts_; }
    const Concept* conceptAt(int token) const;

    /// In code points.
    Span place(Span tokens) const { return {tokens_[tokens.start].span.start, tokens_[tokens.end - 1].span.end}; }
    std::string quote(Span tokens) const { return std::string(offsets_.slice(place(tokens))); }
    /// Without a speaker's name, and the marks and small words at its edges, unless it has nothing else.
    Span trimmed(Span tokens) const;

private:
    Span tokensAt(Span place) const;
    void findSentences(std::string_view text);
    void findSpeakers();
    void findHeadings();
    /// Empty unless the sentence is one, or begins with one.
    Span headingOf(const Sentence& sentence) const;
    Meaning meaningOfHeading(Span tokens) const;
    void findConcepts(std::string_view text, const Lexicon& lexicon);

    TextOffsets offsets_;
    std::vector<TextToken> tokens_;
    Cues cues_;
    std::vector<Sentence> sentences_;
    std::vector<int> sentenceOf_;
    std::vector<Concept> concepts_;
};

/// Lengths of time within this factor are the same, as four weeks are a month.
inline constexpr double periodRounding = 1.09;

/// "6 weeks" for "6/52".
std::string plainPeriod(const ClinicalText& text, const Cue& period);

/// From the start of the earlier to the end of the later. An empty one adds nothing.
inline Span joined(Span one, Span other) {
    if (one.empty() || other.empty()) {
        return one.empty() ? other : one;
    }
    return {std::min(one.start, other.start), std::max(one.end, other.end)};
}

} // namespace revprobe::facts
