#pragma once

#include "core/evidence/evidence_source.h"
#include "core/lexicon/lexicon.h"

namespace revprobe::test {

/// The features of a source that needs no decoder.
inline FeatureTable evidenceOf(const char* id, const Document& document, std::span<const Token> tokens) {
    return measureEvidence({id}, {document, tokens, TokenGroups(document.summary, tokens), Lexicon::builtIn(), {}});
}

} // namespace revprobe::test
