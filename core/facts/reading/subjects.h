#pragma once

#include "core/facts/reading/clinical_text.h"

#include <map>

namespace revprobe::facts {

/// What some words are about: their stems and concepts, each with a weight.
using Subject = std::map<std::size_t, float>;

std::size_t keyOfSense(int sense);
/// The same for most forms of a word.
std::size_t keyOfWord(std::string_view word);

/// Without numbers, times and the words that say what happens.
Subject subjectOf(const ClinicalText& text, Span tokens);
/// Adds `other` at a share of its weight.
void blend(Subject& subject, const Subject& other, float share);
/// The weight of what two have in common. One word or concept gives about 1.
float likeness(const Subject& one, const Subject& other);

/// Finds the subjects that are like another, in a time that does not grow with their number.
class SubjectIndex {
public:
    struct Match {
        int number = -1;
        float likeness = 0;
    };

    /// They are numbered from 0.
    void add(Subject subject);
    /// The likeliest first, and of equals the later.
    std::vector<Match> find(const Subject& subject) const;

private:
    std::vector<Subject> subjects_;
    std::unordered_map<std::size_t, std::vector<int>> holders_;
};

} // namespace revprobe::facts
