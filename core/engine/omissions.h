#pragma once

#include "core/base/message.h"
#include "core/document/anchor.h"
#include "core/lexicon/lexicon.h"

namespace revprobe {

/// A drug or a follow-up that the source starts, stops or orders, and the summary never mentions.
struct Omission : Anchor {
    enum class Kind { Started, Stopped, Changed, FollowUp };

    Kind kind = Kind::Started;
    Span passage; ///< The sentence around its term, in the same source.

    Message title() const;
};

/// By the lexicon alone. A synonym or a broader term in the summary, as "water pill" for Lasix, counts as a mention.
std::vector<Omission> findOmissions(std::string_view source, std::string_view summary, const Lexicon& lexicon);

} // namespace revprobe
