#include "core/engine/reasons.h"

#include "core/evidence/catalogue.h"
#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {
namespace {

enum class Ground { Wording, Prediction, Internals, KindOfWord };

Ground groundOf(const std::string& feature) {
    using enum FeatureGroup;
    switch (describeFeature(feature).group) {
    case WordMatch:
        return Ground::Wording;
    case WordKind:
    case Medical:
    case Lexical:
        return Ground::KindOfWord;
    case Probe:
        // That probe reads the word matches, and no hidden state.
        return feature.starts_with("probe_evidence") ? Ground::Wording : Ground::Internals;
    case Logit:
    case Contrast:
    case Ranking:
    case Neighbourhood:
    case Pmi:
    case EntropySplit:
    case PriorSplit:
    case Context:
        return Ground::Prediction;
    default:
        return Ground::Internals;
    }
}

/// Not a number if the detector has no such feature, so that no comparison holds.
float valueOf(const ExplainedWord& word, std::string_view feature) {
    const auto& all = word.explanation.contributions;
    const auto found = std::ranges::find(all, feature, &Explanation::Contribution::feature);
    return found == all.end() ? std::numeric_limits<float>::quiet_NaN() : found->value;
}

/// Holds for a word whose feature lies in a range.
struct Statement {
    Ground ground;
    const char* feature;
    float least, most;
    const char* pattern;
};

/// Within a ground, the most telling first.
constexpr auto statements = std::to_array<Statement>({
    {Ground::Wording, "number_missing", 1, 1, "The number “%1” was not found in the note."},
    {Ground::Wording, "only_vaguer_in_source", 1, 1, "The note has only something less specific than “%1”."},
    {Ground::Wording, "only_rival_in_source", 1, 1, "“%1” was not found in the note, which has another of its kind."},
    {Ground::Wording, "concept_missing", 1, 1, "Neither “%1” nor a known synonym was found in the note."},
    {Ground::Wording, "negation_differs", 1, 1,
     "The note has “%1”, but only one of the two texts has a word close by that denies or stops it."},
    {Ground::Wording, "word_missing", 1, 1, "“%1” was not found in the note."},
    {Ground::Wording, "rival_lead", 0.25F, 9, "The note has “%1”, but another of its kind fits this context better."},
    {Ground::Wording, "word_in_place", 1e-6F, 0.5F, "The note has “%1”, but among other words than here."},
    {Ground::Prediction, "pmi", -1e9F, -0.5F, "Having read the note, the language model found “%1” less likely."},
    {Ground::Prediction, "surprisal", 6, 1e9F, "The language model did not expect “%1”, even with the note."},
    {Ground::Prediction, "current_prob", 0, 0.0025F, "The language model did not expect “%1”, even with the note."},
});

std::optional<Reason> reasonOn(Ground ground, std::span<const ExplainedWord> words) {
    if (ground == Ground::Internals) {
        return Reason{"To the language model it reads like known errors."};
    }
    for (const Statement& statement : statements) {
        const auto holds = [&](const ExplainedWord& word) {
            const float value = valueOf(word, statement.feature);
            // Whether a unit or a verb is negated says little.
            const bool apt =
                std::string_view(statement.feature) != "negation_differs" || valueOf(word, "is_medical") == 1;
            return statement.ground == ground && apt && value >= statement.least && value <= statement.most;
        };
        const auto standing = [&](const ExplainedWord& word) {
            const bool filler = valueOf(word, "is_content_word") == 0 && valueOf(word, "is_number") == 0;
            return holds(word) && !filler ? word.explanation.score : -1;
        };
        if (const auto best = std::ranges::max_element(words, {}, standing); standing(*best) >= 0) {
            // A term may have several words.
            const auto first = std::find_if_not(std::reverse_iterator(best), words.rend(), holds).base();
            const auto last = std::prev(std::find_if_not(best, words.end(), holds));
            return Reason{statement.pattern, {first->span.start, last->span.end}};
        }
    }
    return std::nullopt;
}

} // namespace

std::string Reason::text(std::string_view summary, const Message::Translator& translate) const {
    return Message(pattern, TextOffsets(summary).slice(quoted)).text(translate);
}

std::vector<Reason> reasonsFor(std::span<const ExplainedWord> words) {
    if (words.empty()) {
        return {};
    }
    const auto strongest =
        std::ranges::max_element(words, {}, [](const ExplainedWord& word) { return word.explanation.score; });
    std::map<Ground, float> raised;
    for (const auto& [feature, value, shap] : strongest->explanation.contributions) {
        raised[groundOf(feature)] += shap;
    }
    std::vector<std::pair<Ground, float>> grounds(raised.begin(), raised.end());
    std::ranges::stable_sort(grounds, std::greater(), &std::pair<Ground, float>::second);

    constexpr float leastShap = 0.05F;
    std::vector<Reason> reasons;
    for (const auto& [ground, shap] : grounds) {
        if (const auto reason = shap >= leastShap && reasons.size() < 2 ? reasonOn(ground, words) : std::nullopt) {
            // What a reader can check comes first.
            reasons.insert(!reasons.empty() && reasons.front().quoted.empty() ? reasons.begin() : reasons.end(),
                           *reason);
        }
    }
    if (reasons.empty()) {
        reasons.push_back({"No one cause stands out."});
    }
    return reasons;
}

} // namespace revprobe
