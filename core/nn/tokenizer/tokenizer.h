#pragma once

#include "core/text/span.h"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

struct Encoding {
    std::vector<int> ids;
    /// Code points. Each byte piece of a character has that character's whole range.
    std::vector<Span> offsets;
};

/// A Hugging Face `tokenizer.json`. Copies share the vocabulary; safe to use from several threads.
class Tokenizer {
public:
    explicit Tokenizer(const std::filesystem::path& file);

    /// Adds no special token, and text that spells one stays text.
    Encoding encode(std::string_view utf8) const;
    /// Special tokens give nothing, and a byte that is no part of a character gives U+FFFD. A leading space stays.
    std::string decode(std::span<const int> ids) const;
    /// Throws an Error if the vocabulary has no such token.
    int idOf(std::string_view spelling) const;
    /// Whether the id is a special token's, such as the end of a text, or no token's at all.
    bool isSpecial(int id) const;

private:
    struct Pipeline;
    std::shared_ptr<const Pipeline> pipeline_;
};

} // namespace revprobe
