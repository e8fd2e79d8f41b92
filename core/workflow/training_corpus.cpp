#include "core/workflow/training_corpus.h"

#include "core/corpus/reader.h"
#include "core/features/feature_sets.h"
#include "core/text/digest.h"
#include "core/text/files.h"

#include <algorithm>

namespace revprobe {
namespace resources {
std::string_view fictionalPairs();
std::string_view trainingPairs();
} // namespace resources

std::vector<Document> trainingCorpus(std::optional<int> pairs) {
    constexpr std::size_t sampleStep = 5;
    std::map<std::string, std::vector<Document>> byGroupHash;
    std::vector<std::string> sample;
    for (std::size_t index = 0; Record& record : readCorpusText(resources::fictionalPairs(), "The built-in corpus")) {
        const std::string hash = sha256(record.document.group);
        byGroupHash[hash].push_back(std::move(record.document));
        if (index++ % sampleStep == 0) {
            sample.push_back(hash);
        }
    }
    for (Record& record : readCorpusText(resources::trainingPairs(), "The built-in corpus")) {
        byGroupHash[sha256(record.document.group)].push_back(std::move(record.document));
    }
    std::vector<Document> documents;
    for (auto& [hash, group] : byGroupHash) {
        if (std::ranges::count(sample, hash) == 0 && (!pairs || documents.size() < *pairs)) {
            std::ranges::move(group, std::back_inserter(documents));
        }
    }
    return documents;
}

ProbedCorpus ProbedCorpus::prepare(ProbeOptions options, std::optional<int> pairs, const Job& job) {
    const std::filesystem::path folder = userCacheFolder() / "revprobe" / "corpus";
    std::filesystem::create_directories(folder);
    // A file for each model, so that one can be deleted without the others.
    const std::string name = shortModelName(options.model) + "-" + sha256(options.model).substr(0, 8);
    ProbedCorpus corpus{Project::openOrCreate(folder / (name + projectExtension))};
    const DocumentStore documents = corpus.project.documents();
    corpus.project.transaction([&] {
        for (const Document& document : trainingCorpus(pairs)) {
            const auto key = documents.find(document.id);
            corpus.documents.push_back(key ? *key : documents.add(document));
            if (const StoredDocument stored = documents.load(corpus.documents.back()); stored.content != document) {
                documents.update(stored, document);
            }
        }
    });
    options.featureSet = allFeatureSets;
    options.keepStates = KeepStates::Always;
    options.only = {corpus.documents.begin(), corpus.documents.end()};
    options.flagging = Flagging::IfAny;
    Job probing = job;
    probing.onProgress = [&](Progress progress) {
        if (progress.stage.text() == "Probing") {
            progress.stage = Message("Probing the built-in corpus");
        }
        job.report(progress);
    };
    probeProject(corpus.project, options, probing);
    corpus.run = corpus.project.runs().last().value();
    return corpus;
}

} // namespace revprobe
