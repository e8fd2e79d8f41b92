#pragma once

#include "core/text/span.h"

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace revprobe::tokenizing {

struct AddedToken {
    int id = 0;
    bool special = false;    ///< Stays text, and so hides any other added token inside it.
    bool singleWord = false; ///< Matches only if no word character touches it.
    bool stripLeft = false;  ///< Takes in the white space before it.
    bool stripRight = false; ///< Takes in the white space after it.
};

/// Either an added token or the text between two of them.
struct Section {
    Span bytes;
    std::optional<int> id;
};

/// The tokens that are found by their spelling, leftmost and longest first, before any merging.
class AddedTokens {
public:
    /// `spelling` is not empty.
    void add(std::string_view spelling, AddedToken token);

    /// No section is empty.
    std::vector<Section> split(std::string_view text) const;

private:
    struct Node {
        std::map<char, std::size_t> children;
        std::optional<AddedToken> token;
    };

    struct Match {
        Span bytes;
        AddedToken token;
    };

    std::optional<Match> findFrom(std::string_view text, int from) const;

    std::vector<Node> trie_{1};
};

} // namespace revprobe::tokenizing
