#include "core/workflow/training/training_corpus.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/evaluation/twins.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/reader.h"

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
    // A twin costs twice the probing of another pair and brings no new error, so a part of the corpus has fewer.
    constexpr int twinDelay = 3;
    std::map<int, std::vector<Document>> byTurn;
    for (int turn = 0; const auto& [hash, group] : byGroupHash) {
        if (std::ranges::count(sample, hash) == 0) {
            std::vector<const Document*> members;
            std::ranges::transform(group, std::back_inserter(members), [](const Document& each) { return &each; });
            for (std::size_t i = 0; const auto original : findTwins(members)) {
                byTurn[original ? twinDelay * turn : turn].push_back(group[i++]);
            }
            ++turn;
        }
    }
    std::vector<Document> documents;
    for (auto& [turn, due] : byTurn) {
        if (!pairs || documents.size() < *pairs) {
            std::ranges::move(due, std::back_inserter(documents));
        }
    }
    return documents;
}

ProbedCorpus ProbedCorpus::prepare(Engine& engine, ProbeOptions options, std::span<const Document> pairs,
                                   const Job& job) {
    const std::filesystem::path folder = userCacheFolder() / "revprobe" / "corpus";
    std::filesystem::create_directories(folder);
    // A file for each model, so that one can be deleted without the others.
    const std::string name = shortModelName(options.model) + "-" + sha256(options.model).substr(0, 8);
    ProbedCorpus corpus{Project::openOrCreate(folder / (name + projectExtension))};
    const DocumentStore documents = corpus.project.documents();
    corpus.project.transaction([&] {
        for (const Document& document : pairs) {
            const auto key = documents.find(document.id);
            corpus.documents.push_back(key ? *key : documents.add(document));
            if (const StoredDocument stored = documents.load(corpus.documents.back()); stored.content != document) {
                documents.update(stored, document);
            }
        }
    });
    options.keepStates = KeepStates::Always;
    options.only = {corpus.documents.begin(), corpus.documents.end()};
    options.flagging = Flagging::Never;
    Job probing = job;
    probing.onProgress = [&](Progress progress) {
        if (progress.stage.text() == "Checking") {
            progress.stage = Message("Probing the built-in corpus");
        }
        job.report(progress);
    };
    probeProject(engine, corpus.project, options, probing);
    corpus.measurementSet = corpus.project.measurements().last().value();
    return corpus;
}

} // namespace revprobe
