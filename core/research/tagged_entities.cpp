#include "core/research/tagged_entities.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/evidence/terms/terms_source.h"
#include "core/lexicon/vocabulary/spacy.h"

namespace revprobe {

TaggedEntities TaggedEntities::read(const std::filesystem::path& file) {
    TaggedEntities all;
    all.file_ = file;
    all.byText_ = readSpacyEntities(file);
    all.identity_ = sha256(readFile(file)).substr(0, 16);
    return all;
}

void TaggedEntities::applyTo(Example& example) const {
    const auto found = byText_.find(example.document->summary);
    if (found == byText_.end()) {
        throw Error("%1 has no record whose text is exactly the summary of the pair %2.", file_, example.document->id);
    }
    FeatureTable features(example.features.rows());
    addTermFeatures(example.tokens, found->second, features);
    for (const std::string& name : example.features.names()) {
        if (!features.has(name)) {
            features.add(name, example.features.column(name));
        }
    }
    example.features = std::move(features);
}

} // namespace revprobe
