#include "core/evidence/decoder/pair_prober.h"

#include "core/evidence/decoder/framing.h"
#include "core/evidence/decoder/masking.h"
#include "core/evidence/decoder/window_merge.h"
#include "core/evidence/wording/excerpt.h"

#include <numeric>
#include <utility>

namespace revprobe {
namespace {

/// Summary tokens times positions, which the observers hold. Past this, a source is read again.
constexpr std::int64_t mostAttentionCells = 6'000'000;

struct Pending {
    std::vector<int> ids;
    WindowMerge merge;
    std::function<void(Measurement)> onMeasured;
    std::vector<MaskQuestions> questions; ///< One set or none, as a Prompt of this summary takes them.

    /// The most positions that follow the framed source in any pass.
    int reach() const {
        std::size_t most = ids.size();
        for (const MaskQuestions& ofTokens : questions) {
            for (std::size_t token = 0; token < ofTokens.size(); ++token) {
                most = std::max(most, token + ofTokens[token].size());
            }
        }
        return static_cast<int>(most);
    }
};

std::shared_ptr<Pending> prepare(const PairProber::Summary& summary, const Tokenizer& tokenizer, bool masked) {
    const std::vector<Token> tokens = tokensOf(tokenizer, summary.text);
    auto pending = std::make_shared<Pending>(std::vector<int>(), WindowMerge(summary.text, tokens), summary.onMeasured);
    std::ranges::transform(tokens, std::back_inserter(pending->ids), &Token::id);
    if (masked) {
        pending->questions.push_back(maskQuestions(tokenizer, summary.text, tokens));
    }
    return pending;
}

/// Empty if the summary can be probed.
Message refusal(const LanguageModel& model, const std::vector<FramedSource>& windows, std::int64_t length,
                bool grounded) {
    if (length == 0) {
        return Message("the model's tokenizer finds no token in the summary");
    }
    if (windows.empty()) {
        return Message("the summary's %1 tokens leave no room for the source in the model's context of %2", length,
                       model.config().context);
    }
    const std::int64_t positions = std::ssize(windows.front().ids) + length;
    // Linux kills a process that outgrows the memory, which leaves no chance to give advice.
    if (const std::int64_t bytes = batchBytes(model.config(), positions + length, length * positions, grounded);
        bytes > model.placement().batchRoom) {
        return Message("it needs %1 of memory beside the model, and %2 is left. A lower memory limit holds less of the "
                       "model, and so leaves more",
                       formatBytes(bytes), formatBytes(model.placement().batchRoom));
    }
    return {};
}

std::function<void(Reading)> receiverFor(const std::shared_ptr<Pending>& pending, const FramedSource& window,
                                         std::size_t windows) {
    return [pending, offsets = window.offsets, windows](Reading reading) {
        pending->merge.add(std::move(reading.blocks), offsets, std::move(reading.hiddenStates));
        if (pending->merge.result().windows == windows) {
            pending->onMeasured(std::move(pending->merge.result()));
        }
    };
}

} // namespace

PairProber::PairProber(const LanguageModel& model, Tokenizer tokenizer)
    : tokenizer_(std::move(tokenizer)), prober_(model, barePrefix(tokenizer_, model.config().bos)) {}

void PairProber::start(SourceIds sources, Job job, std::int64_t cacheRoom) {
    sources_ = std::move(sources);
    job_ = std::move(job);
    cacheRoom_ = cacheRoom;
    hasSource_ = false;
    queue_.clear();
    receivers_.clear();
    onBatch = {};
}

void PairProber::add(std::string_view source, const std::vector<Summary>& summaries) {
    const ModelConfig& config = prober_.model().config();
    const bool grounded = needOwnRows(sources_);
    const bool masked = sources_.contains(source_id::masked);
    const FramedSource framed = FramedSource::frame(tokenizer_, config.bos, source);
    if (hasSource_) {
        // In a job of many sources, keeping each would only cost time and memory.
        cacheRoom_ = 0;
    }
    hasSource_ = true;

    Prompt shared{framed.ids, framed.source};
    std::vector<std::function<void(Reading)>> receivers;
    std::int64_t cells = 0;
    for (const Summary& summary : summaries) {
        const auto pending = prepare(summary, tokenizer_, masked);
        const auto length = static_cast<int>(pending->ids.size());
        // The paper's features are those of the whole source, so only the lower layers read an excerpt.
        const auto windows = (needLowerLayersOnly(sources_) ? framed.only(excerptOf(source, summary.text)) : framed)
                                 .windows(config.context - pending->reach());
        if (const Message cause = refusal(prober_.model(), windows, length, grounded); !cause.empty()) {
            summary.onRefused(cause);
        } else if (windows.front().ids.size() < framed.ids.size()) {
            // Each window or excerpt would only push out the one before.
            cacheRoom_ = 0;
            for (const FramedSource& window : windows) {
                enqueue({window.ids, window.source, {pending->ids}, pending->questions},
                        {receiverFor(pending, window, windows.size())});
            }
        } else {
            const std::int64_t ownCells = length * (std::ssize(framed.ids) + length);
            const bool full = masked || cells + ownCells > mostAttentionCells ||
                              batchBytes(config, shared.rows() + 2 * length, cells + ownCells, grounded) >
                                  prober_.model().placement().batchRoom;
            if (cells > 0 && full) {
                enqueue(std::exchange(shared, {framed.ids, framed.source}), std::exchange(receivers, {}));
                cells = 0;
            }
            cells += ownCells;
            shared.summaries.push_back(pending->ids);
            std::ranges::copy(pending->questions, std::back_inserter(shared.questions));
            receivers.push_back(receiverFor(pending, framed, 1));
        }
    }
    if (!receivers.empty()) {
        enqueue(std::move(shared), std::move(receivers));
    }
}

int PairProber::queuedRows() const {
    return std::transform_reduce(queue_.begin(), queue_.end(), 0, std::plus(), std::mem_fn(&Prompt::rows));
}

void PairProber::enqueue(Prompt prompt, std::vector<std::function<void(Reading)>> receivers) {
    const int batchRows = prober_.model().placement().batchRows;
    if (queuedRows() + prompt.rows() > batchRows) {
        flush();
    }
    queue_.push_back(std::move(prompt));
    std::ranges::move(receivers, std::back_inserter(receivers_));
    // A masked summary fills batches by itself, and takes so long that each should be saved as it ends.
    if (queuedRows() >= batchRows || sources_.contains(source_id::masked)) {
        flush();
    }
}

void PairProber::flush() {
    const auto prompts = std::exchange(queue_, {});
    const auto receivers = std::exchange(receivers_, {});
    if (prompts.empty()) {
        return;
    }
    std::vector<Reading> results = prober_.read(prompts, sources_, job_, cacheRoom_);
    for (std::size_t i = 0; i < results.size(); ++i) {
        receivers[i](std::move(results[i]));
    }
    if (onBatch) {
        onBatch(prompts);
    }
}

} // namespace revprobe
