#include "core/evidence/decoder/layout.h"

namespace revprobe {
namespace {

std::vector<int> allButLast(const std::vector<int>& ids) {
    return {ids.begin(), ids.end() - 1};
}

std::vector<int> predictingRows(const std::vector<int>& prefix, const std::vector<int>& summary, bool filler) {
    std::vector<int> ids{prefix.back()};
    ids.insert(ids.end(), summary.begin(), summary.end() - (filler ? 0 : 1));
    return ids;
}

} // namespace

Layout::Layout(std::span<const Prompt> prompts, const std::vector<int>& bare, const SourceIds& sources)
    : grounded(needOwnRows(sources)), bothPasses(!needLowerLayersOnly(sources)) {
    for (const Prompt& prompt : prompts) {
        batch.append(allButLast(prompt.prefix));
    }
    const Span bareTrunk = bothPasses ? batch.append(allButLast(bare)) : Span();
    batch.firstOutputRow = static_cast<int>(batch.tokens.size());

    for (int trunk = 0; trunk < prompts.size(); ++trunk) {
        const Prompt& prompt = prompts[trunk];
        for (const auto& summary : prompt.summaries) {
            const int first = tokenCount();
            targets.insert(targets.end(), summary.begin(), summary.end());
            if (grounded) {
                targets.push_back(summary.back());
            }
            branches.push_back({static_cast<int>(batch.sequences.size()),
                                trunk,
                                {first, tokenCount()},
                                static_cast<int>(prompt.prefix.size()),
                                prompt.source,
                                batch.sequences[trunk].rows.size()});
            batch.append(predictingRows(prompt.prefix, summary, grounded), batch.sequences[trunk].rows);
        }
    }
    if (!bothPasses) {
        return;
    }
    for (const Prompt& prompt : prompts) {
        for (const auto& summary : prompt.summaries) {
            batch.append(predictingRows(bare, summary, grounded), bareTrunk);
        }
    }
}

Layout::Layout(const Prompt& prompt, std::size_t summary, Span tokens, const std::vector<int>& bare) : masked(true) {
    const std::vector<int>& ids = prompt.summaries[summary];
    const MaskQuestions& questions = prompt.questions[summary];
    targets.assign(ids.begin() + tokens.start, ids.begin() + tokens.end);
    std::vector<Span> prefixRows;
    for (std::vector<int> trunk : {prompt.prefix, bare}) {
        const int before = tokens.end - 1;
        trunk.insert(trunk.end(), ids.begin(), ids.begin() + before);
        const Span rows = batch.append(trunk);
        prefixRows.push_back({rows.start, rows.end - before});
    }
    batch.firstOutputRow = static_cast<int>(batch.tokens.size());

    for (const Span prefix : prefixRows) {
        for (int token = tokens.start; token < tokens.end; ++token) {
            const Span rows = batch.append(questions[token], {prefix.start, prefix.end + token});
            batch.chosenRows.push_back(rows.end - 1 - batch.firstOutputRow);
        }
    }
    for (int index = 0; index < tokens.size(); ++index) {
        const int sequence = static_cast<int>(prefixRows.size()) + index;
        branches.push_back({.sequence = sequence,
                            .tokens = {index, index + 1},
                            .prefix = prefixRows.front().size(),
                            .source = prompt.source,
                            .trunkSize = batch.sequences[sequence].trunk.size(),
                            .unreadRows = batch.sequences[sequence].rows.size() - 1});
    }
}

Span Layout::realTokens(const Branch& branch) const {
    return {branch.tokens.start, branch.tokens.end - (grounded ? 1 : 0)};
}

Span Layout::sourceRows(const Branch& branch) const {
    const int first = batch.sequences[branch.trunkSequence].rows.start;
    return {first + branch.source.start, first + branch.source.end};
}

int Layout::branchOf(int sequence) const {
    const int index = sequence - branches.front().sequence;
    return index >= 0 && index < branches.size() ? index : -1;
}

} // namespace revprobe
