#include "core/probe/pair_prober.h"

#include "core/probe/framing.h"
#include "core/probe/window_merge.h"

#include <utility>

namespace revprobe {
namespace {

/// Summary rows times positions. The observers hold about 70 bytes for each, so past this a source is read again.
constexpr std::int64_t mostAttentionCells = 6'000'000;

struct Pending {
    std::vector<int> ids;
    WindowMerge merge;
    std::function<void(Measurement)> onMeasured;
};

std::shared_ptr<Pending> prepare(const PairProber::Summary& summary, const Tokenizer& tokenizer) {
    Encoding encoding = tokenizer.encode(summary.text);
    std::vector<Token> tokens;
    tokens.reserve(encoding.ids.size());
    for (std::size_t i = 0; i < encoding.ids.size(); ++i) {
        tokens.push_back({encoding.ids[i], encoding.offsets[i]});
    }
    return std::make_shared<Pending>(std::move(encoding.ids), WindowMerge(summary.text, std::move(tokens)),
                                     summary.onMeasured);
}

std::function<void(Blocks)> receiverFor(const std::shared_ptr<Pending>& pending, const FramedSource& window,
                                        std::size_t windows) {
    return [pending, offsets = window.offsets, windows](Blocks blocks) {
        pending->merge.add(std::move(blocks), offsets);
        if (pending->merge.result().windows == windows) {
            pending->onMeasured(std::move(pending->merge.result()));
        }
    };
}

} // namespace

PairProber::PairProber(const LanguageModel& model, Tokenizer tokenizer, Job job)
    : tokenizer_(std::move(tokenizer)), prober_(model, barePrefix(tokenizer_, model.config().bos)),
      job_(std::move(job)) {}

void PairProber::add(std::string_view source, const std::vector<Summary>& summaries) {
    const ModelConfig& config = prober_.model().config();
    const FramedSource framed = FramedSource::frame(tokenizer_, config.bos, source);

    Passage shared{framed.ids, framed.source};
    std::vector<std::function<void(Blocks)>> receivers;
    std::int64_t cells = 0;
    for (const Summary& summary : summaries) {
        const auto pending = prepare(summary, tokenizer_);
        const auto length = static_cast<int>(pending->ids.size());
        const auto windows = framed.windows(config.context - length);
        if (length == 0) {
            summary.onRefused(Message("the model's tokenizer finds no token in the summary"));
        } else if (windows.empty()) {
            summary.onRefused(
                Message("the summary's %1 tokens leave no room for the source in the model's context of %2", length,
                        config.context));
        } else if (windows.size() > 1) {
            for (const FramedSource& window : windows) {
                enqueue({window.ids, window.source, {pending->ids}}, {receiverFor(pending, window, windows.size())});
            }
        } else {
            const std::int64_t ownCells = length * (std::ssize(framed.ids) + length);
            if (cells > 0 && cells + ownCells > mostAttentionCells) {
                enqueue(std::exchange(shared, {framed.ids, framed.source}), std::exchange(receivers, {}));
                cells = 0;
            }
            cells += ownCells;
            shared.summaries.push_back(pending->ids);
            receivers.push_back(receiverFor(pending, framed, 1));
        }
    }
    if (!receivers.empty()) {
        enqueue(std::move(shared), std::move(receivers));
    }
}

void PairProber::enqueue(Passage passage, std::vector<std::function<void(Blocks)>> receivers) {
    const int batchRows = prober_.model().placement().batchRows;
    if (queuedRows_ + passage.rows() > batchRows) {
        flush();
    }
    queuedRows_ += passage.rows();
    queue_.push_back(std::move(passage));
    std::ranges::move(receivers, std::back_inserter(receivers_));
    if (queuedRows_ >= batchRows) {
        flush();
    }
}

void PairProber::flush() {
    const auto passages = std::exchange(queue_, {});
    const auto receivers = std::exchange(receivers_, {});
    queuedRows_ = 0;
    if (passages.empty()) {
        return;
    }
    std::vector<Blocks> results = prober_.probe(passages, job_);
    for (std::size_t i = 0; i < results.size(); ++i) {
        receivers[i](std::move(results[i]));
    }
    if (onBatch) {
        onBatch(passages);
    }
}

} // namespace revprobe
