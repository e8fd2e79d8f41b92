#include "core/facts/reading/phrase_table.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

/// "Follow-up" and "follow up" are one phrase.
bool isInnerHyphen(std::span<const TextToken> tokens, std::size_t at) {
    return tokens[at].text == "-" && tokens[at].attached && at + 1 < tokens.size() && tokens[at + 1].attached &&
           !tokens[at + 1].isMark();
}

} // namespace

void PhraseTable::add(std::string_view phrase, const Cue& cue) {
    const std::vector<TextToken> tokens = tokenize(phrase);
    int node = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!isInnerHyphen(tokens, at)) {
            const auto [entry, isNew] = nodes_[node].next.try_emplace(tokens[at].written, nodes_.size());
            node = entry->second;
            if (isNew) {
                nodes_.emplace_back();
            }
        }
    }
    if (std::ranges::count(nodes_[node].cues, cue.topic, &Cue::topic) == 0) {
        nodes_[node].cues.push_back(cue);
    }
}

void PhraseTable::follow(std::span<const TextToken> tokens, Walk walk, std::array<Cue, topicCount>& longest) const {
    const Node& node = nodes_[walk.node];
    for (const Cue& cue : node.cues) {
        if (Cue& best = longest[static_cast<int>(cue.topic)]; walk.tokens.size() > best.tokens.size()) {
            best = cue;
            best.tokens = walk.tokens;
            if (walk.number != nullptr) {
                best.least *= walk.number->least;
                best.most *= walk.number->most;
            }
        }
    }
    int at = walk.tokens.end;
    if (at < tokens.size() && !walk.tokens.empty() && isInnerHyphen(tokens, at)) {
        ++at;
    }
    if (at >= tokens.size() || (!walk.tokens.empty() && tokens[at].breaks > 0)) {
        return;
    }
    const auto step = [&](const std::string& key, const TextToken* number) {
        if (const auto next = node.next.find(key); next != node.next.end()) {
            follow(tokens, {next->second, {walk.tokens.start, at + 1}, number}, longest);
        }
    };
    const TextToken& token = tokens[at];
    if (token.written != token.text) {
        step(token.written, walk.number);
    }
    if (token.text != "#") {
        step(token.text, walk.number);
    }
    if (token.text.ends_with("'s")) {
        step(token.text.substr(0, token.text.size() - 2), walk.number);
    }
    if (token.isNumber()) {
        step("#", &token);
    }
}

Cues PhraseTable::find(std::span<const TextToken> tokens) const {
    Cues cues;
    for (int at = 0; at < tokens.size(); ++at) {
        std::array<Cue, topicCount> longest{};
        follow(tokens, {0, {at, at}}, longest);
        for (int topic = 0; topic < topicCount; ++topic) {
            if (!longest[topic].tokens.empty() && (cues[topic].empty() || cues[topic].back().tokens.end <= at)) {
                cues[topic].push_back(longest[topic]);
            }
        }
    }
    // Such phrases are listed only to keep a shorter one from matching.
    for (std::vector<Cue>& each : cues) {
        std::erase_if(each, [](const Cue& cue) { return cue.meaning == Meaning::Nothing; });
    }
    return cues;
}

} // namespace revprobe::facts
