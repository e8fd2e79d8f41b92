#include "core/research/baseline_run.h"

#include "core/base/digest.h"
#include "core/research/baselines/entropy_probes.h"

namespace revprobe {
namespace {

std::vector<std::size_t> spreadChoice(const LabelledSet& set, const TestPlan& plan, std::vector<std::size_t> pairs,
                                      int seed, std::size_t count) {
    std::vector<std::size_t> side(set.examples.size(), plan.rounds.size());
    for (std::size_t round = 0; round < plan.rounds.size(); ++round) {
        std::ranges::for_each(plan.rounds[round].test, [&](std::size_t pair) { side[pair] = round; });
    }
    std::map<std::string, std::size_t> shuffled;
    for (const std::size_t pair : pairs) {
        shuffled[sha256(std::to_string(seed) + "\n" + set.documents[pair].content.id)] = pair;
    }
    std::vector<std::size_t> taken(plan.rounds.size() + 1);
    std::vector<std::size_t> turn(side.size());
    for (const auto& [hash, pair] : shuffled) {
        turn[pair] = taken[side[pair]]++;
    }
    std::ranges::sort(pairs, {}, [&](std::size_t pair) { return std::pair(turn[pair], side[pair]); });
    pairs.resize(std::min(count, pairs.size()));
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace

BaselineRuns::BaselineRuns(const Project& project, const MeasurementSet& measurementSet, const LabelledSet& set,
                           const TestPlan& plan, int seed, std::optional<int> samplingPairs)
    : project_(project), measurementSet_(measurementSet), set_(set), plan_(plan), seed_(seed) {
    for (std::size_t pair = 0; pair < set.examples.size(); ++pair) {
        if (!set.examples[pair].fromCorpus) {
            all_.push_back(pair);
        }
    }
    sampled_ = samplingPairs ? spreadChoice(set, plan, all_, seed, *samplingPairs) : all_;
}

std::vector<std::size_t> BaselineRuns::pairsFor(const Baseline& baseline) const {
    return baseline.slow() ? sampled_ : all_;
}

std::vector<PassRequest> BaselineRuns::requests(const std::vector<std::string>& keys) const {
    std::vector<PassRequest> all;
    for (const std::string& key : keys) {
        const Baseline& baseline =
            findBaseline(key) != nullptr ? *findBaseline(key) : throw Error("Unknown baseline \"%1\".", key);
        std::vector<Key> versions;
        std::ranges::transform(pairsFor(baseline), std::back_inserter(versions),
                               [&](std::size_t pair) { return set_.documents[pair].version; });
        for (const BaselinePass* pass : baseline.passes) {
            all.push_back({pass, versions});
        }
    }
    return all;
}

std::optional<std::vector<float>> BaselineRuns::stored(const BaselinePass& pass, std::size_t pair) const {
    return project_.research().loadValues(measurementSet_.key, set_.documents[pair].version, storedNameOf(pass, seed_));
}

std::vector<float> BaselineRuns::counting(std::size_t pair, const std::vector<float>& scores) const {
    const std::vector<Token> probed =
        project_.measurements().load(measurementSet_.key, set_.documents[pair].version).value().tokens;
    const std::vector<Token>& wanted = set_.examples[pair].tokens;
    std::vector<float> kept;
    for (std::size_t token = 0; token < probed.size() && kept.size() < wanted.size(); ++token) {
        if (probed[token] == wanted[kept.size()]) {
            kept.push_back(scores.at(token));
        }
    }
    return kept;
}

BaselineRuns::ScoresOfPairs BaselineRuns::score(const Baseline& baseline, const Job& job) const {
    ScoresOfPairs scores;
    for (const std::size_t pair : pairsFor(baseline)) {
        job.throwIfStopped();
        if (const auto values =
                baseline.passes.empty() ? std::vector<float>() : stored(*baseline.passes.front(), pair)) {
            const auto probed = project_.measurements().load(measurementSet_.key, set_.documents[pair].version,
                                                             {block::paper, block::baselines});
            scores[pair] = counting(pair, baseline.score(probed.value().blocks, *values));
        }
    }
    return scores;
}

BaselineRuns::ScoresOfPairs BaselineRuns::scoreByProbe(const Baseline& baseline, const Round& round,
                                                       const Job& job) const {
    std::map<std::size_t, EntropyProbe::Summary> summaries;
    std::vector<const EntropyProbe::Summary*> training;
    for (const std::size_t pair : sampled_) {
        auto entropies = stored(*baseline.passes[0], pair);
        auto states = stored(*baseline.passes[1], pair);
        if (entropies && states) {
            const StoredDocument& document = set_.documents[pair];
            const ProbedSummary text{document.content.summary,
                                     project_.measurements().load(measurementSet_.key, document.version)->tokens};
            summaries[pair] = {text.sentences(), std::move(*entropies), std::move(*states)};
            if (std::ranges::count(round.training, &set_.examples[pair]) > 0) {
                training.push_back(&summaries[pair]);
            }
        }
    }
    const EntropyProbe probe(training, job);
    ScoresOfPairs scores;
    for (const auto& [pair, summary] : summaries) {
        scores[pair] = counting(pair, probe.score(summary));
    }
    return scores;
}

void BaselineRuns::addRound(RunResult& result, std::size_t number, const ScoresOfPairs& scores) const {
    const Round& round = plan_.rounds[number];
    const std::set<const Example*> trainingSide(round.training.begin(), round.training.end());
    std::vector<Scored> training;
    for (const auto& [pair, values] : scores) {
        for (std::size_t token = 0; token < values.size() && trainingSide.contains(&set_.examples[pair]); ++token) {
            training.push_back({values[token], set_.examples[pair].labels[token]});
        }
    }
    const float threshold = bestF1Threshold(training);
    for (const std::size_t pair : round.test) {
        if (scores.contains(pair)) {
            result.pairs.push_back(testedPairOf(set_, pair, number, scores.at(pair), threshold));
        }
    }
}

RunResult BaselineRuns::test(const Baseline& baseline, const Job& job) const {
    RunResult result;
    ScoresOfPairs scores = baseline.score != nullptr ? score(baseline, job) : ScoresOfPairs();
    for (std::size_t number = 0; number < plan_.rounds.size(); ++number) {
        if (baseline.score == nullptr) {
            scores = scoreByProbe(baseline, plan_.rounds[number], job);
        }
        addRound(result, number, scores);
    }
    return result;
}

RunResult BaselineRuns::test(const std::function<std::vector<float>(const Example&)>& scoresOf) const {
    ScoresOfPairs scores;
    for (const std::size_t pair : all_) {
        scores[pair] = scoresOf(set_.examples[pair]);
    }
    RunResult result;
    for (std::size_t number = 0; number < plan_.rounds.size(); ++number) {
        addRound(result, number, scores);
    }
    return result;
}

} // namespace revprobe
