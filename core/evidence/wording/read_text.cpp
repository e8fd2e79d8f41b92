#include "core/evidence/wording/read_text.h"

#include "core/lexicon/term_words.h"
#include "core/text/offsets.h"
#include "core/text/sentences.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace revprobe {
namespace {

using Set = std::set<std::string_view>;

bool isDigit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

std::vector<Span> cutAtDigits(const TextOffsets& text, const std::vector<Span>& words) {
    const auto numeric = [&](int at) { return isDigit(text.at(at)) || text.at(at) == U'.' || text.at(at) == U','; };
    std::vector<Span> pieces;
    for (const Span word : words) {
        for (int at = word.start; at < word.end; ++at) {
            if (at == word.start || numeric(at) != numeric(at - 1)) {
                pieces.push_back({at});
            }
            pieces.back().end = at + 1;
        }
    }
    return pieces;
}

/// Empty unless the word is a number.
std::string digitsOf(std::string form) {
    static const std::map<std::string_view, const char*> spelled{
        {"zero", "0"},     {"one", "1"},      {"two", "2"},        {"three", "3"},     {"four", "4"},
        {"five", "5"},     {"six", "6"},      {"seven", "7"},      {"eight", "8"},     {"nine", "9"},
        {"ten", "10"},     {"eleven", "11"},  {"twelve", "12"},    {"thirteen", "13"}, {"fourteen", "14"},
        {"fifteen", "15"}, {"sixteen", "16"}, {"seventeen", "17"}, {"eighteen", "18"}, {"nineteen", "19"},
        {"twenty", "20"},  {"thirty", "30"},  {"forty", "40"},     {"fifty", "50"},    {"sixty", "60"},
        {"seventy", "70"}, {"eighty", "80"},  {"ninety", "90"},    {"hundred", "100"}, {"thousand", "1000"},
        {"single", "1"},   {"twice", "2"},    {"second", "2"},     {"third", "3"},     {"fourth", "4"},
        {"fifth", "5"},    {"sixth", "6"},    {"seventh", "7"},    {"eighth", "8"},    {"ninth", "9"},
        {"tenth", "10"}};
    if (const auto found = spelled.find(form); found != spelled.end()) {
        return found->second;
    }
    if (!isDigit(form.front())) {
        return {};
    }
    std::erase(form, ',');
    while (form.find('.') != std::string::npos && (form.ends_with('0') || form.ends_with('.'))) {
        form.pop_back();
    }
    return form;
}

/// Crude, but the same for a source and its summary.
std::string stemOf(std::string form) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 7;
    for (const std::string_view ending : {"'s", "’s", "ations", "ation", "ions", "ion", "ness", "ment", "ing", "ies",
                                          "ied", "ed", "ly", "es", "al", "ic", "s", "e", "y"}) {
        if (form.size() >= shortest + ending.size() && form.ends_with(ending)) {
            form.resize(form.size() - ending.size());
            break;
        }
    }
    if (form.size() > shortest && form.back() == form[form.size() - 2]) {
        form.pop_back();
    }
    return form.substr(0, longest);
}

bool isNegation(std::string_view form) {
    static const Set words{"no",           "not",      "without",  "denies",   "denied", "deny",
                           "never",        "neg",      "negative", "ruled",    "nor",    "none",
                           "avoid",        "avoided",  "held",     "hold",     "stop",   "stopped",
                           "discontinued", "declined", "deferred", "unlikely", "cannot", "neither"};
    return words.contains(form) || form.ends_with("n't") || form.ends_with("n’t");
}

void markNegated(std::vector<Word>& words) {
    static const Set lookBack{"neg", "negative", "ruled", "held", "stopped", "discontinued", "deferred", "unlikely"};
    const auto count = static_cast<int>(words.size());
    for (int at = 0; at < count; ++at) {
        const int first = std::max(0, lookBack.contains(words[at].form) ? at - 3 : at + 1);
        for (int other = first; words[at].negation && other < std::min(count, at + 7); ++other) {
            words[other].negated = words[other].negated || words[other].sentence == words[at].sentence;
        }
    }
}

void addSenses(std::vector<Word>& words, std::vector<Mention> mentions) {
    std::ranges::stable_sort(mentions, std::greater(), [](const Mention& mention) { return mention.span.size(); });
    std::vector<int> longest(words.size());
    for (const auto& [span, sense] : mentions) {
        auto word = std::ranges::upper_bound(words, span.start, {}, [](const Word& each) { return each.span.end; });
        for (; word != words.end() && word->span.overlaps(span); ++word) {
            int& size = longest[word - words.begin()];
            size = std::max(size, span.size());
            (size == span.size() ? word->senses : word->innerSenses).push_back(sense);
        }
    }
}

} // namespace

std::vector<Word> readWords(std::string_view text, const Lexicon& lexicon) {
    const TextOffsets offsets(text);
    const std::vector<Span> sentences = splitSentences(text);
    std::vector<Word> words;
    for (const Span span : cutAtDigits(offsets, splitWords(text))) {
        Word word{span, foldCase(offsets.slice(span))};
        word.capitalised = !offsets.slice(span).starts_with(word.form.front());
        word.sentence =
            static_cast<int>(std::ranges::upper_bound(sentences, span.start, {}, &Span::end) - sentences.begin());
        word.negation = isNegation(word.form);
        if (std::string digits = digitsOf(word.form); !digits.empty()) {
            word.kind = Word::Kind::Number;
            word.form = word.stem = std::move(digits);
        } else {
            word.kind = isStopWord(word.form) ? Word::Kind::Function : Word::Kind::Content;
            word.stem = stemOf(word.form);
        }
        words.push_back(std::move(word));
    }
    markNegated(words);
    addSenses(words, lexicon.mentions(text));
    return words;
}

} // namespace revprobe
