#include "core/research/baselines/cost.h"

#include "core/nn/sampler.h"
#include "core/research/baselines/generating.h"

#include <chrono>

namespace revprobe {
namespace {

/// Typical of an explanation that ends with its sentence, and of a question to the judge.
constexpr double explanationTokens = 35;
constexpr double questionTokens = 65;
/// Of the 45 pairs of explanations, in two directions, clustering asks about a part only.
constexpr double questionsOfSentence = 30;

} // namespace

PassCost::PassCost(const Reader& reader, const Job& job) : reader_(reader) {
    const int bos = reader.model.config().bos;
    const int trunk = std::min(256, reader.model.config().context / 2);
    const auto timed = [&](int samples, int steps) {
        const auto start = std::chrono::steady_clock::now();
        sample(reader.model, {std::vector(trunk, bos), {{bos, bos}}, samples, steps}, job);
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    constexpr int steps = 8;
    constexpr int hiddenStates = 64;
    timed(1, 1); // The first pass compiles kernels.
    const double reading = timed(1, 0);
    tokenRead_ = reading / trunk;
    narrowStep_ = std::max(0.0, timed(rewordingsOfSource, steps) - reading) / steps;
    tokenSampled_ = std::max(0.0, timed(hiddenStates, steps) - reading) / (steps * hiddenStates);
}

double PassCost::seconds(std::string_view pass, const SourceWork& work) const {
    const auto source = static_cast<double>(reader_.tokenizer.encode(work.source).ids.size());
    double sum = pass == "decomposition" ? source * (narrowStep_ + (1 + rewordingsOfSource) * tokenRead_) : 0;
    for (const ProbedSummary& summary : work.summaries) {
        const auto tokens = static_cast<double>(summary.tokens.size());
        sum += (pass == "decomposition" ? rewordingsOfSource * tokens : source + tokens) * tokenRead_;
        if (pass == "semantic_entropy") {
            sum += static_cast<double>(summary.sentences().size()) *
                   (explanationsOfSentence * explanationTokens * tokenSampled_ +
                    questionsOfSentence * questionTokens * tokenRead_);
        } else if (pass == "cloze") {
            sum += tokens * tokens * tokenRead_;
        }
    }
    return sum;
}

} // namespace revprobe
