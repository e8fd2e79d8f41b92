#include "core/research/baselines/attention_scores.h"

#include "core/evidence/token_groups.h"
#include "core/lexicon/term_words.h"
#include "core/text/offsets.h"
#include "core/text/words.h"

#include <cmath>

namespace revprobe {
namespace {

/// Tokens with a strength each.
using Ranking = std::vector<std::pair<int, float>>;

float surprisal(float probability) {
    return -std::log(probability + 1e-10F);
}

Ranking strongest(Ranking all, std::size_t count) {
    const auto end = all.begin() + static_cast<std::ptrdiff_t>(std::min(count, all.size()));
    std::ranges::partial_sort(all, end, {}, [](auto each) { return std::pair(-each.second, each.first); });
    all.erase(end, all.end());
    return all;
}

std::vector<int> chainOf(int token, const TokenRows& focus, std::vector<bool> open) {
    constexpr std::size_t votesOfRow = 5;
    constexpr std::size_t addedInStep = 3;
    constexpr std::size_t addedFreely = 5;
    std::vector<int> chain;
    for (std::vector frontier{token}; !frontier.empty();) {
        std::map<int, float> votes;
        for (const int row : frontier) {
            Ranking earlier;
            for (int candidate = 0; candidate < row; ++candidate) {
                if (open[candidate] && focus[row][candidate] > 0) {
                    earlier.emplace_back(candidate, focus[row][candidate]);
                }
            }
            for (const auto& [candidate, weight] : strongest(std::move(earlier), votesOfRow)) {
                votes[candidate] += weight;
            }
        }
        frontier.clear();
        for (const auto& [candidate, vote] : strongest({votes.begin(), votes.end()}, addedInStep)) {
            if (chain.size() < addedFreely || vote >= 0.5F) {
                chain.push_back(candidate);
                frontier.push_back(candidate);
                open[candidate] = false;
            }
        }
    }
    return chain;
}

/// Neither punctuation nor part of a stop word.
std::vector<bool> contentTokens(const ProbedSummary& summary) {
    const TextOffsets text(summary.text);
    const std::vector<Span> words = splitWords(summary.text);
    std::vector<bool> content;
    for (const int word : firstOverlaps(summary.tokens, words)) {
        content.push_back(word >= 0 && !isStopWord(foldCase(text.slice(words[word]))));
    }
    return content;
}

} // namespace

std::vector<float> recurrentUncertainty(const AttentionReading& reading, std::span<const float> probabilities) {
    constexpr float alpha = 0.2F;
    std::vector<float> scores(probabilities.size());
    for (const std::vector<float>& attention : reading.toPrevious) {
        float confidence = 0;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            confidence = i == 0 ? probabilities[0] : alpha * probabilities[i] + (1 - alpha) * attention[i] * confidence;
            scores[i] = std::max(scores[i], surprisal(confidence));
        }
    }
    return scores;
}

std::vector<float> chainSurprisal(const AttentionReading& reading, std::span<const float> probabilities,
                                  const std::vector<bool>& eligible) {
    constexpr std::size_t longestChain = 10;
    std::vector<float> scores;
    for (int token = 0; token < probabilities.size(); ++token) {
        Ranking alike;
        for (const int link : chainOf(token, reading.focus, eligible)) {
            if (reading.cosines[token][link] > 0) {
                alike.emplace_back(link, reading.cosines[token][link]);
            }
        }
        scores.push_back(surprisal(probabilities[token]));
        for (const auto& [link, cosine] : strongest(std::move(alike), longestChain)) {
            scores.back() += surprisal(probabilities[link]);
        }
    }
    return scores;
}

std::vector<std::vector<float>> attentionScores(const Reader& reader, const SourceWork& work) {
    const int size = reader.model.config().context - static_cast<int>(work.longestSummary());
    return readPassages(reader, work, size, [&](const Prompt& passage, std::span<const std::size_t> numbers) {
        std::vector<std::vector<float>> values;
        for (const AttentionReading& reading : readAttention(reader.model, passage, work.job)) {
            const ProbedSummary& summary = work.summaries[numbers[values.size()]];
            values.push_back(recurrentUncertainty(reading, summary.probabilities));
            std::ranges::copy(chainSurprisal(reading, summary.probabilities, contentTokens(summary)),
                              std::back_inserter(values.back()));
        }
        return values;
    });
}

} // namespace revprobe
