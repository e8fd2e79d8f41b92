#include "core/evidence/decoder/window_merge.h"

#include "core/text/offsets.h"
#include "core/text/sentences.h"

#include <numeric>

namespace revprobe {
namespace {

FeatureTable inCharacters(const FeatureTable& evidence, std::span<const Span> offsets) {
    FeatureTable table(evidence.rows());
    for (int place = 0; place < evidencePlaces; ++place) {
        const auto positions = evidence.column(evidenceName("start", place));
        const auto characters = [&](int row) { return offsets[static_cast<std::size_t>(positions[row])]; };
        table.compute(evidenceName("start", place), [&](int row) { return characters(row).start; });
        table.compute(evidenceName("end", place), [&](int row) { return characters(row).end; });
        table.add(evidenceName("weight", place), evidence.column(evidenceName("weight", place)));
    }
    return table;
}

/// For each token, how well a window accounts for it.
std::span<const float> supportsIn(const Blocks& window) {
    if (const auto lower = window.find(block::lower); lower != window.end()) {
        const auto& names = lower->second.names();
        return lower->second.column(*std::ranges::find_if(names.rbegin(), names.rend(), [](const std::string& name) {
            return name.starts_with("lower_align_best");
        }));
    }
    // The pass without the source is the same for every window, so this ranks them as their likelihoods do.
    return window.at(block::paper).column("pmi");
}

} // namespace

WindowMerge::WindowMerge(std::string_view summary, std::vector<Token> tokens)
    : result_{.tokens = std::move(tokens), .windows = 0} {
    const TextOffsets text(summary);
    int next = 0;
    for (const Span sentence : splitSentences(summary)) {
        const int first = next;
        // A token's leading space belongs to the sentence before, but the token does not.
        while (next < result_.tokens.size() &&
               (sentence.end == text.size() || text.trimmed(result_.tokens[next].span).start < sentence.end)) {
            ++next;
        }
        sentences_.push_back({{first, next}});
    }
}

void WindowMerge::add(Blocks window, std::span<const Span> sourceOffsets, StateTables hiddenStates) {
    window[block::evidence] = inCharacters(window[block::evidence], sourceOffsets);
    const bool first = result_.windows++ == 0;
    const auto supports = supportsIn(window);
    for (Sentence& sentence : sentences_) {
        const double support =
            std::accumulate(supports.begin() + sentence.tokens.start, supports.begin() + sentence.tokens.end, 0.0);
        if (!first && support > sentence.support) {
            for (auto& [name, table] : result_.blocks) {
                table.copyRows(window[name], sentence.tokens);
            }
            for (auto& [name, table] : result_.hiddenStates) {
                table.copyRows(hiddenStates[name], sentence.tokens);
            }
        }
        sentence.support = first ? support : std::max(support, sentence.support);
    }
    if (first) {
        result_.blocks = std::move(window);
        result_.hiddenStates = std::move(hiddenStates);
    }
}

} // namespace revprobe
