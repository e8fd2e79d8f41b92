#include "core/facts/reading/clinical_text.h"

#include "core/lexicon/term_words.h"
#include "core/text/hard_wraps.h"
#include "core/text/note_sentences.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace revprobe::facts {
namespace {

/// Every search stays within a sentence, so this keeps the work linear in a text without punctuation.
constexpr int longestSentence = 120;
constexpr int longestHeading = 9;

} // namespace

ClinicalText::ClinicalText(std::string_view text, const PhraseTable& phrases, const Lexicon& lexicon)
    : offsets_(text), tokens_(tokenize(joinHardWraps(std::string(text)))), cues_(phrases.find(tokens_)) {
    findSentences(text);
    findSpeakers();
    findHeadings();
    findConcepts(text, lexicon);
}

const TextToken& ClinicalText::operator[](int token) const {
    static const TextToken outside{.kind = TextToken::Kind::Mark};
    return token >= 0 && token < size() ? tokens_[token] : outside;
}

bool ClinicalText::is(int token, std::initializer_list<std::string_view> texts) const {
    return std::ranges::count(texts, (*this)[token].text) > 0;
}

bool ClinicalText::hasAny(Span tokens, std::initializer_list<std::string_view> texts) const {
    for (int at = tokens.start; at < tokens.end; ++at) {
        if (is(at, texts)) {
            return true;
        }
    }
    return false;
}

bool ClinicalText::isInCue(int token, std::initializer_list<Topic> topics) const {
    return std::ranges::any_of(topics, [&](Topic topic) { return cueAt(topic, token) != nullptr; });
}

bool ClinicalText::isContent(int token) const {
    const TextToken& word = (*this)[token];
    return word.isWord() && word.text.size() > 1 && !isStopWord(word.text) &&
           word.text.find('\'') == std::string::npos && !has(Topic::Grammar, Meaning::Filler, {token, token + 1});
}

Span ClinicalText::before(Span tokens, int count) const {
    return {std::max(tokens.start - count, sentenceOf(tokens.start).tokens.start), tokens.start};
}

Span ClinicalText::after(Span tokens, int count) const {
    return {tokens.end, std::min(tokens.end + count, sentenceOf(tokens.end - 1).tokens.end)};
}

Span ClinicalText::clauseOf(Span tokens) const {
    const Span sentence = sentenceOf(tokens.start).tokens;
    while (tokens.start > sentence.start && !endsClause(tokens.start - 1)) {
        --tokens.start;
    }
    while (tokens.end < sentence.end && !endsClause(tokens.end)) {
        ++tokens.end;
    }
    return tokens;
}

std::span<const Cue> ClinicalText::cuesIn(Topic topic, Span tokens) const {
    const std::vector<Cue>& all = cues(topic);
    const auto first = std::ranges::upper_bound(all, tokens.start, {}, [](const Cue& cue) { return cue.tokens.end; });
    auto end = first;
    while (end != all.end() && end->tokens.overlaps(tokens)) {
        ++end;
    }
    return {first, end};
}

const Cue* ClinicalText::cueAt(Topic topic, int token) const {
    const std::span<const Cue> found = cuesIn(topic, {token, token + 1});
    return found.empty() ? nullptr : found.data();
}

const Cue* ClinicalText::find(Topic topic, Meaning meaning, Span tokens) const {
    for (const Cue& cue : cuesIn(topic, tokens) | std::views::reverse) {
        if (cue.meaning == meaning) {
            return &cue;
        }
    }
    return nullptr;
}

const Concept* ClinicalText::conceptAt(int token) const {
    const auto found =
        std::ranges::upper_bound(concepts_, token, {}, [](const Concept& each) { return each.tokens.end; });
    return found != concepts_.end() && found->tokens.contains(token) ? &*found : nullptr;
}

Span ClinicalText::trimmed(Span tokens) const {
    const auto isSmall = [&](int token) {
        return tokens_[token].isMark() || is(token, {"and", "then", "with", "to", "for", "or", "but", "also", "plus"});
    };
    Span inner{std::max(tokens.start, std::min(sentenceOf(tokens.start).speech, tokens.end - 1)), tokens.end};
    while (!inner.empty() && isSmall(inner.start)) {
        ++inner.start;
    }
    while (!inner.empty() && isSmall(inner.end - 1)) {
        --inner.end;
    }
    if (!inner.empty() && is(inner.end, {")"}) && hasAny(inner, {"("}) && !hasAny(inner, {")"})) {
        ++inner.end;
    }
    return inner.empty() ? tokens : inner;
}

