#include "core/evidence/evidence_source.h"

#include "core/evidence/token_groups.h"
#include "core/evidence/wording/excerpt.h"
#include "core/evidence/wording/source_index.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <functional>

namespace revprobe {
namespace {

using enum FeatureGroup;

constexpr auto features = std::to_array<FeatureSpec>({
    {WordKind, "is_word", translatable("Whether this token is part of a word or number")},
    {WordKind, "is_content_word", translatable("Whether the word carries meaning, unlike \"the\" or \"of\"")},
    {WordKind, "is_number", translatable("Whether the word is a number, in digits or spelled out")},
    {WordKind, "is_capitalised", translatable("Whether the word starts with a capital")},
    {WordKind, "is_negation", translatable("Whether the word denies or stops something")},
    {WordKind, "is_negated", translatable("Whether a word close by denies or stops this one")},
    {WordKind, "is_concept", translatable("Whether the lexicon knows the word")},
    {WordMatch, "word_in_source", translatable("Whether the source has this word")},
    {WordMatch, "stem_in_source", translatable("Whether the source has a form of this word")},
    {WordMatch, "meaning_in_source",
     translatable("Whether the source has this term, a synonym or something more specific")},
    {WordMatch, "part_in_source", translatable("Whether the source has a part of this word or term")},
    {WordMatch, "count_in_source", translatable("How often the source has this word or a synonym, as a logarithm")},
    {WordMatch, "run_in_source",
     translatable("The longest run of words through this one that the source has, up to 4")},
    {WordMatch, "word_missing", translatable("Whether the source lacks this word and its synonyms")},
    {WordMatch, "number_missing", translatable("Whether the source lacks this number")},
    {WordMatch, "concept_missing", translatable("Whether the source lacks this term of the lexicon")},
    {WordMatch, "only_vaguer_in_source", translatable("Whether the source has only something less specific")},
    {WordMatch, "only_rival_in_source",
     translatable("Whether the source has only another of its kind, such as left for right")},
    {WordMatch, "setting_in_source",
     translatable("How well some place in the source matches the words around this one")},
    {WordMatch, "word_in_place", translatable("How well the source has this word among the same neighbours")},
    {WordMatch, "rival_in_place", translatable("How well the source has another of its kind among those neighbours")},
    {WordMatch, "rival_lead", translatable("How much better another of its kind fits that place than this word")},
    {WordMatch, "negation_differs", translatable("Whether only one of source and summary denies or stops this")},
    {WordMatch, "missing_nearby", translatable("Share of the 3 words on each side that the source lacks")},
    {WordMatch, "missing_in_sentence", translatable("Share of the sentence's words that the source lacks")},
    {WordMatch, "missing_in_summary", translatable("Share of the summary's words that the source lacks")},
});

/// Summary words on each side that say where in the source a word belongs.
constexpr int settingReach = 8;
/// Source words past which one of those no longer counts.
constexpr int placeReach = 14;
/// A word that a source repeats more often than this says nothing of a place, and would cost quadratic time.
constexpr int mostPlaces = 200;

/// How well each place of the source fits the words around one summary word.
class Setting {
public:
    explicit Setting(std::size_t sourceWords) : fit_(sourceWords) {}

    void clear() {
        for (const int at : touched_) {
            fit_[at] = 0;
        }
        touched_.clear();
        possible_ = best_ = 0;
    }

    void add(const std::vector<Word>& source, const std::vector<int>& places, int distance) {
        const float closeness = 1 / (1 + 0.25F * static_cast<float>(distance));
        possible_ += closeness;
        if (places.empty() || places.size() > mostPlaces) {
            return;
        }
        const float weight = closeness / std::pow(static_cast<float>(places.size()), 0.35F);
        int done = 0;
        for (auto place = places.begin(); place != places.end(); ++place) {
            // Each source word hears only from the nearest of the places.
            const int halfway = std::next(place) == places.end() ? INT_MAX : (*place + *std::next(place)) / 2 + 1;
            const int end = std::min({*place + placeReach + 1, halfway, static_cast<int>(source.size())});
            for (int at = std::max(done, *place - placeReach); at < end; ++at) {
                const float nearness = 1 - static_cast<float>(std::abs(at - *place)) / (placeReach + 1);
                touched_.push_back(at);
                fit_[at] += weight * nearness * (source[at].sentence == source[*place].sentence ? 1 : 0.4F);
                best_ = std::max(best_, fit_[at]);
            }
            done = std::max(done, end);
        }
    }

    /// Of the best place, from 0 to 1.
    float strength() const { return best_ / std::max(possible_, 1.0F); }

    /// The one of these that fits best, or -1.
    int bestOf(const std::vector<int>& places) const {
        const auto found = std::ranges::max_element(places, {}, [&](int at) { return fit_[at]; });
        return found == places.end() ? -1 : *found;
    }

