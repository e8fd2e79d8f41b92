#pragma once

#include "core/detector/detector.h"

namespace revprobe {

struct CardSection {
    Message heading;
    std::vector<Message> paragraphs;
    std::vector<std::vector<Message>> table; ///< Its first row is the header.
};

/// What a detector is for, what it learned from, how it did, and what it misses.
std::vector<CardSection> cardOf(const Detector& detector);

/// The measured sections alone, with a column for each result.
std::vector<CardSection> describeResults(std::span<const Assessment> results);

std::string toMarkdown(std::span<const CardSection> sections);

/// One sentence on what a threshold found in held-out pairs, from the worst test to the best; empty if that is not
/// known.
Message expectationAt(const Detector& detector, float threshold);

/// What was measured on the letters of resources/harms, which is the same for every detector.
CardSection describeHarmsFound();

} // namespace revprobe