Span ClinicalText::tokensAt(Span place) const {
    const auto startOf = [](const TextToken& token) { return token.span.start; };
    const auto endOf = [](const TextToken& token) { return token.span.end; };
    return {static_cast<int>(std::ranges::upper_bound(tokens_, place.start, {}, endOf) - tokens_.begin()),
            static_cast<int>(std::ranges::lower_bound(tokens_, place.end, {}, startOf) - tokens_.begin())};
}

void ClinicalText::findSentences(std::string_view text) {
    std::vector<bool> starts(tokens_.size() + 1);
    for (const Span sentence : sentencesOf(text)) {
        starts[tokensAt(sentence).start] = true;
    }
    int line = 0;
    for (int at = 0; at < size(); ++at) {
        // A dose or a side may end a sentence with one letter, which elsewhere is an initial.
        const bool afterStop = is(at - 1, {"."}) && !tokens_[at].attached && tokens_[at].written != tokens_[at].text &&
                               !is(at - 2, {"dr", "mr", "mrs", "ms", "st", "vs"});
        line += tokens_[at].breaks > 0 ? 1 : 0;
        if (at == 0 || starts[at] || afterStop || tokens_[at].breaks > 0 || is(at - 1, {";"}) ||
            (is(at, {"["}) && is(at + 2, {"]"}) && tokens_[at + 1].isWord()) ||
            sentences_.back().tokens.size() >= longestSentence) {
            sentences_.push_back({{at, at}, line});
        }
        sentences_.back().tokens.end = at + 1;
        sentences_.back().question = is(at, {"?"});
        sentenceOf_.push_back(static_cast<int>(sentences_.size()) - 1);
    }
}

void ClinicalText::findSpeakers() {
    bool spoken = false;
    for (Sentence& sentence : sentences_) {
        const int first = sentence.tokens.start;
        const int name = first + (is(first, {"["}) ? 1 : 0);
        const bool labelled =
            is(name + 1, {":", "]"}) &&
            is(name, {"doctor",    "dr",       "patient",      "pt",      "mother",   "father", "parent",    "nurse",
                      "clinician", "provider", "wife",         "husband", "daughter", "son",    "physician", "woman",
                      "man",       "midwife",  "obstetrician", "mum",     "mom",      "dad",    "gp"});
        spoken = labelled || (spoken && tokens_[first].breaks == 0);
        sentence.spoken = spoken;
        sentence.speech = labelled ? std::min(name + 2, sentence.tokens.end - 1) : first;
    }
}

Span ClinicalText::headingOf(const Sentence& sentence) const {
    const auto [first, end] = sentence.tokens;
    if (sentence.spoken) {
        return {};
    }
    for (int at = first + 1; at < std::min(end, first + longestHeading + 1); ++at) {
        if (is(at, {":"}) && !tokens_[at - 1].isNumber()) {
            return {first, at + 1};
        }
    }
    const bool wholeLine = (first == 0 || tokens_[first].breaks > 0) && (end == size() || tokens_[end].breaks > 0);
    if (wholeLine && is(end - 1, {":"})) {
        return sentence.tokens;
    }
    const bool plain = std::none_of(tokens_.begin() + first, tokens_.begin() + end, [](const TextToken& token) {
        return token.isNumber() || token.text == "." || token.text == "|" || token.text == ",";
    });
    if (wholeLine && plain && end - first <= longestHeading && !is(first, {"-", "*", "•", "["}) &&
        std::ranges::all_of(cuesIn(Topic::Medicine, sentence.tokens),
                            [](const Cue& cue) { return cue.meaning != Meaning::Name; })) {
        return sentence.tokens;
    }
    // Clerkings abbreviate their headings, and leave the colon out.
    const Cue* cue = cueAt(Topic::Heading, first);
    const bool abbreviated = cue != nullptr && tokens_[first].breaks > 0 && tokens_[first].text.size() <= 4 &&
                             tokens_[first].written.size() > 1 && tokens_[first].written[1] <= 'Z';
    return abbreviated ? cue->tokens : Span();
}

