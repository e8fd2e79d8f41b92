#include "core/engine/omissions.h"

#include "core/engine/note_sentences.h"
#include "core/evidence/wording/source_index.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <map>
#include <set>

namespace revprobe {
namespace {

using Kind = Omission::Kind;

/// As in "not started", "no estrogen" or "would switch".
bool isDenied(std::span<const Word> sentence, std::size_t at) {
    return std::ranges::any_of(sentence.first(at).last(std::min<std::size_t>(at, 3)), [](const Word& word) {
        return word.form == "no" || word.form == "not" || word.form == "never" || word.form == "would";
    });
}

/// The concepts that say what is done about a term.
class Cues {
public:
    explicit Cues(const Lexicon& lexicon) : lexicon_(lexicon) {
        for (const auto& [kind, terms] : std::map<Kind, std::vector<std::string_view>>{
                 {Kind::Started, {"started", "resumed", "prescribed", "switched"}},
                 {Kind::Stopped, {"stopped", "held"}},
                 {Kind::Changed, {"increased", "decreased", "tapered", "changed"}},
                 {Kind::FollowUp, {"follow up", "outpatient", "referred", "scheduled", "pending"}}}) {
            for (const std::string_view term : terms) {
                kinds_[senseOf(term)] = kind;
            }
        }
    }

    std::optional<Kind> of(std::span<const Word> sentence, std::size_t at) const {
        const auto next = [&](std::size_t ahead) {
            return at + ahead < sentence.size() ? &sentence[at + ahead] : nullptr;
        };
        const Word& word = sentence[at];
        if (word.form.starts_with("discharge") && next(1) != nullptr &&
            (next(1)->form == "on" || next(1)->form == "with")) {
            return Kind::Started;
        }
        if (word.form == "recheck" ||
            (word.form == "in" && next(2) != nullptr && next(1)->kind == Word::Kind::Number &&
             (isPeriod(next(2)) || (next(2)->kind == Word::Kind::Number && isPeriod(next(3)))))) {
            return Kind::FollowUp;
        }
        for (const int sense : word.senses) {
            if (const auto found = kinds_.find(sense); found != kinds_.end()) {
                return isDenied(sentence, at) ? std::nullopt : std::optional(found->second);
            }
        }
        return std::nullopt;
    }

    bool isService(const Word& word) const {
        return std::ranges::any_of(word.senses, [&](int sense) {
            return sense == primaryCare_ || std::ranges::count(lexicon_.broader(sense), specialist_) > 0;
        });
    }

private:
    bool isPeriod(const Word* word) const {
        return word != nullptr && std::ranges::find_first_of(word->senses, periods_) != word->senses.end();
    }

    int senseOf(std::string_view term) const {
        const std::vector<Mention> mentions = lexicon_.mentions(term);
        const auto whole =
            std::ranges::find(mentions, std::ssize(term), [](const Mention& each) { return each.span.size(); });
        return whole == mentions.end() ? -1 : whole->sense;
    }

    const Lexicon& lexicon_;
    std::map<int, Kind> kinds_;
    int specialist_ = senseOf("specialist");
    int primaryCare_ = senseOf("primary care doctor");
    std::array<int, 4> periods_{senseOf("day"), senseOf("week"), senseOf("month"), senseOf("year")};
};

/// What the summary names, and what is on the list already.
class Mentioned {
public:
    Mentioned(std::string_view summary, const Lexicon& lexicon) : lexicon_(lexicon), summary_(summary, lexicon) {
        for (const Word& word : summary_.words()) {
            senses_.insert(word.senses.begin(), word.senses.end());
        }
    }

    bool has(const Word& word) const {
        const auto named = [&](int sense) { return senses_.contains(sense); };
        const Occurrences found = summary_.find(word);
        return !(word.senses.empty() ? found.stem : found.meaning).empty() || stems_.contains(word.stem) ||
               std::ranges::any_of(word.senses, [&](int sense) {
                   return named(sense) || std::ranges::any_of(lexicon_.broader(sense), named);
               });
    }

