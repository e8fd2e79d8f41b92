#include "core/nn/sampler.h"

#include "core/nn/decoder/guard.h"
#include "core/nn/decoder/key_value_cache.h"

#include <ATen/ops/searchsorted.h>
#include <ATen/ops/tensor.h>

#include <random>

namespace revprobe {
namespace {

struct Growing {
    std::vector<int>* drawn;
    std::mt19937 random;
    int last;
    bool ended = false;
};

/// So many sequences have room for their keys and values.
int batchSize(const LanguageModel& model, const SampleRequest& request) {
    constexpr std::int64_t mostSequences = 128;
    const std::int64_t room = std::min(model.placement().batchRoom / 2, std::int64_t{2} << 30);
    const auto places = std::ssize(std::ranges::max(request.prompts, {}, &std::vector<int>::size)) + request.mostTokens;
    const std::int64_t bytes = places * model.config().blocks * model.config().keyWidth() * 2 * 4;
    return static_cast<int>(std::clamp<std::int64_t>(room / bytes, 1, mostSequences));
}

/// On the host, an id for each row of logits.
at::Tensor draw(const at::Tensor& logits, double temperature, std::vector<Growing>& rows) {
    if (temperature <= 0) {
        return logits.argmax(1).cpu();
    }
    std::vector<float> shares;
    shares.reserve(rows.size());
    for (Growing& row : rows) {
        // Not a standard distribution, whose numbers differ between libraries.
        shares.push_back((static_cast<float>(row.random() >> 9U) + 0.5F) * 0x1p-23F);
    }
    const at::Tensor sums = logits.to(at::kFloat).div(temperature).softmax(1).cumsum_(1);
    const at::Tensor targets = at::tensor(shares).to(sums.device()).unsqueeze(1).mul_(sums.slice(1, -1));
    return at::searchsorted(sums, targets).clamp_max_(sums.size(1) - 1).flatten().cpu();
}

void dropEnded(std::vector<Growing>& rows, KeyValueCache& cache) {
    std::vector<int> going;
    for (int i = 0; i < rows.size(); ++i) {
        if (!rows[i].ended) {
            going.push_back(i);
        }
    }
    // Dropping copies the cache, so it waits until that pays.
    if (4 * going.size() <= 3 * rows.size()) {
        std::erase_if(rows, [](const Growing& row) { return row.ended; });
        if (!rows.empty()) {
            cache.keep(going);
        }
    }
}

void grow(Decoder& decoder, KeyValueCache cache, std::vector<Growing> rows, const SampleRequest& request,
          const Job& job) {
    for (int step = 0; step < request.mostTokens && !rows.empty(); ++step) {
        Batch batch{.cache = &cache};
        std::ranges::transform(rows, std::back_inserter(batch.tokens), &Growing::last);
        const at::Tensor ids = draw(decoder.logits(decoder.run(batch, {}, job)), request.temperature, rows);
        const auto* id = ids.const_data_ptr<std::int64_t>();
        for (Growing& row : rows) {
            row.last = static_cast<int>(*id++);
            if (!row.ended) {
                row.drawn->push_back(row.last);
                row.ended = request.ends && request.ends(*row.drawn);
            }
        }
        dropEnded(rows, cache);
    }
}

} // namespace

std::vector<std::vector<int>> sample(const LanguageModel& model, const SampleRequest& request, const Job& job) {
    std::vector<std::vector<int>> samples(request.prompts.size() * request.samples);
    if (samples.empty()) {
        return samples;
    }
    runGuarded([&] {
        Batch batch;
        const Span trunk = batch.append(request.trunk);
        for (const std::vector<int>& prompt : request.prompts) {
            if (prompt.size() < 2) {
                throw std::invalid_argument("A prompt needs two tokens");
            }
            batch.append({prompt.begin(), prompt.end() - 1}, trunk);
        }
        const std::vector<Remembered> remembered = remember(model.decoder(), std::move(batch), job);
        const std::size_t together = batchSize(model, request);
        for (std::size_t first = 0; first < samples.size(); first += together) {
            std::vector<const Remembered*> branches;
            std::vector<Growing> rows;
            for (std::size_t i = first; i < std::min(samples.size(), first + together); ++i) {
                const std::size_t prompt = i / request.samples;
                std::seed_seq seed{request.seed, request.seed >> 32U, std::uint64_t{i}};
                branches.push_back(&remembered[1 + prompt]);
                rows.push_back({&samples[i], std::mt19937(seed), request.prompts[prompt].back()});
            }
            grow(model.decoder(), {remembered.front(), branches, request.mostTokens}, std::move(rows), request, job);
        }
    });
    return samples;
}

} // namespace revprobe
