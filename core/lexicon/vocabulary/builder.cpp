#include "core/lexicon/vocabulary/builder.h"

#include "core/lexicon/vocabulary/entity_types.h"
#include "core/lexicon/vocabulary/imported_terms.h"
#include "core/lexicon/vocabulary/spacy.h"

#include <algorithm>

namespace revprobe {

int VocabularyBuilder::senseOf(std::string_view id) {
    const auto [entry, isNew] = senses_.try_emplace(std::string(id), static_cast<int>(types_.size()));
    if (isNew) {
        types_.push_back(typeOfOntologyId(id));
    }
    return entry->second;
}

void VocabularyBuilder::add(std::string_view term, int sense) {
    std::string text = asRunningText(term);
    std::optional<TermKeys> keys = importedKeys(text);
    if (!keys) {
        leftOut_ += text.empty() ? 0 : 1;
        return;
    }
    ((keys->open += '\t') += keys->closed).append("\t").append(std::to_string(sense));
    if (seen_.insert(std::hash<std::string>()(keys->open)).second) {
        vocabulary_.terms.push_back({.text = std::move(text), .sense = sense});
    }
}

void VocabularyBuilder::classify(int sense, EntityType type) {
    types_[sense] = moreTelling(types_[sense], type);
}

void VocabularyBuilder::link(int sense, int parent) {
    if (sense != parent) {
        vocabulary_.parents.push_back({sense, parent});
    }
}

/// In an ontology of diseases, only the hierarchy tells which are cancers.
void VocabularyBuilder::classifyCancers() {
    std::vector<int> open;
    for (const char* root : {"DOID:162", "MONDO:0004992", "HP:0002664"}) {
        if (const auto entry = senses_.find(root); entry != senses_.end()) {
            open.push_back(entry->second);
        }
    }
    if (open.empty()) {
        return;
    }
    std::unordered_map<int, std::vector<int>> children;
    for (const auto& [sense, parent] : vocabulary_.parents) {
        children[parent].push_back(sense);
    }
    while (!open.empty()) {
        const int sense = open.back();
        open.pop_back();
        classify(sense, EntityType::Cancer);
        // Taking them out ends a cycle.
        if (const auto below = children.extract(sense)) {
            open.insert(open.end(), below.mapped().begin(), below.mapped().end());
        }
    }
}

Vocabulary VocabularyBuilder::finish(std::string name, const std::filesystem::path& origin, const Job& job) {
    if (leftOut_ > 0) {
        job.warn(Message("%1: terms left out as common words, numbers or descriptions: %2", origin, leftOut_));
    }
    if (vocabulary_.terms.empty()) {
        throw Error("%1: there is no usable term in it", origin);
    }
    auto& parents = vocabulary_.parents;
    std::ranges::sort(parents);
    parents.erase(std::ranges::unique(parents).begin(), parents.end());
    classifyCancers();
    for (Vocabulary::Entry& term : vocabulary_.terms) {
        const bool typed = types_[term.sense] != EntityType::None;
        term.type = typed ? types_[term.sense] : EntityType::Other;
        term.confidence = tagged_ ? taggedConfidence : typed ? 1.0F : 0.6F;
    }
    vocabulary_.name = std::move(name);
    return std::move(vocabulary_);
}

} // namespace revprobe
