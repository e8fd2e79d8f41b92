#pragma once

#include "core/base/message.h"
#include "core/lexicon/lexicon.h"

namespace revprobe {

/// A drug or a follow-up that the source starts, stops or orders, and the summary never mentions.
struct Omission {
    enum class Kind { Started, Stopped, Changed, FollowUp };

    Kind kind = Kind::Started;
    Span term;    ///< In the source.
    Span passage; ///< The sentence around it.

    Message title() const;
};

/// By the lexicon alone. A synonym or a broader term in the summary, as "water pill" for Lasix, counts as a mention.
std::vector<Omission> findOmissions(std::string_view source, std::string_view summary, const Lexicon& lexicon);

} // namespace revprobe
