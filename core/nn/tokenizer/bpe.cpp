#include "core/nn/tokenizer/bpe.h"

#include "core/base/message.h"
#include "core/nn/tokenizer/characters.h"

#include <algorithm>
#include <numeric>
#include <queue>
#include <utility>

namespace revprobe::tokenizing {
namespace {

constexpr int mergedAway = -1;

std::uint64_t pairKey(int left, int right) {
    return (static_cast<std::uint64_t>(left) << 32U) | static_cast<std::uint32_t>(right);
}

std::string byteToken(std::size_t byte) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    return {'<', '0', 'x', digits[byte / 16], digits[byte % 16], '>'};
}

/// Ordered so that the lowest rank comes first, and the leftmost among equals.
struct Candidate {
    int rank = 0;
    int left = 0;
    int id = 0;

    auto operator<=>(const Candidate&) const = default;
};

} // namespace

Bpe::Bpe(Vocabulary vocabulary, const std::vector<MergeRule>& merges, const Options& options)
    : vocabulary_(std::move(vocabulary)), fuseUnknown_(options.fuseUnknown), ignoreMerges_(options.ignoreMerges) {
    merges_.reserve(merges.size());
    for (int rank = 0; rank < std::ssize(merges); ++rank) {
        const MergeRule& rule = merges[rank];
        const auto left = vocabulary_.find(rule.left);
        const auto right = vocabulary_.find(rule.right);
        const auto joined = vocabulary_.find(rule.left + rule.right);
        if (!left || !right || !joined) {
            throw Error("merge %1 needs a token that is not in the vocabulary", rank + 1);
        }
        merges_[pairKey(*left, *right)] = {rank, *joined};
    }
    if (options.unknownToken) {
        unknownId_ = vocabulary_.find(*options.unknownToken);
        if (!unknownId_) {
            throw Error("the unknown token is not in the vocabulary");
        }
    }
    if (options.byteFallback) {
        for (std::size_t byte = 0; byte < byteIds_.size(); ++byte) {
            byteIds_[byte] = vocabulary_.find(byteToken(byte));
        }
    }
}

std::vector<Piece> Bpe::encode(std::string_view word) const {
    if (const auto id = ignoreMerges_ ? vocabulary_.find(word) : std::nullopt) {
        return {{*id, {0, byteCount(word)}}};
    }
    std::vector<Piece> pieces = initialPieces(word);
    merge(pieces);
    return pieces;
}

std::vector<Piece> Bpe::initialPieces(std::string_view word) const {
    std::vector<Piece> pieces;
    pieces.reserve(word.size());
    const auto add = [&](int id, int size) {
        const int start = pieces.empty() ? 0 : pieces.back().bytes.end;
        pieces.push_back({id, {start, start + size}});
    };
    int unknownBytes = 0;
    const auto endUnknownRun = [&] {
        if (unknownBytes > 0) {
            add(*unknownId_, std::exchange(unknownBytes, 0));
        }
    };
    const auto byteId = [&](char byte) { return byteIds_[static_cast<unsigned char>(byte)]; };

    forEachCharacter(word, [&](Character character) {
        const std::string_view spelling = word.substr(character.bytes.start, character.bytes.size());
        if (const auto id = vocabulary_.find(spelling)) {
            endUnknownRun();
            add(*id, character.bytes.size());
        } else if (std::ranges::all_of(spelling, [&](char byte) { return byteId(byte).has_value(); })) {
            // The library does not end an unknown run here: its token comes after these.
            for (const char byte : spelling) {
                add(*byteId(byte), 1);
            }
        } else if (unknownId_) {
            if (!fuseUnknown_) {
                endUnknownRun();
            }
            unknownBytes += character.bytes.size();
        }
    });
    endUnknownRun();
    return pieces;
}

void Bpe::merge(std::vector<Piece>& pieces) const {
    const int count = static_cast<int>(pieces.size());
    std::vector<int> previous(count);
    std::vector<int> next(count);
    std::iota(previous.begin(), previous.end(), -1);
    std::iota(next.begin(), next.end(), 1);

    const auto mergeAt = [&](int left) {
        const bool isPair = left >= 0 && pieces[left].id != mergedAway && next[left] < count;
        return isPair ? findMerge(pieces[left].id, pieces[next[left]].id) : nullptr;
    };
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    const auto consider = [&](int left) {
        if (const Merge* found = mergeAt(left)) {
            candidates.push({found->rank, left, found->id});
        }
    };
    for (int left = 0; left < count; ++left) {
        consider(left);
    }

    while (!candidates.empty()) {
        const Candidate best = candidates.top();
        candidates.pop();
        const Merge* current = mergeAt(best.left);
        if (current == nullptr || current->id != best.id) {
            continue; // A neighbour has changed since it was queued.
        }
        const int right = next[best.left];
        pieces[best.left].id = best.id;
        pieces[best.left].bytes.end = pieces[right].bytes.end;
        pieces[right].id = mergedAway;
        next[best.left] = next[right];
        if (next[right] < count) {
            previous[next[right]] = best.left;
        }
        consider(previous[best.left]);
        consider(best.left);
    }
    std::erase_if(pieces, [](const Piece& piece) { return piece.id == mergedAway; });
}

const Bpe::Merge* Bpe::findMerge(int left, int right) const {
    const auto entry = merges_.find(pairKey(left, right));
    return entry == merges_.end() ? nullptr : &entry->second;
}

} // namespace revprobe::tokenizing
