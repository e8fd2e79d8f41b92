#pragma once

#include "core/base/message.h"
#include "core/document/document.h"

#include <array>
#include <set>
#include <span>

namespace revprobe {

/// A choice as files spell it, and as people read it.
struct Naming {
    std::string_view key;
    const char* title;
};

enum class Verdict { Open, Confirmed, Dismissed, Elsewhere, Unsure };
inline constexpr std::array verdictNames{
    Naming{"open", translatable("Not decided")}, Naming{"confirmed", translatable("Confirmed error")},
    Naming{"dismissed", translatable("Dismissed")},
    Naming{"elsewhere", translatable("True, from elsewhere in the chart")}, Naming{"unsure", translatable("Unsure")}};

/// Where a review stands, or a document. `Settled` is the sign-off of a reviewer who decided between others. The two in
/// the middle come of several reviews, and are never one review's own.
enum class ReviewStatus { New, InProgress, Disputed, SignedOffByOthers, SignedOff, Settled };
inline constexpr std::array statusNames{Naming{"new", translatable("New")},
                                        Naming{"in-progress", translatable("In progress")},
                                        Naming{"disputed", translatable("To settle")},
                                        Naming{"signed-off-by-others", translatable("Others signed")},
                                        Naming{"signed-off", translatable("Signed off")},
                                        Naming{"settled", translatable("Settled")}};

inline bool isDone(ReviewStatus status) {
    return status >= ReviewStatus::SignedOffByOthers;
}

/// What a sign-off says of a letter. Those of earlier releases say nothing.
enum class LetterOutcome { None, FitToSend, Returned };
inline constexpr std::array outcomeNames{Naming{"", translatable("Signed off")},
                                         Naming{"fit", translatable("Fit to send")},
                                         Naming{"returned", translatable("Returned to the author")}};

enum class ReviewAction {
    Decide,
    Mark,
    Move,
    Type,
    Comment,
    Correct,
    Clear,
    Tick,
    SignOff,
    Reopen,
    Check,
    Undo,
    Redo,
    Grade,
    Edit,
    Countersign
};
inline constexpr std::array actionNames{
    Naming{"decide", translatable("Decision")},     Naming{"mark", translatable("Words marked")},
    Naming{"move", translatable("Edges moved")},    Naming{"type", translatable("Type")},
    Naming{"comment", translatable("Comment")},     Naming{"correct", translatable("Correction")},
    Naming{"clear", translatable("Cleared")},       Naming{"tick", translatable("Checklist")},
    Naming{"sign-off", translatable("Sign-off")},   Naming{"reopen", translatable("Reopened")},
    Naming{"check", translatable("Checked again")}, Naming{"undo", translatable("Undo")},
    Naming{"redo", translatable("Redo")},           Naming{"severity", translatable("Severity")},
    Naming{"edit", translatable("Edited")},         Naming{"countersign", translatable("Countersigned")}};

inline const Naming& namingOf(Verdict verdict) {
    return verdictNames[static_cast<std::size_t>(verdict)];
}
inline const Naming& namingOf(ReviewStatus status) {
    return statusNames[static_cast<std::size_t>(status)];
}
inline const Naming& namingOf(LetterOutcome outcome) {
    return outcomeNames[static_cast<std::size_t>(outcome)];
}
inline const Naming& namingOf(ReviewAction action) {
    return actionNames[static_cast<std::size_t>(action)];
}

/// A span of a summary, or of its source that the summary leaves out, and what a reviewer says of it.
struct Finding {
    Span span;
    Verdict verdict = Verdict::Open;
    std::string type;
    std::string comment;
    /// Empty to take the words out. For an omission, the line to add, or empty if the summary was edited to say it.
    std::optional<std::string> correction;
    Span flagged;    ///< The flag that it began as. Empty if the reviewer marked it.
    float score = 0; ///< That flag's.
    std::string id;  ///< Empty until it is recorded.
    std::string reviewer;
    std::string time;   ///< Of its last change: ISO 8601, in UTC.
    std::string reason; ///< For its flag, as the reviewer saw it. Empty if that was not recorded.

    std::optional<Severity> severity; ///< Unset if it was recorded without one.
    bool inSource = false;

    static Finding of(const Flag& flag);
    static Finding of(const Omission& omission);

    Anchor anchor() const { return inSource ? Anchor::inSource(span) : Anchor(span); }

    /// Whether the source does not support it, which is what a detector learns.
    bool unsupported() const { return verdict == Verdict::Confirmed || verdict == Verdict::Elsewhere; }
    /// Whoever said it, and whenever.
    bool saysTheSame(const Finding& other) const;
};

/// One line of the history, which is never changed.
struct ReviewEvent {
    std::string id; ///< The same in every copy of the project.
    std::int64_t version = 0;
    std::string reviewer;
    int sequence = 0; ///< Orders a reviewer's events on one version, whatever the clock says.
    std::string time;
    ReviewAction action = ReviewAction::Decide;
    ReviewStatus status = ReviewStatus::New; ///< The review's, afterwards.
    std::optional<Finding> finding;          ///< As it is afterwards, or as it was if it was removed.
    std::optional<Span> tick;                ///< In the source: a line of the checklist that formats 2 and 3 had.
    bool removed = false;
    std::string settles; ///< As in Review.
    std::string detail;  ///< At a sign-off, the detector and the threshold.

    /// These are as in Review.
    std::string account;
    bool followed = false;
    LetterOutcome outcome = LetterOutcome::None;
    std::string message;

    const char* subject() const;
};

/// What one reviewer has made of one version of a document.
struct Review {
    std::string reviewer;
    ReviewStatus status = ReviewStatus::New;
    std::string time;
    std::vector<Finding> findings;  ///< In the order of the text.
    std::vector<Finding> omissions; ///< In the order of the source.
    std::set<Span> ticked;          ///< Only ever read from stored events.
    /// A hash of the sign-offs that a settlement decides between. In a review that is New, of those it countersigns.
    std::string settles;
    std::string setting; ///< The detector and the threshold at its sign-off, in words.

    std::string account;   ///< The operating system's. Empty in what an earlier release recorded.
    bool followed = false; ///< It began from a colleague's decisions, and so is no second opinion.
    LetterOutcome outcome = LetterOutcome::None;
    std::string message; ///< For the author of a letter that is returned.

    bool signedOff() const { return status >= ReviewStatus::SignedOff; }
    const Finding* find(std::string_view id) const;
    /// Adds it, or replaces the one with its id.
    void put(Finding finding);
    void remove(std::string_view id);
    void apply(const ReviewEvent& event);
};

/// The events that turn one into the other: at least one. Only their subjects and their status are filled in.
std::vector<ReviewEvent> eventsBetween(const Review& before, const Review& after);

/// Adds the flags that have a word which no finding covers, or covered when it was a flag. Sorts them all.
std::vector<Finding> withFlags(std::vector<Finding> findings, std::span<const Flag> flags, std::span<const Span> words);

} // namespace revprobe
