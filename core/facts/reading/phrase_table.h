#pragma once

#include "core/facts/reading/cues.h"
#include "core/facts/reading/tokens.h"

#include <array>
#include <span>
#include <unordered_map>

namespace revprobe::facts {

/// For each topic, sorted and without overlaps.
using Cues = std::array<std::vector<Cue>, topicCount>;

/// Finds listed phrases in a text, in time linear in the text.
class PhraseTable {
public:
    /// "#" stands for any number. A word with a capital matches only as it is written. Of two cues for one phrase and
    /// topic, the first stays.
    void add(std::string_view phrase, const Cue& cue);
    Cues find(std::span<const TextToken> tokens) const;

private:
    struct Node {
        std::unordered_map<std::string, int> next;
        std::vector<Cue> cues;
    };
    struct Walk {
        int node = 0;
        Span tokens;
        const TextToken* number = nullptr;
    };

    void follow(std::span<const TextToken> tokens, Walk walk, std::array<Cue, topicCount>& longest) const;

    std::vector<Node> nodes_{1};
};

} // namespace revprobe::facts