    /// Against the best place anywhere; 0 for -1.
    float fitOf(int place) const { return place < 0 ? 0 : fit_[place] / std::max(best_, 0.2F); }

private:
    std::vector<float> fit_;
    std::vector<int> touched_;
    float possible_ = 0, best_ = 0;
};

struct Match {
    Occurrences found;
    std::vector<int> supporting;
    float strength = 0, fit = 0, rivalFit = 0;
    bool negatedThere = false;
    int run = 0;
};

int longestRunThrough(std::span<const Word> words, int at, const SourceIndex& source) {
    for (int size = 4; size >= 2; --size) {
        for (int first = std::max(0, at - size + 1); first <= at && first + size <= words.size(); ++first) {
            if (source.hasRun(words.subspan(first, size))) {
                return size;
            }
        }
    }
    return 0;
}

bool carriesFact(const Word& word) {
    return word.kind != Word::Kind::Function;
}

std::vector<Match> matchWords(const std::vector<Word>& words, const SourceIndex& source) {
    std::vector<Match> matches;
    matches.reserve(words.size());
    for (const Word& word : words) {
        Match& match = matches.emplace_back(source.find(word));
        match.supporting = match.found.supporting();
    }
    Setting setting(source.words().size());
    const auto count = static_cast<int>(words.size());
    for (int at = 0; at < count; ++at) {
        setting.clear();
        for (int other = std::max(0, at - settingReach); other < std::min(count, at + settingReach + 1); ++other) {
            const bool sameTerm = !words[at].senses.empty() && words[other].senses == words[at].senses;
            if (other != at && !sameTerm && carriesFact(words[other]) && words[other].sentence == words[at].sentence) {
                setting.add(source.words(), matches[other].supporting, std::abs(other - at));
            }
        }
        Match& match = matches[at];
        const int place = setting.bestOf(match.supporting);
        match.strength = setting.strength();
        match.fit = setting.fitOf(place);
        match.rivalFit = setting.fitOf(setting.bestOf(match.found.rival));
        match.negatedThere = place >= 0 && source.words()[place].negated;
        match.run = longestRunThrough(words, at, source);
    }
    return matches;
}

/// Shares of the fact-carrying words that the source lacks.
class MissingShares {
public:
    MissingShares(const std::vector<Word>& words, const std::vector<Match>& matches) {
        for (std::size_t at = 0; at < words.size(); ++at) {
            const bool counts = carriesFact(words[at]);
            counted_.push_back(counted_.back() + (counts ? 1 : 0));
            missing_.push_back(missing_.back() + (counts && matches[at].supporting.empty() ? 1 : 0));
        }
    }

    double among(Span words) const {
        const int start = std::max(0, words.start);
        const int end = std::min(words.end, static_cast<int>(counted_.size()) - 1);
        return static_cast<double>(missing_[end] - missing_[start]) / std::max(1, counted_[end] - counted_[start]);
    }

private:
    std::vector<int> counted_{0}, missing_{0};
};

void measure(const EvidenceInput& input, FeatureTable& table) {
    const std::vector<Word> words = readWords(input.document.summary, input.lexicon);
    // A whole chart has nearly every word somewhere.
    const SourceIndex source(withOnlyExcerpt(input.document.source, input.document.summary), input.lexicon);
    const std::vector<Match> matches = matchWords(words, source);
    const MissingShares missing(words, matches);
    std::vector<Span> spans;
    std::ranges::transform(words, std::back_inserter(spans), &Word::span);
    const std::vector<int> wordOf = firstOverlaps(input.tokens, spans);

    const auto add = [&](const char* name, const std::function<double(int)>& valueOfWord) {
        table.compute(name, [&](int row) { return wordOf[row] < 0 ? 0.0 : valueOfWord(wordOf[row]); });
    };
    const auto sentenceOf = [&](int at) {
        const auto range = std::ranges::equal_range(words, words[at].sentence, {}, &Word::sentence);
        return Span{static_cast<int>(range.begin() - words.begin()), static_cast<int>(range.end() - words.begin())};
    };
    const auto absent = [&](int at) { return matches[at].supporting.empty(); };

    add("is_word", [](int) { return true; });
    add("is_content_word", [&](int at) { return words[at].kind == Word::Kind::Content; });
    add("is_number", [&](int at) { return words[at].kind == Word::Kind::Number; });
    add("is_capitalised", [&](int at) { return words[at].capitalised; });
    add("is_negation", [&](int at) { return words[at].negation; });
    add("is_negated", [&](int at) { return words[at].negated; });
    add("is_concept", [&](int at) { return !words[at].senses.empty(); });

    add("word_in_source", [&](int at) { return !matches[at].found.exact.empty(); });
    add("stem_in_source", [&](int at) { return !matches[at].found.stem.empty(); });
    add("meaning_in_source", [&](int at) { return !matches[at].found.meaning.empty(); });
    add("part_in_source", [&](int at) { return !matches[at].found.partial.empty(); });
    add("count_in_source", [&](int at) { return std::log1p(matches[at].supporting.size()); });
    add("run_in_source", [&](int at) { return matches[at].run; });
    add("word_missing", [&](int at) { return absent(at) && carriesFact(words[at]); });
    add("number_missing", [&](int at) { return absent(at) && words[at].kind == Word::Kind::Number; });
    add("concept_missing", [&](int at) { return absent(at) && !words[at].senses.empty(); });
    add("only_vaguer_in_source", [&](int at) { return absent(at) && !matches[at].found.vaguer.empty(); });
    add("only_rival_in_source", [&](int at) { return absent(at) && !matches[at].found.rival.empty(); });
    add("setting_in_source", [&](int at) { return matches[at].strength; });
    add("word_in_place", [&](int at) { return matches[at].fit; });
    add("rival_in_place", [&](int at) { return matches[at].rivalFit; });
    add("rival_lead", [&](int at) { return std::max(0.0F, matches[at].rivalFit - matches[at].fit); });
    add("negation_differs",
        [&](int at) { return carriesFact(words[at]) && !absent(at) && matches[at].negatedThere != words[at].negated; });
    add("missing_nearby", [&](int at) { return missing.among({at - 3, at + 4}); });
    add("missing_in_sentence", [&](int at) { return missing.among(sentenceOf(at)); });
    table.compute("missing_in_summary", [&](int) { return missing.among({0, INT_MAX}); });
}

} // namespace

/// What each word is, and whether and where the source has it.
EvidenceSource wordingSource() {
    return {.id = "wording", .features = features, .measure = measure};
}

} // namespace revprobe
