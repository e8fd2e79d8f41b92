#include "core/engine/reasons.h"

#include "core/engine/quotable_text.h"
#include "core/evidence/catalogue.h"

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
float valueOf(const Explanation& word, std::string_view feature) {
    // This throws for a misspelt name, which would pass for a feature that the detector lacks.
    describeFeature(feature);
    const auto found = std::ranges::find(word.contributions, feature, &Explanation::Contribution::feature);
    return found == word.contributions.end() ? std::numeric_limits<float>::quiet_NaN() : found->value;
}

/// What a statement says of the source.
enum class Claim { Nothing, Lacks, Has };

/// Holds for a word whose feature lies in a range.
struct Statement {
    Ground ground;
    const char* feature;
    float least, most;
    Claim claim;
    const char* pattern;
    /// The features count a synonym or another form of a word as that word, but a quotation cannot.
    const char* patternIfAlike = nullptr;
};

/// Within a ground, the most telling first.
constexpr auto statements = std::to_array<Statement>({
    {Ground::Wording, "number_missing", 1, 1, Claim::Lacks, translatable("The number “%1” was not found in the note.")},
    {Ground::Wording, "only_vaguer_in_source", 1, 1, Claim::Lacks,
     translatable("The note is less specific than “%1”.")},
    {Ground::Wording, "only_rival_in_source", 1, 1, Claim::Lacks,
     translatable("The note does not have “%1”, but something similar. Check that one was not put for the other.")},
    {Ground::Wording, "concept_missing", 1, 1, Claim::Lacks,
     translatable("Neither “%1” nor a known synonym was found in the note.")},
    {Ground::Wording, "negation_differs", 1, 1, Claim::Has,
     translatable("The note has “%1” too, but one of the two texts seems to deny or stop it."),
     translatable("The note has something like “%1”, but one of the two texts seems to deny or stop it.")},
    {Ground::Wording, "word_missing", 1, 1, Claim::Lacks, translatable("“%1” was not found in the note.")},
    {Ground::Wording, "rival_lead", 0.25F, 9, Claim::Has,
     translatable("The note has “%1”, but seems to say something else at this point."),
     translatable("The note has something like “%1”, but seems to say something else at this point.")},
    {Ground::Wording, "word_in_place", 1e-6F, 0.5F, Claim::Has,
     translatable("The note has “%1”, but in another connection."),
     translatable("The note has something like “%1”, but in another connection.")},
    {Ground::Prediction, "pmi", -1e9F, -0.5F, Claim::Nothing,
     translatable("Having read the note, the language model found “%1” less likely.")},
    {Ground::Prediction, "surprisal", 6, 1e9F, Claim::Nothing,
     translatable("The language model did not expect “%1”, even with the note.")},
    {Ground::Prediction, "current_prob", 0, 0.0025F, Claim::Nothing,
     translatable("The language model did not expect “%1”, even with the note.")},
});

struct Texts {
    QuotableText source, summary;
};

/// Words the statement for `run`, whose word `best` stands out. Empty if the source belies it.
std::optional<Reason> reasonFrom(const Statement& statement, std::span<const Explanation> run, std::size_t best,
                                 const Texts& texts) {
    const auto spanOf = [&](std::size_t first, std::size_t last) {
        return texts.summary.withLeadingPoint({run[first].span.start, run[last].span.end});
    };
    const Span whole = spanOf(0, run.size() - 1);
    if (statement.claim == Claim::Lacks && texts.source.find(texts.summary, whole)) {
        return std::nullopt;
    }
    if (statement.claim != Claim::Has) {
        return Reason{statement.pattern, texts.summary.quote(whole)};
    }
    // The source may have each word and still not the phrase: "25" and "mg", but "25 mcg".
    for (std::size_t size = run.size(); size > 0; --size) {
        for (std::size_t first = best + 1 - std::min(size, best + 1); first <= best && first + size <= run.size();
             ++first) {
            if (const auto found = texts.source.find(texts.summary, spanOf(first, first + size - 1))) {
                return Reason{statement.pattern, texts.source.quote(*found)};
            }
        }
    }
    // A number that is only like another is no comfort.
    if (valueOf(run[best], "is_number") == 1) {
        return std::nullopt;
    }
    // Only the words of one term share its likeness.
    const bool oneTerm = std::ranges::all_of(run, [&](const Explanation& word) {
        return valueOf(word, "is_concept") == 1 && valueOf(word, "is_number") != 1 &&
               !texts.source.find(texts.summary, word.span);
    });
    return Reason{statement.patternIfAlike, texts.summary.quote(oneTerm ? whole : spanOf(best, best))};
}

std::optional<Reason> reasonOn(Ground ground, std::span<const Explanation> words, const Texts& texts) {
    if (ground == Ground::Internals) {
        return Reason{translatable("The language model found little support for this in the note.")};
    }
    for (const Statement& statement : statements) {
        if (statement.ground != ground) {
            continue;
        }
        const auto holds = [&](const Explanation& word) {
            const float value = valueOf(word, statement.feature);
            // Whether a unit or a verb is negated says little.
            const bool apt =
                std::string_view(statement.feature) != "negation_differs" || valueOf(word, "is_medical") == 1;
            return apt && value >= statement.least && value <= statement.most;
        };
        const auto standing = [&](const Explanation& word) {
            const bool filler = valueOf(word, "is_content_word") == 0 && valueOf(word, "is_number") == 0;
            return holds(word) && !filler ? word.score : -1;
        };
        if (const auto best = std::ranges::max_element(words, {}, standing); standing(*best) >= 0) {
            // A term may have several words.
            const auto first = std::find_if_not(std::reverse_iterator(best), words.rend(), holds).base();
            const auto end = std::find_if_not(best, words.end(), holds);
            if (auto reason = reasonFrom(statement, {first, end}, best - first, texts)) {
                return reason;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Reason> reasonsFor(std::span<const Explanation> words, std::string_view source, std::string_view summary) {
    if (words.empty()) {
        return {};
    }
    const Texts texts{QuotableText(source), QuotableText(summary)};
    const auto strongest = std::ranges::max_element(words, {}, &Explanation::score);
    std::map<Ground, float> raised;
    for (const auto& [feature, value, shap] : strongest->contributions) {
        raised[groundOf(feature)] += shap;
    }
    std::vector<std::pair<Ground, float>> grounds(raised.begin(), raised.end());
    std::ranges::stable_sort(grounds, std::greater(), &std::pair<Ground, float>::second);

    constexpr float leastShap = 0.05F;
    std::vector<Reason> reasons;
    for (const auto& [ground, shap] : grounds) {
        if (const auto reason =
                shap >= leastShap && reasons.size() < 2 ? reasonOn(ground, words, texts) : std::nullopt) {
            // What a reader can check comes first.
            reasons.insert(!reasons.empty() && reasons.front().quoted.empty() ? reasons.begin() : reasons.end(),
                           *reason);
        }
    }
    if (reasons.empty()) {
        reasons.push_back({translatable("There is no single cause. Read these words against the note.")});
    }
    return reasons;
}

} // namespace revprobe
