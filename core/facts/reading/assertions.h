#pragma once

#include "core/facts/reading/clinical_text.h"

namespace revprobe::facts {

/// What a text says of something that it names.
struct Assertion {
    enum class Kind { Present, Denied, OfRelative, Uncertain };

    Kind kind = Kind::Present;
    Span tokens;         ///< The name, with the word that decides it if that is near.
    bool stated = false; ///< A verb says that it was there: "the scan showed a clot".
};

Assertion assertionOn(const ClinicalText& text, Span name);

} // namespace revprobe::facts
