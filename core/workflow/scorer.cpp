#include "core/workflow/scorer.h"

#include "core/corpus/lexicon.h"
#include "core/detector/detector_file.h"
#include "core/workflow/examples.h"

namespace revprobe {

std::optional<Scorer> Scorer::active(const Project& project) {
    const auto key = project.detectors().active();
    return key ? std::optional(Scorer(project, project.detectors().load(*key))) : std::nullopt;
}

Scorer Scorer::require(const Project& project) {
    auto scorer = active(project);
    if (!scorer) {
        throw Error("%1: the project has no detector. Train one on labelled pairs, or score with a detector file.",
                    project.file());
    }
    return std::move(*scorer);
}

float Scorer::threshold() const {
    return project_->detectors().chosenThreshold(key()).value_or(detector().threshold);
}

void Scorer::check(const Run& run, const Job& job) const {
    if (const Message refusal = detector().refusal(run.instrument); !refusal.empty()) {
        throw Error(refusal);
    }
    for (const Message& caveat : detector().caveats(run.instrument, Lexicon::builtIn().identity())) {
        job.warn(caveat);
    }
}

bool Scorer::score(const StoredDocument& document, Key run) const {
    const auto example = loadExample(*project_, document, run);
    if (example) {
        const auto fold = stored_.foldOf(document.content);
        project_->detectors().saveScores(document.version,
                                         {key(), run, fold, detector().score(stored_.classifier(fold), *example)});
    }
    return example.has_value();
}

Explanation Scorer::explain(const StoredDocument& document, int token) const {
    const auto scores = project_->detectors().loadScores(document.version);
    if (!scores || scores->detector != key()) {
        throw Error("Document %1 is not scored. Probe and score the project first.", document.content.id);
    }
    if (token < 0 || token >= scores->values.size()) {
        throw Error("Document %1 has no token %2: its tokens are numbered 0 to %3.", document.content.id, token,
                    scores->values.size() - 1);
    }
    return detector().explain(stored_.classifier(scores->fold), loadExample(*project_, document, scores->run).value(),
                              token);
}

bool Scorer::flatters(const StoredDocument& document) const {
    const Kinship kinship(document.content);
    const auto& trainedOn = detector().trainedOn;
    return stored_.folds.empty() && (trainedOn.contains(kinship.source) || trainedOn.contains(kinship.summary));
}

void warnOfFlattery(int documents, const Job& job) {
    if (documents > 0) {
        job.warn(
            Message("Documents whose source or summary the detector trained on, so that their scores flatter it: %1.",
                    documents));
    }
}

ScoreResult scoreProject(const Project& project, const Job& job) {
    ScoreResult result;
    int flattered = 0;
    project.transaction([&] {
        const Scorer scorer = Scorer::require(project);
        const Run run = requireRun(project);
        scorer.check(run, job);
        const std::vector<Key> keys = project.documents().all();
        for (const Key key : keys) {
            job.report({Message("Scoring"), result.scored + result.unprobed, std::ssize(keys)});
            const StoredDocument document = project.documents().load(key);
            const bool scored = scorer.score(document, run.key);
            ++(scored ? result.scored : result.unprobed);
            flattered += scored && scorer.flatters(document) ? 1 : 0;
        }
    });
    warnOfFlattery(flattered, job);
    return result;
}

ScoreResult adoptDetector(const Project& project, const StoredDetector& detector, const Job& job) {
    if (!project.runs().last()) {
        const Instrument& needed = detector.detector.instrument;
        throw Error("%1: nothing is probed yet. This detector needs the model %2 (revision %3).", project.file(),
                    needed.model, needed.revision);
    }
    ScoreResult result;
    project.transaction([&] {
        project.detectors().activate(detector);
        result = scoreProject(project, job);
    });
    return result;
}

ScoreResult adoptDetector(const Project& project, const std::filesystem::path& file, const Job& job) {
    return adoptDetector(project, StoredDetector{.detector = readDetector(file)}, job);
}

} // namespace revprobe
