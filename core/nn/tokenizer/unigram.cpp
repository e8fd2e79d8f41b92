#include "core/nn/tokenizer/unigram.h"

#include "core/base/message.h"
#include "core/nn/tokenizer/characters.h"

#include <algorithm>

namespace revprobe::tokenizing {
namespace {

/// How much less likely than the rarest token SentencePiece makes an unknown character.
constexpr double unknownPenalty = 10;

/// The best way found to cut a word up to some byte.
struct Path {
    double score = 0;
    std::optional<Piece> last;

    void consider(double otherScore, Piece piece) {
        if (!last || otherScore > score) {
            *this = {otherScore, piece};
        }
    }
};

} // namespace

Unigram::Unigram(Vocabulary vocabulary, std::vector<double> scores, int unknownId)
    : vocabulary_(std::move(vocabulary)), scores_(std::move(scores)), unknownId_(unknownId) {
    if (!vocabulary_.has(unknownId_)) {
        throw Error("the unknown token is not in the vocabulary");
    }
    unknownScore_ = std::ranges::min(scores_) - unknownPenalty;
    for (int id = 0; id < scores_.size(); ++id) {
        longestToken_ = std::max(longestToken_, byteCount(vocabulary_.spelling(id)));
    }
}

std::vector<Piece> Unigram::encode(std::string_view word) const {
    std::vector<Path> paths(word.size() + 1);
    forEachCharacter(word, [&](Character first) {
        const int start = first.bytes.start;
        for (int end = first.bytes.end; end <= std::min(byteCount(word), start + longestToken_); ++end) {
            if (const auto id = vocabulary_.find(word.substr(start, end - start))) {
                paths[end].consider(paths[start].score + scores_[*id], {*id, {start, end}});
            }
        }
        if (!vocabulary_.find(word.substr(start, first.bytes.size()))) {
            paths[first.bytes.end].consider(paths[start].score + unknownScore_, {unknownId_, first.bytes});
        }
    });

    std::vector<Piece> pieces;
    for (int end = byteCount(word); end > 0; end = pieces.back().bytes.start) {
        const Piece piece = paths[end].last.value();
        if (piece.id == unknownId_ && !pieces.empty() && pieces.back().id == unknownId_) {
            pieces.back().bytes.start = piece.bytes.start;
        } else {
            pieces.push_back(piece);
        }
    }
    std::ranges::reverse(pieces);
    return pieces;
}

} // namespace revprobe::tokenizing
