#pragma once

#include "core/nn/tokenizer/aligned_text.h"

namespace revprobe::tokenizing {

/// Unicode Normalization Form C, with the origins that the `tokenizers` library assigns:
/// a composed character stands only for the first of the characters that it replaces.
void normalizeToNfc(AlignedText& text);

} // namespace revprobe::tokenizing
