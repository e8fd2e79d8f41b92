#include "core/probe/layout.h"

namespace revprobe {
namespace {

std::vector<int> allButLast(const std::vector<int>& ids) {
    return {ids.begin(), ids.end() - 1};
}

std::vector<int> predictingRows(const std::vector<int>& prefix, const std::vector<int>& summary, Scope scope) {
    std::vector<int> ids{prefix.back()};
    ids.insert(ids.end(), summary.begin(), summary.end() - (scope == Scope::Paper ? 1 : 0));
    return ids;
}

} // namespace

Layout::Layout(std::span<const Passage> passages, const std::vector<int>& bare, Scope asked) : scope(asked) {
    for (const Passage& passage : passages) {
        batch.append(allButLast(passage.prefix));
    }
    const Span bareTrunk = batch.append(allButLast(bare));
    batch.firstOutputRow = bareTrunk.end;

    for (int trunk = 0; trunk < passages.size(); ++trunk) {
        const Passage& passage = passages[trunk];
        for (const auto& summary : passage.summaries) {
            const int first = tokenCount();
            targets.insert(targets.end(), summary.begin(), summary.end());
            if (scope == Scope::Grounded) {
                targets.push_back(summary.back());
            }
            branches.push_back({static_cast<int>(batch.sequences.size()),
                                trunk,
                                {first, tokenCount()},
                                static_cast<int>(passage.prefix.size()),
                                passage.source});
            batch.append(predictingRows(passage.prefix, summary, scope), batch.sequences[trunk].rows);
        }
    }
    for (const Passage& passage : passages) {
        for (const auto& summary : passage.summaries) {
            batch.append(predictingRows(bare, summary, scope), bareTrunk);
        }
    }
}

Span Layout::realTokens(const Branch& branch) const {
    return {branch.tokens.start, branch.tokens.end - (scope == Scope::Grounded ? 1 : 0)};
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
