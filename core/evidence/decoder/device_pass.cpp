#include "core/evidence/decoder/device_pass.h"

#include "core/evidence/decoder/observers/observers.h"
#include "core/nn/kernels/distribution_summary.h"

#include <ATen/ops/cat.h>

namespace revprobe {
namespace {

/// [tokens, candidates]
at::Tensor candidateCosines(Decoder& decoder, const at::Tensor& tokens, const at::Tensor& distributions) {
    constexpr int first = offsetof(DistributionSummary, topIds) / sizeof(float);
    const at::Tensor candidates =
        columnsOf(distributions, {first, first + DistributionSummary::candidates}).to(at::kLong);
    const at::Tensor embedded = decoder.embed(tokens).to(at::kFloat);
    std::vector<at::Tensor> cosines;
    for (const at::Tensor& ids : candidates.unbind(1)) {
        cosines.push_back(decoder.kernels().compareStates(embedded, decoder.embed(ids).to(at::kFloat))[1].unsqueeze(1));
    }
    return at::cat(cosines, 1);
}

/// One Prediction a row. The logits exist for a few rows at a time.
at::Tensor predict(Decoder& decoder, const Layout& layout, const at::Tensor& finalStates, const at::Tensor& prior,
                   const Job& job) {
    const int count = layout.tokenCount();
    const int largestPiece = std::max(16, (1 << 23) / decoder.config().vocabulary);
    const int pieces = (count + largestPiece - 1) / largestPiece;
    const int pieceRows = (count + pieces - 1) / pieces;
    const at::Tensor targets = decoder.upload(layout.targets);
    const at::Tensor priorEntropy = prior.exp().mul(prior).sum(0, true).neg();

    std::vector<at::Tensor> results;
    for (int start = 0; start < count; start += pieceRows) {
        job.throwIfStopped();
        const Span rows{start, std::min(count, start + pieceRows)};
        const at::Tensor tokens = rowsOf(targets, rows);
        const auto logits =
            decoder.logits(at::cat({rowsOf(finalStates, rows), rowsOf(finalStates, shifted(rows, count))})).chunk(2);
        const at::Tensor distributions = decoder.kernels().compareLogits(logits[0], logits[1], tokens);
        results.push_back(at::cat({distributions, candidateCosines(decoder, tokens, distributions),
                                   prior.gather(0, tokens).unsqueeze(1), priorEntropy.expand({rows.size(), 1})},
                                  1));
    }
    return at::cat(results);
}

} // namespace

at::Tensor runPrior(Decoder& decoder, const Job& job) {
    Batch batch;
    batch.append({decoder.config().bos});
    return decoder.logits(decoder.run(batch, {}, job))[0].to(at::kFloat).log_softmax(0);
}

DevicePass runPasses(Decoder& decoder, const Layout& layout, const at::Tensor& prior, const Job& job,
                     std::unique_ptr<Observer> recorder) {
    const int vocabulary = decoder.config().vocabulary;
    if (std::ranges::max(layout.batch.tokens) >= vocabulary || std::ranges::max(layout.targets) >= vocabulary) {
        throw Error("tokenizer.json has more tokens than the model's %1: it belongs to another model.", vocabulary);
    }
    DeviceColumns columns(layout.tokenCount());
    Observers observers = makeObservers(
        {layout, {decoder.config().blocks, decoder.config().heads}, decoder.kernels(), columns, &decoder});
    if (recorder) {
        observers.push_back(std::move(recorder));
    }
    const at::Tensor finalStates = decoder.run(layout.batch, observers, job);
    observers.clear();
    if (!layout.bothPasses) {
        return {columns.joined(decoder.homeDevice()), columns.names(), columns.hiddenStates()};
    }
    return {at::cat({predict(decoder, layout, finalStates, prior, job), columns.joined(decoder.homeDevice())}, 1),
            columns.names(), columns.hiddenStates()};
}

} // namespace revprobe
