#pragma once

#include "core/evidence/decoder/prober.h"
#include "core/nn/tokenizer/tokenizer.h"

namespace revprobe {

/// Probes texts: frames them, cuts long sources to an excerpt or into windows, and gathers batches.
class PairProber {
public:
    struct Summary {
        std::string_view text; ///< Read during `add` only.
        std::function<void(Measurement)> onMeasured;
        /// For a summary that the model cannot take. The others go on.
        std::function<void(const Message& cause)> onRefused;
    };

    PairProber(const LanguageModel& model, Tokenizer tokenizer);

    /// Says what to measure from now on, and forgets whatever an earlier job left in the queue.
    /// A job of one source keeps it for the next job, if that takes at most `cacheRoom` bytes.
    void start(SourceIds sources, Job job, std::int64_t cacheRoom = 0);

    /// Queues a source with its summaries, and runs the queue whenever it holds a batch.
    void add(std::string_view source, const std::vector<Summary>& summaries);
    /// Runs what is left.
    void flush();

    /// Called with each batch after it ran.
    std::function<void(std::span<const Prompt>)> onBatch;
    const Prober& prober() const { return prober_; }

private:
    int queuedRows() const;
    void enqueue(Prompt prompt, std::vector<std::function<void(Reading)>> receivers);

    Tokenizer tokenizer_;
    Prober prober_;
    Job job_;
    SourceIds sources_{source_id::paper};
    std::int64_t cacheRoom_ = 0;
    bool hasSource_ = false; ///< Whether this job has added one.
    std::vector<Prompt> queue_;
    std::vector<std::function<void(Reading)>> receivers_; ///< One for each queued summary.
};

} // namespace revprobe
