#include "core/lexicon/lexicon.h"
#include "core/lexicon/lexicon_tables.h"

#include <array>
#include <functional>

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

/// The words from `first` to `last`, both included, and one of their meanings.
struct Match {
    std::size_t first;
    std::size_t last;
    const TermTable::Entry* entry;
    bool byStem;
};

/// One text's search. Only as many words are read ahead as the longest term has.
class Search {
public:
    Search(const LexiconTables& tables, const std::vector<TermWord>& words) : tables_(tables), words_(words) {}

    void matchTerms(std::size_t at) {
        keepWithPlurals(tables_.abbreviations, words_[at].written, at, at);
        matchPhrases(at, at, "");
    }

    void matchStems(std::size_t at) {
        const std::string& word = words_[at].folded;
        for (std::size_t size = 1; size <= longestStem && size + shortestRoot <= word.size(); ++size) {
            keepWithPlurals(tables_.stems, "-" + word.substr(word.size() - size), at, at);
            keep(tables_.stems, word.substr(0, size) + "-", at, at);
        }
    }

    std::vector<Match> takeMatches() { return std::move(matches_); }

private:
    /// `key` holds the words from `first` up to but without `last`.
    void matchPhrases(std::size_t first, std::size_t last, std::string key) {
        const TermWord& word = words_[last];
        key += word.folded;
        keepWithPlurals(tables_.phrases, key, first, last);
        if (word.link != TermWord::Link::Break || word.mark != 0) {
            std::string longer = key + (word.mark != 0 ? word.mark : ' ');
            if (tables_.phrases.hasKeyThatStartsWith(longer)) {
                matchPhrases(first, last + 1, std::move(longer));
            }
        }
        // A hyphen may also lie inside a word, as where a line was wrapped.
        if (word.link == TermWord::Link::Hyphen && tables_.phrases.hasKeyThatStartsWith(key)) {
            matchPhrases(first, last + 1, std::move(key));
        }
    }

    void keepWithPlurals(const TermTable& table, std::string_view key, std::size_t first, std::size_t last) {
        keep(table, key, first, last);
        // "ms" is not several "m", nor "has" several "ha".
        const std::string& word = words_[last].folded;
        for (const auto& [ending, singular] : plurals) {
            if (key.ends_with(ending) && key.size() > 2 && !isStopWord(word)) {
                keep(table, std::string(key.substr(0, key.size() - ending.size())).append(singular), first, last);
            }
        }
    }

    void keep(const TermTable& table, std::string_view key, std::size_t first, std::size_t last) {
        for (const TermTable::Entry& entry : table.find(key)) {
            matches_.push_back({first, last, &entry, &table == &tables_.stems});
        }
    }

    const LexiconTables& tables_;
    const std::vector<TermWord>& words_;
    std::vector<Match> matches_;
};

/// Longer matches come first, then earlier ones. For the same words: the lexicon's own terms, then the surest.
void sortByPrecedence(std::vector<Match>& matches, const std::vector<TermWord>& words) {
    // Not the span's size, or how a line was wrapped would decide which term wins.
    std::vector<std::ptrdiff_t> starts{0};
    for (const TermWord& word : words) {
        starts.push_back(starts.back() + std::ssize(word.folded) + 1);
    }
    std::ranges::stable_sort(matches, {}, [&](const Match& match) {
        const float trust = match.entry->imported || match.byStem ? match.entry->meaning.confidence : 2;
        return std::tuple(starts[match.first] - starts[match.last + 1], match.first, -trust);
    });
}

void addMentions(std::vector<Mention>& mentions, const LexiconTables& tables, const std::vector<TermWord>& words) {
    Search search(tables, words);
    for (std::size_t at = 0; at < words.size(); ++at) {
        // The "d" of "I'd" is no day.
        if (at == 0 || words[at - 1].mark != '\'') {
            search.matchTerms(at);
        }
    }
    for (const Match& match : search.takeMatches()) {
        mentions.push_back({{words[match.first].span.start, words[match.last].span.end}, match.entry->meaning.sense});
    }
}

} // namespace

std::vector<Term> Lexicon::tag(std::string_view text) const {
    const std::vector<TermWord> words = splitTermWords(text);
    Search search(*tables_, words);
    for (std::size_t at = 0; at < words.size(); ++at) {
        search.matchTerms(at);
        search.matchStems(at);
    }
    std::vector<Match> matches = search.takeMatches();
    std::erase_if(matches, [](const Match& match) { return match.entry->meaning.type == EntityType::None; });
    sortByPrecedence(matches, words);

    std::vector<const Match*> owners(words.size(), nullptr);
    for (const Match& match : matches) {
        const auto covered = std::span(owners).subspan(match.first, match.last + 1 - match.first);
        if (std::ranges::none_of(covered, std::identity{})) {
            std::ranges::fill(covered, &match);
        }
    }
    std::vector<Term> terms;
    for (std::size_t at = 0; at < owners.size(); ++at) {
        if (const Match* match = owners[at]; match != nullptr && match->first == at) {
            const Meaning& meaning = match->entry->meaning;
            terms.push_back({{words[at].span.start, words[match->last].span.end}, meaning.type, meaning.confidence});
        }
    }
    return terms;
}

std::vector<Mention> Lexicon::mentions(std::string_view text) const {
    std::vector<Mention> found;
    const std::vector<TermWord> words = splitTermWords(text);
    // "T2DM" is found among the whole words, and the "wk" of "x2wk" among the pieces.
    addMentions(found, *tables_, words);
    if (const std::vector<TermWord> pieces = splitAtDigits(words); pieces.size() > words.size()) {
        addMentions(found, *tables_, pieces);
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace revprobe
