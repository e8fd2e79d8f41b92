#include "core/research/score_sources.h"

#include "core/text/offsets.h"

namespace revprobe {
namespace {

ScoredDocuments scoresOfDetector(const Project& project, Key detector, Key wanted, const Job& job) {
    const Scorer scorer(project, project.detectors().load(detector));
    const bool inUse = project.detectors().active() == detector;
    std::optional<Key> set = project.measurements().find(scorer.detector().modelIdentity);
    if (const auto last = project.measurements().last(); last && scorer.refusal(*last).empty()) {
        set = last->key;
    }
    std::vector<Key> keys = project.documents().all();
    keys.resize(std::min(keys.size(), mostComparedDocuments));
    if (std::ranges::count(keys, wanted) == 0 && project.documents().has(wanted)) {
        keys.push_back(wanted);
    }
    ScoredDocuments all;
    for (std::int64_t done = 0; const Key key : keys) {
        job.report({Message("Scoring"), done++, std::ssize(keys)});
        ScoredPair pair = DocumentResult::loadLabelled(project, key);
        if (!inUse) {
            const auto example =
                set && !pair.document.alerts.preventChecking() ? scorer.exampleOf(pair.document, *set) : std::nullopt;
            if (!example) {
                continue;
            }
            pair.tokens = example->tokens;
            pair.labels = example->labels;
            TokenScores scores = scorer.detector().score(scorer.classifierFor(pair.document.content), *example);
            pair.scores = std::move(scores.values);
            pair.types = std::move(scores.types);
        }
        if (pair.checked()) {
            pair.threshold = scorer.threshold();
            all.emplace(key, std::move(pair));
        }
    }
    return all;
}

void addDisagreements(std::vector<Disagreement>& all, const ScoredPair& one, const ScoredPair& other, bool byFirst) {
    const Document& pair = one.document.content;
    const TextOffsets summary(pair.summary);
    const std::vector<Flag> others = flagsOf(other);
    for (const Flag& flag : flagsOf(one)) {
        const auto overlaps = [&](const Anchor& each) { return each.span.overlaps(flag.span); };
        if (std::ranges::none_of(others, overlaps)) {
            all.push_back({one.document.key, pair.id, std::string(summary.slice(flag.span)), flag.span, byFirst,
                           pair.labels ? std::optional(std::ranges::any_of(*pair.labels, overlaps)) : std::nullopt});
        }
    }
}

} // namespace

std::vector<ScoreSource> scoreSourcesOf(const Project& project) {
    std::vector<ScoreSource> sources;
    for (const Key key : project.detectors().all()) {
        const Scorer scorer(project, project.detectors().load(key));
        sources.push_back({ScoreSource::Kind::Detector, key,
                           sources.empty() ? Message("%1, in use", scorer.title()) : scorer.title()});
    }
    for (const Key key : project.research().runs()) {
        sources.push_back(
            {ScoreSource::Kind::Run, key, Message("Run %1: %2", key, RunSettings::load(project, key).title())});
    }
    return sources;
}

ScoredDocuments scoresOf(const Project& project, const ScoreSource& source, Key wanted, const Job& job) {
    if (source.kind == ScoreSource::Kind::Detector) {
        return scoresOfDetector(project, source.key, wanted, job);
    }
    ScoredDocuments all;
    for (ExperimentRun run = ExperimentRun::load(project, source.key); ScoredPair& pair : run.result.pairs) {
        const Key key = pair.document.key;
        all.emplace(key, std::move(pair));
    }
    return all;
}

std::vector<Disagreement> disagreementsOf(const ScoredDocuments& first, const ScoredDocuments& second) {
    std::vector<Disagreement> all;
    for (const auto& [key, pair] : first) {
        if (const auto other = second.find(key);
            other != second.end() && other->second.document.version == pair.document.version) {
            addDisagreements(all, pair, other->second, true);
            addDisagreements(all, other->second, pair, false);
        }
    }
    std::ranges::stable_sort(all, {}, [](const Disagreement& each) { return std::pair(each.document, each.span); });
    return all;
}

} // namespace revprobe
