#pragma once

#include "core/text/span.h"

#include <string_view>

namespace revprobe::facts {

/// The headings of resources/facts/cues.txt. Within one, the longest phrase wins.
enum class Topic {
    Status,
    Timing,
    Heading,
    DoseUnit,
    DoseRole,
    Frequency,
    Route,
    Qualifier,
    Period,
    PeriodRole,
    Allergy,
    Assertion,
    Plan,
    Side,
    Sign,
    Grammar,
    Test,
    Medicine,
};
inline constexpr int topicCount = static_cast<int>(Topic::Medicine) + 1;

/// The names of that file's lines, where each is explained.
enum class Meaning {
    Nothing,
    // Status
    Started,
    Continued,
    Resumed,
    Changed,
    Held,
    Stopped,
    Avoided,
    Switched,
    InsteadOf,
    Finished,
    Given,
    Taken,
    TakenBefore,
    NotStarted,
    // Timing
    Conditional,
    Later,
    // Heading
    HomeList,
    DischargeList,
    AnyList,
    PlanList,
    HospitalList,
    FamilyList,
    HistoryList,
    // DoseUnit
    Milligrams,
    Millilitres,
    Units,
    Milliequivalents,
    Percent,
    PerWeight,
    Pieces,
    NoDose,
    // DoseRole
    Former,
    Limit,
    Towards,
    // Frequency
    ADay,
    HoursApart,
    TimeOfDay,
    Weekday,
    // Route
    Oral,
    Intravenous,
    Subcutaneous,
    Intramuscular,
    Rectal,
    // Qualifier
    AsNeeded,
    Regular,
    Either,
    Permanent,
    Temporary,
    Release,
    Salt,
    // Period
    Days,
    // PeriodRole
    Past,
    Lasting,
    Ahead,
    // Allergy
    Allergic,
    NoAllergies,
    Reaction,
    Tolerated,
    Allergen,
    // Assertion
    Denies,
    DeniedAfter,
    DeniedEitherWay,
    Supposes,
    Ended,
    Affirms,
    Relative,
    NewClause,
    // Plan
    FollowUp,
    NoFollowUp,
    Visit,
    Pending,
    Planned,
    Result,
    Done,
    // Side
    Left,
    Right,
    Both,
    // Sign
    Below,
    Above,
    Positive,
    Negative,
    // Grammar
    Auxiliary,
    Not,
    Pronoun,
    Filler,
    // Test
    TestWord,
    // Medicine
    Name,
    AmbiguousName,
};

/// A period of more days is "long term".
inline constexpr double indefinite = 10000;

/// A place where a text has one of the listed phrases.
struct Cue {
    Topic topic = Topic::Status;
    Meaning meaning = Meaning::Nothing;
    Span tokens;
    /// The line's amount, times the phrase's number if it has one. They differ for a range, as in "4-6 hours".
    double least = 0, most = 0;
    int medicine = -1;
    std::string_view plainest; ///< The first phrase of its line.
};

} // namespace revprobe::facts
