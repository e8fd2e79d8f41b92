#include "core/workflow/masking_cost.h"

#include "core/base/progress_text.h"
#include "core/evidence/decoder/benchmark.h"
#include "core/evidence/decoder/framing.h"
#include "core/evidence/decoder/masking.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/text/offsets.h"

namespace revprobe {
namespace {

struct Work {
    std::int64_t tokens = 0; ///< Of the summaries.
    std::int64_t rows = 0;   ///< That go through the model.

    void add(const Tokenizer& tokenizer, std::string_view source, std::string_view summary) {
        const std::vector<Token> own = tokensOf(tokenizer, summary);
        tokens += std::ssize(own);
        // Both protocols run the source once, and the summary with and without it.
        rows += 2 * (std::ssize(tokenizer.encode(source).ids) + 2 * std::ssize(own));
        for (const std::vector<int>& question : maskQuestions(tokenizer, summary, own)) {
            rows += 2 * std::ssize(question);
        }
    }
};

std::string_view startOf(std::string_view text, int characters) {
    const TextOffsets offsets(text);
    return offsets.slice({0, std::min(characters, offsets.size())});
}

double secondsOfRow(PairProber& prober, const Tokenizer& tokenizer, const Document& pair) {
    const std::string_view source = startOf(pair.source, 2000);
    const std::string_view summary = startOf(pair.summary, 80);
    Work trial;
    trial.add(tokenizer, source, summary);
    const double seconds = secondsTaken([&] {
        prober.add(source, {{summary, [](const Measurement&) {}, [](const Message&) {}}});
        prober.flush();
    });
    return seconds / static_cast<double>(std::max<std::int64_t>(trial.rows, 1));
}

} // namespace

Message maskingNotice(PairProber& prober, const Tokenizer& tokenizer, const Project& project,
                      std::span<const VersionEntry> versions, const Job& job) {
    Work work;
    Document last;
    project.snapshot([&] {
        for (const VersionEntry& entry : versions) {
            job.throwIfStopped();
            if (project.documents().hasVersion(entry.version)) {
                last = project.documents().loadVersion(entry.version).content;
                work.add(tokenizer, last.source, last.summary);
            }
        }
    });
    return Message("The masked protocol puts %1 in place of each of %2 tokens in turn, and asks “%3”, with and without "
                   "the source. That will take about %4. What is finished is kept, so you can stop and go on later.",
                   maskPlaceholder, work.tokens, maskRequest,
                   durationOf(static_cast<double>(work.rows) * secondsOfRow(prober, tokenizer, last)));
}

} // namespace revprobe
