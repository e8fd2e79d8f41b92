#include "core/workflow/scorer.h"

#include "core/detector/detector_file.h"
#include "core/features/feature_sets.h"
#include "core/workflow/built_in.h"
#include "core/workflow/examples.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {

Scorer::Scorer(const Project& project, StoredDetector stored)
    : project_(&project), stored_(std::move(stored)), lexicon_(lexiconOf(project)),
      lexiconIdentity_(lexicon_.identity()) {
    // So that a detector scores as it always did, unless the user has asked for other terms.
    if (const Lexicon* earlier = Lexicon::earlierBuiltIn(detector().lexicon);
        earlier != nullptr && project.vocabularies().all().empty()) {
        lexicon_ = *earlier;
        lexiconIdentity_ = detector().lexicon;
    }
}

std::optional<Scorer> Scorer::active(const Project& project) {
    const auto key = project.detectors().active();
    return key ? std::optional(Scorer(project, project.detectors().load(*key))) : std::nullopt;
}

Scorer Scorer::require(const Project& project) {
    auto scorer = active(project);
    if (!scorer) {
        throw Error("%1: the project has no detector. Score it, with the built-in one or a detector file, or train one "
                    "on labelled pairs.",
                    project.file());
    }
    return std::move(*scorer);
}

float Scorer::threshold() const {
    return project_->detectors().chosenThreshold(key()).value_or(detector().threshold);
}

float Scorer::thresholdNamed(const std::string& name) const {
    const auto named = detector().namedThresholds();
    const auto found = std::ranges::find(named, name, &NamedThreshold::name);
    if (found == named.end()) {
        throw Error("The detector has no threshold \"%1\". Give a number, or train it again.", name);
    }
    return found->value;
}

Message Scorer::refusal(const Run& run) const {
    const Message refusal = detector().refusal(run.instrument);
    return refusal.empty() ? missingScope(*project_, run, detector().featureSet) : refusal;
}

void Scorer::check(const Run& run, const Job& job) const {
    if (const Message cause = refusal(run); !cause.empty()) {
        throw Error(cause);
    }
    for (const Message& caveat : detector().caveats(run.instrument, lexiconIdentity_)) {
        job.warn(caveat);
    }
}

const Probes& Scorer::probesFor(const StoredDocument& document) const {
    return stored_.classifier(stored_.foldOf(document.content)).probes;
}

std::optional<Example> Scorer::exampleOf(const StoredDocument& document, Key run) const {
    const Probes& probes = probesFor(document);
    auto example = loadExample(*project_, document, run, probes.empty() ? Scope::Paper : Scope::Grounded, lexicon_);
    if (example && !probes.empty()) {
        example->wideSums = example->loadWide
                                ? probes.sumWide(*example)
                                : project_->runs().loadProbeOutputs(run, document.version, probes.identity());
        if (!example->wideSums) {
            return std::nullopt;
        }
    }
    return example;
}

bool Scorer::canRead(const StoredDocument& document, Key run) const {
    const Probes& probes = probesFor(document);
    return probes.empty() || project_->runs().hasWide(run, document.version) ||
           project_->runs().loadProbeOutputs(run, document.version, probes.identity());
}

void Scorer::condense(const StoredDocument& document, Key run, Measurement measurement) const {
    if (const Probes& probes = probesFor(document); !probes.empty()) {
        const Example example = makeExample(document.content, std::move(measurement), Scope::Grounded, lexicon_);
        project_->runs().saveProbeOutputs(run, document.version, probes.identity(), probes.sumWide(example));
    }
}

bool Scorer::score(const StoredDocument& document, Key run) const {
    const auto example = exampleOf(document, run);
    if (example) {
        const auto fold = stored_.foldOf(document.content);
        TokenScores scores = detector().judge(stored_.classifier(fold), *example);
        FlagCurve flags = WordFlags(document.content.summary, example->tokens, scores.values, {}).curve();
        project_->detectors().saveScores(document.version,
                                         {key(), run, fold, std::move(scores.values), !probesFor(document).empty(),
                                          std::move(scores.types), std::move(flags)});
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
    return detector().explain(stored_.classifier(scores->fold), exampleOf(document, scores->run).value(), token);
}

bool Scorer::flatters(const Document& document) const {
    const Kinship kinship(document);
    const auto& trainedOn = detector().trainedOn;
    return (trainedOn.contains(kinship.source) || trainedOn.contains(kinship.summary)) && !stored_.foldOf(document);
}

void warnOfFlattery(int documents, const Job& job) {
    if (documents > 0) {
        job.warn(
            Message("Documents whose source or summary the detector trained on, so that their scores flatter it: %1.",
                    documents));
    }
}

void adoptBuiltIn(const Project& project, const Instrument& instrument, const Job& job) {
    const Detector detector = requireBuiltInDetector(instrument);
    project.detectors().activate({.detector = detector});
    if (const Message weakness = weaknessOf(detector); !weakness.empty()) {
        job.warn(weakness);
    }
}

ScoreResult scoreProject(const Project& project, const Job& job) {
    ScoreResult result;
    int flattered = 0;
    project.transaction([&] {
        const Run run = requireRun(project);
        if (!project.detectors().active()) {
            adoptBuiltIn(project, run.instrument, job);
        }
        const Scorer scorer = Scorer::require(project);
        scorer.check(run, job);
        const std::vector<Key> keys = project.documents().all();
        for (const Key key : keys) {
            job.report({Message("Scoring"), result.scored + result.unprobed, std::ssize(keys)});
            const StoredDocument document = project.documents().load(key);
            const bool scored = scorer.score(document, run.key);
            ++(scored ? result.scored : result.unprobed);
            if (!scored && project.runs().hasBlock(run.key, document.version, block::paper)) {
                result.condensed.insert(key);
            }
            if (const Key original = project.reviews().load(key).original(); original != document.version) {
                scorer.score(project.documents().loadVersion(original), run.key);
            }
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
