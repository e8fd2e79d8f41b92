#include "core/research/baselines/entropy_probes.h"

#include "core/detector/calibration.h"
#include "core/evidence/decoder/forced_passes.h"

#include <numeric>

namespace revprobe {

std::vector<std::vector<float>> sentenceStates(const Reader& reader, const SourceWork& work) {
    std::vector<std::vector<float>> values;
    for (const ProbedSummary& summary : work.summaries) {
        std::vector<int> lastTokens;
        std::ranges::transform(summary.sentences(), std::back_inserter(lastTokens),
                               [](Span sentence) { return sentence.end - 1; });
        const FramedSource framed = reader.frame(work.source, summary.ids(), summary.tokens.size());
        std::vector<float>& joined = values.emplace_back();
        for (const auto& row :
             readStates(reader.model, {framed.ids, framed.source, {summary.ids()}}, lastTokens, work.job)) {
            joined.insert(joined.end(), row.begin(), row.end());
        }
    }
    return values;
}

std::optional<float> leastErrorCut(std::vector<float> values) {
    std::ranges::sort(values);
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    std::optional<float> cut;
    double mostExplained = -1;
    double lower = 0;
    for (std::size_t count = 1; count < values.size(); ++count) {
        lower += values[count - 1];
        const double explained = lower * lower / static_cast<double>(count) +
                                 (total - lower) * (total - lower) / static_cast<double>(values.size() - count);
        if (values[count - 1] < values[count] && explained > mostExplained) {
            mostExplained = explained;
            cut = std::midpoint(values[count - 1], values[count]);
        }
    }
    return cut;
}

EntropyProbe::EntropyProbe(const std::vector<const Summary*>& training, const Job& job) {
    Matrix states;
    std::vector<float> targets;
    for (const Summary* summary : training) {
        states.columns = summary->states.size() / summary->sentences.size();
        states.values.insert(states.values.end(), summary->states.begin(), summary->states.end());
        for (const Span sentence : summary->sentences) {
            targets.push_back(summary->entropies.at(sentence.start));
        }
    }
    if (const auto cut = leastErrorCut(targets)) {
        std::ranges::for_each(targets, [&](float& entropy) { entropy = entropy > *cut ? 1 : 0; });
        BoosterSettings settings = settingsOf(logisticClassifier).front();
        settings.positiveBoost = 0;
        regression_ = Booster::train(states, targets, settings, 0, [&] { job.throwIfStopped(); });
    }
}

std::vector<float> EntropyProbe::score(const Summary& summary) const {
    const std::size_t count = summary.sentences.size();
    const std::vector<float> margins =
        regression_ ? regression_->margins({summary.states.size() / count, summary.states}) : std::vector<float>(count);
    std::vector<float> scores;
    for (std::size_t i = 0; i < count; ++i) {
        scores.resize(summary.sentences[i].end, Calibration().score(margins[i]));
    }
    return scores;
}

} // namespace revprobe
