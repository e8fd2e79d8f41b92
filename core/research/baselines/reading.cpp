#include "core/research/baselines/reading.h"

#include "core/base/digest.h"
#include "core/evidence/token_groups.h"
#include "core/text/offsets.h"

namespace revprobe {

std::vector<int> Reader::start(const std::string& text) const {
    std::vector<int> ids = tokenizer.encode(text).ids;
    ids.insert(ids.begin(), model.config().bos);
    return ids;
}

FramedSource Reader::frame(std::string_view source, const std::vector<int>& summary, std::size_t room) const {
    return FramedSource::frame(tokenizer, model.config().bos, source)
        .bestWindow(model.config().context - static_cast<int>(room), summary);
}

std::vector<int> ProbedSummary::ids() const {
    std::vector<int> all;
    std::ranges::transform(tokens, std::back_inserter(all), &Token::id);
    return all;
}

std::vector<Span> ProbedSummary::sentences() const {
    const TokenGroups groups(text, tokens);
    std::vector<Span> all;
    for (int token = 0; token < tokens.size(); token = all.back().end) {
        all.push_back(groups.around(token, Reach::Sentence));
    }
    return all;
}

std::string_view ProbedSummary::textOf(Span someTokens) const {
    const TextOffsets offsets(text);
    return offsets.slice(offsets.trimmed({tokens[someTokens.start].span.start, tokens[someTokens.end - 1].span.end}));
}

std::uint64_t SourceWork::seedFor(std::string_view text) const {
    return std::stoull(Digest().add(std::to_string(seed) + "\n").add(text).finish().substr(0, 16), nullptr, 16);
}

std::size_t SourceWork::longestSummary() const {
    std::size_t longest = 0;
    for (const ProbedSummary& summary : summaries) {
        longest = std::max(longest, summary.tokens.size());
    }
    return longest;
}

std::vector<std::vector<float>>
readPassages(const Reader& reader, const SourceWork& work, int size,
             const std::function<std::vector<std::vector<float>>(const Prompt&, std::span<const std::size_t>)>& read) {
    const FramedSource framed = FramedSource::frame(reader.tokenizer, reader.model.config().bos, work.source);
    std::map<std::vector<int>, std::pair<Prompt, std::vector<std::size_t>>> byWindow;
    for (std::size_t i = 0; i < work.summaries.size(); ++i) {
        const FramedSource window = framed.bestWindow(size, work.summaries[i].ids());
        auto& [passage, numbers] = byWindow[window.ids];
        passage.prefix = window.ids;
        passage.source = window.source;
        passage.summaries.push_back(work.summaries[i].ids());
        numbers.push_back(i);
    }
    std::vector<std::vector<float>> values(work.summaries.size());
    for (const auto& [ids, shared] : byWindow) {
        for (std::size_t i = 0; std::vector<float>& each : read(shared.first, shared.second)) {
            values[shared.second[i++]] = std::move(each);
        }
    }
    return values;
}

} // namespace revprobe