    void add(const Word& word) {
        senses_.insert(word.senses.begin(), word.senses.end());
        stems_.insert(word.stem);
    }

private:
    const Lexicon& lexicon_;
    SourceIndex summary_;
    std::set<int> senses_;
    std::set<std::string> stems_;
};

/// Whether only a list, as in "started A, B and C", or no punctuation at all lies between two words.
bool inOneClause(const TextOffsets& source, std::span<const Word> words) {
    const std::string_view between = source.slice({words.front().span.end, words.back().span.start});
    const auto startsClause = [](const Word& word) {
        return word.kind == Word::Kind::Function && word.form != "and" && word.form != "on";
    };
    return between.find(';') == std::string_view::npos &&
           (between.find(", ") == std::string_view::npos || std::ranges::none_of(words, startsClause));
}

/// The nearest cue for a drug, or for a test or a service. One that follows must be closer than one that precedes.
std::optional<Kind> kindAt(const TextOffsets& source, std::span<const Word> sentence, int at, bool drug,
                           const Cues& cues) {
    constexpr int reachBack = 6;
    constexpr int reachAhead = 4;
    for (int distance = 1; distance <= reachBack; ++distance) {
        for (const int other : {at - distance, distance <= reachAhead ? at + distance : -1}) {
            if (const auto kind = other >= 0 && other < sentence.size() ? cues.of(sentence, other) : std::nullopt;
                kind && (*kind != Kind::FollowUp) == drug &&
                inOneClause(source, sentence.subspan(std::min(at, other), distance + 1))) {
                return kind;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Message Omission::title() const {
    constexpr std::array titles{translatable("Started"), translatable("Stopped or held"), translatable("Changed"),
                                translatable("Follow-up")};
    return Message(titles[static_cast<std::size_t>(kind)]);
}

std::vector<Omission> findOmissions(std::string_view source, std::string_view summary, const Lexicon& lexicon) {
    const TextOffsets text(source);
    const Cues cues(lexicon);
    Mentioned mentioned(summary, lexicon);
    const std::vector<Word> words = readWords(source, lexicon);
    const std::vector<Term> terms = lexicon.tag(source);
    const auto startOf = [](const auto& each) { return each.span.start; };
    std::vector<Omission> omissions;
    // A cue counts for its whole sentence, though only a passage of it is shown.
    const std::vector<Span> sentences = sentencesOf(source);
    const std::vector<Span> passages = cutLongSentences(source, sentences);
    for (const Span whole : sentences) {
        const std::span sentence(std::ranges::lower_bound(words, whole.start, {}, startOf),
                                 std::ranges::lower_bound(words, whole.end, {}, startOf));
        for (int at = 0; at < sentence.size(); ++at) {
            const Word& word = sentence[at];
            const auto term = std::ranges::lower_bound(terms, word.span.start, {}, startOf);
            const bool starts = term != terms.end() && term->span.start == word.span.start;
            const bool drug = starts && term->type == EntityType::Chemical;
            const bool procedure = starts && term->type == EntityType::Other && term->confidence == 1;
            const auto kind =
                drug || procedure || cues.isService(word) ? kindAt(text, sentence, at, drug, cues) : std::nullopt;
            if (!kind || isDenied(sentence, at) || mentioned.has(word)) {
                continue;
            }
            Span span = starts ? term->span : word.span;
            for (int next = at + 1;
                 next < sentence.size() && !word.senses.empty() && sentence[next].senses == word.senses; ++next) {
                span.end = std::max(span.end, sentence[next].span.end);
            }
            mentioned.add(word);
            omissions.push_back(
                {Anchor::inSource(span), *kind, *std::ranges::upper_bound(passages, span.start, {}, &Span::end)});
        }
    }
    return omissions;
}

} // namespace revprobe
