#pragma once

#include "core/text/span.h"

#include <filesystem>
#include <memory>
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

private:
    struct Pipeline;
    std::shared_ptr<const Pipeline> pipeline_;
};

} // namespace revprobe
