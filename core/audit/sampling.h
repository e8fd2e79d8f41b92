#pragma once

#include "core/audit/audit_letter.h"
#include "core/audit/rates.h"

namespace revprobe {

/// Below this, the interval was not found to cover as it should.
inline constexpr int smallestAdvisedSample = 40;

struct SampleDesign {
    int size = smallestAdvisedSample;
    bool byRisk = false; ///< A letter is then the likelier to be drawn, the more errors the detector expects in it.
    std::uint64_t seed = 0;
};

/// How many letters the next draw would choose among: those of no earlier draw whose errors are not known.
int countDrawable(std::span<const AuditLetter> letters);
/// Gives a lot to each letter that has none, unless it was deleted unreviewed.
void drawLots(std::span<AuditLetter> letters, Key draw, const SampleDesign& design);

/// About how many letters the next draw needs, for an interval of so many errors a letter either way.
int lettersNeeded(std::span<const AuditLetter> letters, double precision);

struct SampleProgress {
    int drawn = 0;
    int waiting = 0; ///< Drawn, and not signed off yet.
    /// The draws with no letter waiting. Only they count, since reviewers take the riskiest letters first.
    std::set<Key> finished;
    int covered = 0; ///< The letters that those draws stand for.

    static SampleProgress of(std::span<const AuditLetter> letters);

    bool stands(const AuditLetter& letter) const { return letter.lot && finished.contains(letter.lot->draw); }
};

/// Horvitz and Thompson's estimate of the confirmed errors a letter, in all letters that the finished draws cover.
std::optional<Rate> estimateFromSample(std::span<const AuditLetter> letters, const SampleProgress& progress,
                                       const ErrorFilter& filter = {});

struct Simulation {
    int letters = 0;
    double truth = 0;
    double meanEstimate = 0;
    double coverage = 0; ///< The share of the intervals that hold the truth.
    double meanHalfWidth = 0;
};

/// Draws again and again from the letters whose errors are known, as if they were not.
Simulation simulateSampling(std::vector<AuditLetter> letters, SampleDesign design, int rounds);

} // namespace revprobe
