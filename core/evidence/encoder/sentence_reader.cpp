#include "core/evidence/encoder/sentence_reader.h"

#include "core/evidence/attention_links.h"
#include "core/evidence/encoder/premises.h"
#include "core/evidence/wording/excerpt.h"
#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {
namespace {

/// About 25 MB of hidden states.
constexpr std::size_t mostRecentSentences = 300;

/// In tokens. A longer sentence says more, and so needs more.
int budgetFor(int hypothesis) {
    return std::clamp(64 + 3 * hypothesis, 96, encoder_plan::longestPremise);
}

/// A token of a hypothesis.
struct Place {
    Span span;
    const EncoderReading* reading;
    int row;
};

/// The encoder's token in which one of the decoder's ends. White space has the one before it.
const Place& placeOf(Span token, const std::vector<Place>& places) {
    const auto after =
        std::ranges::lower_bound(places, token.end, {}, [](const Place& each) { return each.span.start; });
    return after == places.begin() ? places.front() : *std::prev(after);
}

/// For a summary in which the encoder finds no token.
EncoderReading emptyReading(std::size_t width) {
    EncoderReading reading;
    reading.matches.fill({0});
    reading.states.fill({width, std::vector<Half>(width)});
    return reading;
}

void addRows(Measurement& measurement, const std::vector<Place>& places) {
    std::vector<Place> byToken;
    byToken.reserve(measurement.tokens.size());
    for (const Token& token : measurement.tokens) {
        byToken.push_back(placeOf(token.span, places));
    }
    FeatureTable table(static_cast<int>(byToken.size()));
    for (std::size_t slot = 0; slot < encoder_plan::verdicts.size(); ++slot) {
        table.compute(encoder_plan::verdicts[slot], [&](int row) { return byToken[row].reading->verdicts[slot]; });
    }
    for (std::size_t slot = 0; slot < encoder_plan::matchedStates.size(); ++slot) {
        table.compute(encoder_plan::matchName(encoder_plan::matchedStates[slot]),
                      [&](int row) { return byToken[row].reading->matches[slot][byToken[row].row]; });
    }
    measurement.blocks[block::encoder] = std::move(table);
    for (std::size_t slot = 0; slot < encoder_plan::keptStates.size(); ++slot) {
        StateTable states{places.front().reading->states[slot].columns};
        for (const Place& place : byToken) {
            std::ranges::copy(place.reading->states[slot].row(place.row), std::back_inserter(states.values));
        }
        measurement.hiddenStates[encoder_plan::stateTable(encoder_plan::keptStates[slot])] = std::move(states);
    }
}

} // namespace

std::vector<Claim> claimsOf(std::string_view wholeSource, std::string_view summary, const Measurement& measurement,
                            const Tokenizer& tokenizer) {
    const std::string source = withOnlyExcerpt(wholeSource, summary);
    const TextOffsets sourceText(source);
    const std::vector<Span> stretches = stretchesOf(source);
    std::vector<std::vector<int>> stretchIds;
    std::vector<int> sizes;
    for (const Span stretch : stretches) {
        stretchIds.push_back(tokenizer.encode(sourceText.slice(stretch)).ids);
        sizes.push_back(static_cast<int>(stretchIds.back().size()));
    }
    const PremiseChooser chooser(source, stretches, sizes, summary,
                                 linksOf(measurement.tokens, attentionIn(measurement)));
    const int separator = tokenizer.idOf("[SEP]");

    const TextOffsets summaryText(summary);
    std::vector<Claim> claims;
    for (const Span sentence : stretchesOf(summary)) {
        const Encoding encoding = tokenizer.encode(summaryText.slice(sentence));
        const auto count = static_cast<int>(encoding.ids.size());
        for (int first = 0; first < count; first += encoder_plan::longestHypothesis) {
            const int size = std::min(count - first, encoder_plan::longestHypothesis);
            Claim& claim = claims.emplace_back();
            std::vector<int>& ids = claim.input.ids;
            ids.push_back(tokenizer.idOf("[CLS]"));
            for (const int stretch : chooser.choose(sentence, budgetFor(size))) {
                ids.insert(ids.end(), stretchIds[stretch].begin(), stretchIds[stretch].end());
                claim.passages.push_back(stretches[stretch]);
            }
            const int premiseEnd = std::min(static_cast<int>(ids.size()), 1 + encoder_plan::longestPremise);
            ids.resize(premiseEnd);
            ids.push_back(separator);
            for (int token = first; token < first + size; ++token) {
                ids.push_back(encoding.ids[token]);
                const Span own = encoding.offsets[token];
                const Span whole{sentence.start + own.start, sentence.start + own.end};
                claim.tokens.push_back(summaryText.trimmed(whole).empty() ? whole : summaryText.trimmed(whole));
            }
            ids.push_back(separator);
            claim.input.premise = {1, premiseEnd};
            claim.input.hypothesis = {premiseEnd + 1, premiseEnd + 1 + size};
        }
    }
    return claims;
}

void SentenceReader::readNew(const std::vector<Claim>& claims, const Job& job) {
    if (recent_.size() > mostRecentSentences) {
        std::erase_if(recent_,
                      [&](const auto& entry) { return std::ranges::count(claims, entry.first, &Claim::input) == 0; });
    }
    std::vector<EncoderInput> inputs;
    for (const Claim& claim : claims) {
        if (!recent_.contains(claim.input)) {
            inputs.push_back(claim.input);
            rowsRun_ += std::ssize(claim.input.ids);
        }
    }
    for (std::size_t i = 0; EncoderReading& reading : encoder_.read(inputs, job)) {
        recent_[inputs[i++]] = std::move(reading);
    }
}

void SentenceReader::read(std::string_view source, std::string_view summary, Measurement& measurement, const Job& job) {
    const std::vector<Claim> claims = claimsOf(source, summary, measurement, tokenizer_);
    readNew(claims, job);
    std::vector<Place> places;
    for (const Claim& claim : claims) {
        const EncoderReading& reading = recent_.at(claim.input);
        for (int row = 0; const Span token : claim.tokens) {
            places.push_back({token, &reading, row++});
        }
    }
    const EncoderReading nothing = emptyReading(encoder_.width());
    if (places.empty()) {
        places.push_back({{}, &nothing, 0});
    }
    addRows(measurement, places);
}

} // namespace revprobe
