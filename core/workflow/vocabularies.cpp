#include "core/workflow/vocabularies.h"

#include "core/lexicon/vocabulary/vocabulary.h"
#include "core/workflow/scorer.h"

#include <mutex>

namespace revprobe {
namespace {

void rescore(const Project& project, const Job& job) {
    const auto scorer = Scorer::active(project);
    if (const auto measurementSet = project.measurements().last();
        measurementSet && scorer && scorer->refusal(*measurementSet).empty()) {
        scoreProject(project, job);
    }
}

} // namespace

Lexicon lexiconOf(const Project& project) {
    const std::vector<StoredVocabulary> stored = project.vocabularies().all();
    if (stored.empty()) {
        return Lexicon::builtIn();
    }
    std::string key;
    for (const StoredVocabulary& vocabulary : stored) {
        key += vocabulary.sha256;
    }
    // A large vocabulary takes seconds to index, and every task opens the project anew.
    static std::mutex mutex;
    static std::pair<std::string, Lexicon> last{{}, Lexicon::builtIn()};
    const std::scoped_lock lock(mutex);
    if (last.first != key) {
        std::vector<Vocabulary> vocabularies;
        vocabularies.reserve(stored.size());
        for (const StoredVocabulary& vocabulary : stored) {
            vocabularies.push_back(parseVocabulary(project.vocabularies().content(vocabulary.name), project.file()));
        }
        last = {key, Lexicon::builtIn().with(vocabularies)};
    }
    return last.second;
}

StoredVocabulary addVocabulary(const Project& project, const std::filesystem::path& file, const Job& job) {
    const Vocabulary vocabulary = readVocabulary(file, job);
    const StoredVocabulary added{vocabulary.name, static_cast<std::int64_t>(vocabulary.size())};
    project.transaction([&] {
        project.vocabularies().add(added.name, added.terms, serialize(vocabulary));
        rescore(project, job);
    });
    return added;
}

void removeVocabulary(const Project& project, const std::string& name, const Job& job) {
    project.transaction([&] {
        if (!project.vocabularies().remove(name)) {
            throw Error("%1: the project has no vocabulary named \"%2\".", project.file(), name);
        }
        rescore(project, job);
    });
}

} // namespace revprobe
