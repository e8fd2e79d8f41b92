#include "core/evidence/wording/source_index.h"

#include <algorithm>

namespace revprobe {
namespace {

constexpr std::size_t startLength = 4;
/// Words that go on longer than this past their stem are more than forms of one word.
constexpr std::size_t longestEnding = 2;
constexpr std::size_t longestRun = 4;

std::string keyOf(std::span<const Word> run) {
    std::string key;
    for (const Word& word : run) {
        key.append(word.stem).push_back(' ');
    }
    return key;
}

void append(std::vector<int>& list, const auto& places, const auto& key) {
    if (const auto found = places.find(key); found != places.end()) {
        list.insert(list.end(), found->second.begin(), found->second.end());
    }
}

void tidy(std::vector<int>& list) {
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
}

} // namespace

std::vector<int> Occurrences::supporting() const {
    std::vector<int> all;
    std::ranges::set_union(stem, meaning, std::back_inserter(all));
    return all;
}

SourceIndex::SourceIndex(std::string_view source, const Lexicon& lexicon)
    : lexicon_(lexicon), words_(readWords(source, lexicon)) {
    for (int at = 0; at < words_.size(); ++at) {
        const Word& word = words_[at];
        byForm_[word.form].push_back(at);
        byStem_[word.stem].push_back(at);
        if (word.kind == Word::Kind::Number) {
            numbers_.push_back(at);
        } else if (word.kind == Word::Kind::Content && word.form.size() >= startLength) {
            byStart_[word.form.substr(0, startLength)].push_back(at);
        }
        for (const auto* senses : {&word.senses, &word.innerSenses}) {
            for (const int sense : *senses) {
                bySense_[sense].push_back(at);
                for (const int broader : lexicon.broader(sense)) {
                    byBroader_[broader].push_back(at);
                }
                for (const int parent : lexicon.parents(sense)) {
                    byParent_[parent].push_back(at);
                }
            }
        }
        for (std::size_t size = 2; size <= longestRun && at + size <= words_.size(); ++size) {
            runs_.insert(keyOf(std::span(words_).subspan(at, size)));
        }
    }
}

Occurrences SourceIndex::find(const Word& word) const {
    Occurrences found;
    append(found.exact, byForm_, word.form);
    append(found.stem, byStem_, word.stem);
    for (const int sense : word.senses) {
        append(found.meaning, bySense_, sense);
        append(found.meaning, byBroader_, sense);
        for (const int parent : lexicon_.parents(sense)) {
            append(found.vaguer, bySense_, parent);
            append(found.rival, byParent_, parent);
        }
    }
    if (word.kind == Word::Kind::Number) {
        found.rival = numbers_;
    }
    append(found.partial, byStart_, word.form.substr(0, startLength));
    std::erase_if(found.partial, [&](int at) {
        return !word.form.starts_with(words_[at].form) && !words_[at].form.starts_with(word.form);
    });
    for (const int sense : word.innerSenses) {
        append(found.partial, bySense_, sense);
        append(found.partial, byBroader_, sense);
    }
    for (auto* list : {&found.meaning, &found.partial, &found.vaguer, &found.rival}) {
        tidy(*list);
    }
    // Terms can share a stem and mean different things, as hydroxyzine and hydroxychloroquine do.
    std::erase_if(found.stem, [&](int at) {
        return word.form != words_[at].form &&
               std::min(word.form.size(), words_[at].form.size()) > word.stem.size() + longestEnding &&
               !word.senses.empty() && !words_[at].senses.empty() && !std::ranges::binary_search(found.meaning, at);
    });
    std::erase_if(found.rival,
                  [supporting = found.supporting()](int at) { return std::ranges::binary_search(supporting, at); });
    return found;
}

bool SourceIndex::hasRun(std::span<const Word> run) const {
    return runs_.contains(keyOf(run));
}

} // namespace revprobe
