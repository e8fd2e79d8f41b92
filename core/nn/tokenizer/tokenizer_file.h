#pragma once

#include "core/nn/tokenizer/vocabulary.h"

#include <nlohmann/json.hpp>

#include <vector>

namespace revprobe::tokenizing {

/// A parsed `tokenizer.json`. BPE's two long lists bypass the JSON tree, which would dominate the loading time.
struct TokenizerFile {
    nlohmann::json settings = nlohmann::json::object(); ///< With `model.vocab` and `model.merges` left empty.
    Vocabulary vocabulary;
    std::vector<MergeRule> merges;
};

/// Throws an Error that says what is wrong, but not in which file.
TokenizerFile parseTokenizerFile(std::string_view content);

} // namespace revprobe::tokenizing
