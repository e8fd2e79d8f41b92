#include "core/evidence/decoder/masking.h"

#include "core/evidence/token_groups.h"

#include <algorithm>

namespace revprobe {
namespace {

/// Without a limit, a sentence would cost the square of its length.
constexpr int mostFollowing = 64;
/// They let the answer be the token itself, even where that is a piece of a word or a comma.
constexpr int mostRepeated = 4;

/// SentencePiece puts a space before a text, which belongs only at its start. No tokenizer joins a digit to a space
/// or a bracket.
std::vector<int> encodeMidText(const Tokenizer& tokenizer, std::string_view before, std::string_view text) {
    const std::vector<int> ids = tokenizer.encode(std::string("0").append(before).append(text)).ids;
    const std::size_t ofDigit = std::min(ids.size(), tokenizer.encode("0").ids.size());
    return {ids.begin() + static_cast<std::ptrdiff_t>(ofDigit), ids.end()};
}

} // namespace

MaskQuestions maskQuestions(const Tokenizer& tokenizer, std::string_view summary, std::span<const Token> tokens) {
    const std::vector<int> joinedMask = encodeMidText(tokenizer, "", maskPlaceholder);
    const std::vector<int> spacedMask = encodeMidText(tokenizer, " ", maskPlaceholder);
    const std::vector<int> request = encodeMidText(tokenizer, "\n\n", maskRequest);
    const TokenGroups groups(summary, tokens);

    MaskQuestions questions;
    for (int token = 0; token < tokens.size(); ++token) {
        const bool spaced = tokenizer.decode({&tokens[token].id, 1}).starts_with(' ');
        std::vector<int>& question = questions.emplace_back(spaced ? spacedMask : joinedMask);
        const auto add = [&](int start, int end) {
            std::ranges::transform(tokens.subspan(start, end - start), std::back_inserter(question), &Token::id);
        };
        const Span sentence = groups.around(token, Reach::Sentence);
        add(token + 1, std::min(sentence.end, token + 1 + mostFollowing));
        question.insert(question.end(), request.begin(), request.end());
        add(std::max(sentence.start, token - mostRepeated), token);
    }
    return questions;
}

} // namespace revprobe
