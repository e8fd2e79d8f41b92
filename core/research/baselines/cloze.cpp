#include "core/evidence/decoder/forced_passes.h"
#include "core/research/baselines/generating.h"
#include "core/text/offsets.h"

namespace revprobe {

std::vector<std::vector<float>> clozeEntropies(const Reader& reader, const SourceWork& work) {
    std::vector<std::vector<float>> values;
    for (const ProbedSummary& summary : work.summaries) {
        const TextOffsets text(summary.text);
        std::vector<Question> questions;
        std::size_t longest = 0;
        for (const Token& token : summary.tokens) {
            const Span hidden = text.trimmed(token.span).empty() ? token.span : text.trimmed(token.span);
            const std::string asked = std::string(text.slice({0, hidden.start})) + "[BLANK]" +
                                      std::string(text.slice({hidden.end, text.size()})) +
                                      "\n\nWhat belongs in place of [BLANK]?\nAnswer:";
            questions.push_back({reader.tokenizer.encode(asked).ids});
            longest = std::max(longest, questions.back().ids.size());
        }
        std::ranges::transform(
            ask(reader.model, reader.frame(work.source, summary.ids(), longest).ids, questions, work.job),
            std::back_inserter(values.emplace_back()), &Answer::entropy);
    }
    return values;
}

} // namespace revprobe
