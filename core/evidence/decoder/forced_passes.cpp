#include "core/evidence/decoder/forced_passes.h"

#include "core/evidence/decoder/branching.h"
#include "core/nn/decoder/guard.h"

#include <ATen/ops/cat.h>

namespace revprobe {
namespace {

/// The logits exist for so many rows at a time.
constexpr int logitRows = 128;

at::Tensor entropiesOf(const at::Tensor& probabilities) {
    return probabilities.add(1e-10).log_().mul_(probabilities).sum(1).neg_();
}

class StateReader final : public Observer {
public:
    StateReader(at::Tensor rows, int blocks, std::vector<at::Tensor>& layers)
        : rows_(std::move(rows)), step_(std::min(4, blocks)), layers_(layers) {}

    void onState(int index, const at::Tensor& states) override {
        if (index > 0 && index % step_ == 0) {
            layers_.push_back(states.index_select(0, rows_.to(states.device())).cpu());
        }
    }

private:
    at::Tensor rows_;
    int step_;
    std::vector<at::Tensor>& layers_;
};

} // namespace

std::vector<Answer> ask(const LanguageModel& model, const std::vector<int>& trunk, std::span<const Question> questions,
                        const Job& job) {
    std::vector<Answer> answers;
    Decoder& decoder = model.decoder();
    runGuarded([&] {
        while (answers.size() < questions.size()) {
            const auto rest = questions.subspan(answers.size());
            Batch batch;
            const Span shared = batch.append(trunk);
            batch.firstOutputRow = shared.end;
            std::vector<int> lastRows;
            do {
                lastRows.push_back(batch.append(rest[lastRows.size()].ids, shared).end - 1 - shared.end);
            } while (lastRows.size() < std::min<std::size_t>(rest.size(), logitRows) &&
                     lastRows.back() < std::max(model.placement().batchRows, 2 * shared.size()));
            const at::Tensor logits =
                decoder.logits(decoder.run(batch, {}, job).index_select(0, decoder.upload(lastRows)))
                    .to(at::kCPU, at::kFloat);
            const auto logit = logits.accessor<float, 2>();
            for (int row = 0; const float entropy : valuesOf(entropiesOf(logits.softmax(1)))) {
                answers.push_back({entropy, logit[row][rest[row].yes] > logit[row][rest[row].no]});
                ++row;
            }
        }
    });
    return answers;
}

TokenRows readStates(const LanguageModel& model, const Prompt& prompt, const std::vector<int>& tokens, const Job& job) {
    TokenRows rows;
    runGuarded([&] {
        std::vector<at::Tensor> layers;
        Observers observers;
        observers.push_back(
            std::make_unique<StateReader>(model.decoder().upload(tokens).add(1), model.config().blocks, layers));
        model.decoder().run(branchedBatch(prompt), observers, job);
        rows = rowValuesOf(at::cat(layers, 1));
    });
    return rows;
}

std::vector<EnsembleEntropy> readEnsemble(const LanguageModel& model, std::span<const Prompt> prompts, const Job& job) {
    std::vector<EnsembleEntropy> results(prompts.front().summaries.size());
    Decoder& decoder = model.decoder();
    runGuarded([&] {
        std::vector<std::vector<at::Tensor>> statesOfSummary(results.size());
        for (const Prompt& prompt : prompts) {
            const Batch batch = branchedBatch(prompt);
            const at::Tensor states = decoder.run(batch, {}, job);
            for (std::size_t i = 0; i < results.size(); ++i) {
                statesOfSummary[i].push_back(branchRows(states, batch, i).slice(0, 0, -1));
            }
        }
        const auto members = static_cast<double>(prompts.size());
        for (std::size_t i = 0; i < results.size(); ++i) {
            for (int first = 0; first < statesOfSummary[i].front().size(0); first += logitRows) {
                job.throwIfStopped();
                at::Tensor mean;
                at::Tensor entropy;
                for (const at::Tensor& states : statesOfSummary[i]) {
                    const at::Tensor own =
                        decoder.logits(rowsOf(states, {first, first + logitRows})).to(at::kFloat).softmax(1);
                    entropy = entropy.defined() ? entropy.add_(entropiesOf(own)) : entropiesOf(own);
                    mean = mean.defined() ? mean.add_(own) : own;
                }
                std::ranges::copy(valuesOf(entropiesOf(mean.div_(members))), std::back_inserter(results[i].total));
                std::ranges::copy(valuesOf(entropy.div_(members)), std::back_inserter(results[i].model));
            }
        }
    });
    return results;
}

} // namespace revprobe
