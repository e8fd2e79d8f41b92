#include "core/facts/reading/subjects.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace revprobe::facts {
namespace {

void raise(Subject& subject, std::size_t key, float weight) {
    subject[key] = std::max(subject[key], weight);
}

bool saysWhatHappens(const ClinicalText& text, int token) {
    const Cue* plan = text.cueAt(Topic::Plan, token);
    return (plan != nullptr && plan->meaning != Meaning::Visit) ||
           text.isInCue(token, {Topic::Period, Topic::Frequency, Topic::DoseUnit, Topic::Status});
}

} // namespace

std::size_t keyOfSense(int sense) {
    return static_cast<std::size_t>(sense);
}

std::size_t keyOfWord(std::string_view word) {
    constexpr std::size_t stemLength = 6;
    if (word.size() > 3 && word.ends_with('s')) {
        word.remove_suffix(1);
    }
    return std::hash<std::string_view>()(word.substr(0, stemLength));
}

Subject subjectOf(const ClinicalText& text, Span tokens) {
    Subject subject;
    for (int at = tokens.start; at < tokens.end; ++at) {
        const Concept* named = text.conceptAt(at);
        const bool telling = text.isContent(at) && !saysWhatHappens(text, at);
        if (named != nullptr && (telling || named->type != EntityType::None)) {
            for (const int sense : named->senses) {
                raise(subject, keyOfSense(sense), 1);
            }
            for (const int sense : named->broader) {
                raise(subject, keyOfSense(sense), 0.4F);
            }
        }
        if (telling) {
            raise(subject, keyOfWord(text[at].text), named != nullptr && !named->senses.empty() ? 0.6F : 1);
        }
    }
    return subject;
}

void blend(Subject& subject, const Subject& other, float share) {
    for (const auto& [key, weight] : other) {
        raise(subject, key, weight * share);
    }
}

float likeness(const Subject& one, const Subject& other) {
    float sum = 0;
    for (const auto& [key, weight] : one) {
        if (const auto same = other.find(key); same != other.end()) {
            sum += weight * same->second;
        }
    }
    return sum;
}

void SubjectIndex::add(Subject subject) {
    for (const std::size_t key : subject | std::views::keys) {
        holders_[key].push_back(static_cast<int>(subjects_.size()));
    }
    subjects_.push_back(std::move(subject));
}

std::vector<SubjectIndex::Match> SubjectIndex::find(const Subject& subject) const {
    // A note ends with what holds at discharge, so the last holders of a common word are enough.
    constexpr int mostHolders = 24;
    std::set<int> numbers;
    for (const std::size_t key : subject | std::views::keys) {
        if (const auto holders = holders_.find(key); holders != holders_.end()) {
            numbers.insert(holders->second.end() - std::min<std::ptrdiff_t>(mostHolders, std::ssize(holders->second)),
                           holders->second.end());
        }
    }
    std::vector<Match> matches;
    for (const int number : numbers | std::views::reverse) {
        matches.push_back({number, likeness(subject, subjects_[number])});
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::likeness);
    return matches;
}

} // namespace revprobe::facts
