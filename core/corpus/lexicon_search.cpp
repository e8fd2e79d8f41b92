#include "core/corpus/lexicon.h"
#include "core/corpus/term_words.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

namespace revprobe {
namespace {

struct Plural {
    std::string_view ending;
    std::string_view singular;
};

constexpr std::array<Plural, 8> plurals{{
    {"s", ""},
    {"ses", "s"},
    {"xes", "x"},
    {"ches", "ch"},
    {"shes", "sh"},
    {"ies", "y"},
    {"ses", "sis"},
    {"ae", "a"},
}};

/// A stem needs this many more letters: "lisinopril" is a drug, "April" is not.
constexpr std::size_t shortestRoot = 3;
constexpr std::size_t longestStem = 12;

} // namespace

/// One text's search. Only as many words are read ahead as the longest term has.
class Lexicon::Search {
public:
    Search(const Lexicon& lexicon, std::string_view text) : lexicon_(lexicon), words_(splitTermWords(text)) {
        for (std::size_t at = 0; at < words_.size(); ++at) {
            // Among matches of one length the earliest wins, so a listed drug comes before its stem.
            keep(at, at, findWithPlural(lexicon_.abbreviations_, words_[at].written));
            matchPhrases(at, at, "");
            keep(at, at, findStem(words_[at].folded));
        }
    }

    std::vector<Term> longestMatches() const {
        std::vector<const Match*> owners(words_.size(), nullptr);
        for (const auto& [length, matches] : matchesByLength_) {
            for (const Match& match : matches) {
                const auto covered = std::span(owners).subspan(match.first, match.last + 1 - match.first);
                if (std::ranges::none_of(covered, std::identity{})) {
                    std::ranges::fill(covered, &match);
                }
            }
        }
        std::vector<Term> terms;
        for (std::size_t at = 0; at < owners.size(); ++at) {
            if (const Match* match = owners[at]; match != nullptr && match->first == at) {
                const Span span{words_[at].span.start, words_[match->last].span.end};
                terms.push_back({span, match->meaning.type, match->meaning.confidence});
            }
        }
        return terms;
    }

private:
    struct Match {
        std::size_t first;
        std::size_t last;
        Meaning meaning;
    };

    static const Meaning* find(const Entries& entries, std::string_view key) {
        const auto entry = entries.find(key);
        return entry == entries.end() ? nullptr : &entry->second;
    }

    static const Meaning* findWithPlural(const Entries& entries, std::string_view key) {
        const Meaning* meaning = find(entries, key);
        for (const auto& [ending, singular] : plurals) {
            if (meaning == nullptr && key.ends_with(ending)) {
                meaning = find(entries, std::string(key.substr(0, key.size() - ending.size())).append(singular));
            }
        }
        return meaning;
    }

    const Meaning* findStem(const std::string& word) const {
        const Meaning* meaning = nullptr;
        for (std::size_t size = 1; meaning == nullptr && size <= longestStem && size + shortestRoot <= word.size();
             ++size) {
            meaning = findWithPlural(lexicon_.stems_, "-" + word.substr(word.size() - size));
            meaning = meaning != nullptr ? meaning : find(lexicon_.stems_, word.substr(0, size) + "-");
        }
        return meaning;
    }

    /// `key` holds the words from `first` up to but without `last`.
    void matchPhrases(std::size_t first, std::size_t last, std::string key) {
        const TermWord& word = words_[last];
        key += word.folded;
        keep(first, last, findWithPlural(lexicon_.phrases_, key));
        if (word.link != TermWord::Link::Break && startsAPhrase(key + " ")) {
            matchPhrases(first, last + 1, key + " ");
        }
        // A hyphen may also lie inside a word, as where a line was wrapped.
        if (word.link == TermWord::Link::Hyphen && startsAPhrase(key)) {
            matchPhrases(first, last + 1, key);
        }
    }

    bool startsAPhrase(const std::string& start) const {
        const auto next = lexicon_.phrases_.lower_bound(start);
        return next != lexicon_.phrases_.end() && next->first.starts_with(start);
    }

    void keep(std::size_t first, std::size_t last, const Meaning* meaning) {
        if (meaning == nullptr) {
            return;
        }
        // Not the span's size, or how a line was wrapped would decide which term wins.
        std::size_t length = last - first;
        for (std::size_t at = first; at <= last; ++at) {
            length += words_[at].folded.size();
        }
        matchesByLength_[length].push_back({first, last, *meaning});
    }

    const Lexicon& lexicon_;
    std::vector<TermWord> words_;
    std::map<std::size_t, std::vector<Match>, std::greater<>> matchesByLength_;
};

std::vector<Term> Lexicon::tag(std::string_view text) const {
    return Search(*this, text).longestMatches();
}

} // namespace revprobe
