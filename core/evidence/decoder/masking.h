#pragma once

#include "core/evidence/decoder/prober.h"
#include "core/nn/tokenizer/tokenizer.h"

/// The masked protocol's prompt. docs/method.md describes it.
namespace revprobe {

inline constexpr std::string_view maskPlaceholder = "[MASK]";
inline constexpr std::string_view maskRequest = "With [MASK] filled in: ...";

/// For each token: the placeholder, the rest of its sentence, the request, and the few tokens before it again.
MaskQuestions maskQuestions(const Tokenizer& tokenizer, std::string_view summary, std::span<const Token> tokens);

} // namespace revprobe
