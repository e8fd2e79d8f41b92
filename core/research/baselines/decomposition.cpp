#include "core/evidence/decoder/forced_passes.h"
#include "core/nn/sampler.h"
#include "core/research/baselines/generating.h"

namespace revprobe {
namespace {

constexpr const char* rewordRequest =
    "\n\nThe same hospital course, with the same facts, reworded so that nothing in it is ambiguous:\n";

std::vector<Prompt> reworded(const Reader& reader, const SourceWork& work, const Prompt& passage,
                             const std::vector<int>& request) {
    const auto ends = [&](std::span<const int> drawn) { return reader.tokenizer.isSpecial(drawn.back()); };
    std::vector<Prompt> passages;
    for (const std::vector<int>& ids :
         sample(reader.model,
                {.trunk = {passage.prefix.begin(), passage.prefix.begin() + passage.source.end},
                 .prompts = {request},
                 .samples = rewordingsOfSource,
                 .mostTokens = passage.source.size(),
                 .seed = work.seedFor(work.source),
                 .ends = ends},
                work.job)) {
        const FramedSource framed =
            reader.frame(reader.tokenizer.decode(ids), passage.summaries.front(), work.longestSummary());
        passages.push_back({framed.ids, framed.source, passage.summaries});
    }
    return passages;
}

} // namespace

std::vector<std::vector<float>> decomposedUncertainties(const Reader& reader, const SourceWork& work) {
    const std::vector<int> request = reader.tokenizer.encode(rewordRequest).ids;
    // The context must hold the source and its rewording.
    const int size = (reader.model.config().context - static_cast<int>(request.size())) / 2;
    return readPassages(reader, work, size, [&](const Prompt& passage, std::span<const std::size_t>) {
        std::vector<std::vector<float>> values;
        for (auto& [total, model] : readEnsemble(reader.model, reworded(reader, work, passage, request), work.job)) {
            total.insert(total.end(), model.begin(), model.end());
            values.push_back(std::move(total));
        }
        return values;
    });
}

} // namespace revprobe