Meaning ClinicalText::meaningOfHeading(Span tokens) const {
    using enum Meaning;
    if (!cuesIn(Topic::Medicine, tokens).empty() && tokens.end < sentenceOf(tokens.start).tokens.end) {
        return Nothing;
    }
    if (has(Topic::Allergy, Allergic, tokens) || has(Topic::Allergy, NoAllergies, tokens)) {
        return Allergic;
    }
    for (const Meaning meaning : {Pending, FollowUp}) {
        // A short line such as "Histology awaited" is an item, and no heading.
        if (has(Topic::Plan, meaning, tokens) &&
            (is(tokens.end - 1, {":"}) || !isContent(tokens.start) || cueAt(Topic::Plan, tokens.start) != nullptr)) {
            return meaning;
        }
    }
    if (has(Topic::Heading, DischargeList, tokens) && is(tokens.start, {"d", "dc"})) {
        return DischargeList;
    }
    const bool negated = has(Topic::Grammar, Not, tokens);
    for (const Meaning meaning : {Held, Stopped, Avoided, Continued, Resumed, Started, Changed, Switched}) {
        if (has(Topic::Status, meaning, tokens)) {
            if (negated) {
                return meaning == Changed || meaning == Switched ? Continued : Nothing;
            }
            return meaning == Switched ? Changed : meaning;
        }
    }
    if (negated && has(Topic::Status, Taken, tokens)) {
        return Stopped;
    }
    const std::span<const Cue> lists = cuesIn(Topic::Heading, tokens);
    const auto longest = std::ranges::max_element(lists, {}, [](const Cue& cue) { return cue.tokens.size(); });
    if (longest == lists.end() || tokens.size() > longest->tokens.size() + 6) {
        return Nothing;
    }
    if (longest->meaning == AnyList) {
        return tokens.start > 0.7 * size() ? DischargeList : HomeList;
    }
    return longest->meaning;
}

void ClinicalText::findHeadings() {
    // One that has its own line heads the lines below. Any other heads the rest of its line.
    Sentence section;
    Sentence ofLine;
    bool sectionIsEmpty = false;
    bool askedOfAllergies = false;
    for (Sentence& sentence : sentences_) {
        const int first = sentence.tokens.start;
        if (tokens_[first].breaks > 0) {
            ofLine = {.heading = std::exchange(askedOfAllergies, false) ? Meaning::Allergic : Meaning::Nothing};
            if (tokens_[first].breaks > 1 && !sectionIsEmpty) {
                section = {};
            }
        }
        sectionIsEmpty = false;
        if (const Span heading = headingOf(sentence); !heading.empty()) {
            const Sentence headed{.heading = meaningOfHeading(heading), .headingTokens = heading};
            if (heading == sentence.tokens && (headed.heading != Meaning::Nothing || is(heading.end - 1, {":"}) ||
                                               is(first, {"#"}) || tokens_[first].breaks > 1)) {
                section = headed;
                sectionIsEmpty = true;
            } else if (headed.heading != Meaning::Nothing) {
                ofLine = headed;
            }
        }
        askedOfAllergies =
            askedOfAllergies || (sentence.question && has(Topic::Allergy, Meaning::Allergic, sentence.tokens));
        const Sentence& nearest = ofLine.heading != Meaning::Nothing ? ofLine : section;
        sentence.heading = nearest.heading;
        sentence.headingTokens = nearest.headingTokens;
    }
}

void ClinicalText::findConcepts(std::string_view text, const Lexicon& lexicon) {
    std::vector<Mention> mentions = lexicon.mentions(text);
    std::ranges::stable_sort(mentions, {},
                             [](const Mention& each) { return std::pair(each.span.start, -each.span.end); });
    for (const auto& [place, sense] : mentions) {
        const Span tokens = tokensAt(place);
        if (!tokens.empty() && (concepts_.empty() || concepts_.back().tokens.end <= tokens.start)) {
            concepts_.push_back({tokens});
        }
        if (!concepts_.empty() && concepts_.back().tokens == tokens) {
            concepts_.back().senses.push_back(sense);
            std::ranges::copy(lexicon.broader(sense), std::back_inserter(concepts_.back().broader));
        }
    }
    std::vector<Concept> onlyTagged;
    auto next = concepts_.begin();
    for (const Term& term : lexicon.tag(text)) {
        const Span tokens = tokensAt(term.span);
        next = std::find_if(next, concepts_.end(), [&](const Concept& each) { return each.tokens.end > tokens.start; });
        if (next != concepts_.end() && next->tokens.overlaps(tokens)) {
            next->type = next->tokens == tokens ? term.type : next->type;
        } else if (!tokens.empty() && (onlyTagged.empty() || onlyTagged.back().tokens.end <= tokens.start)) {
            onlyTagged.push_back({tokens, term.type});
        }
    }
    std::ranges::move(onlyTagged, std::back_inserter(concepts_));
    std::ranges::sort(concepts_, {}, &Concept::tokens);
}

std::string plainPeriod(const ClinicalText& text, const Cue& period) {
    const TextToken& number = text[period.tokens.start];
    if (!number.isNumber() || period.tokens.size() > 3 || text[period.tokens.end - 1].text.size() > 3 ||
        !period.plainest.starts_with('#')) {
        return text.quote(period.tokens);
    }
    const std::string_view unit = period.plainest.substr(1, period.plainest.size() - (number.most == 1 ? 2 : 1));
    return text.quote({period.tokens.start, period.tokens.start + 1}).append(unit);
}

} // namespace revprobe::facts
