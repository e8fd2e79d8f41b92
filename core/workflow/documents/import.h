#pragma once

#include "core/formats/reader.h"

namespace revprobe {

class Project;

/// What an import does with a pair whose id is in the project with other content.
enum class OnConflict {
    Refuse,
    Update,          ///< Unless that retires a review.
    UpdateAndRetire, ///< The reviews of the old text stay in the history, and count again if it comes back.
};

/// A pair's id is in the project already, with other content.
class ImportConflict : public Error {
public:
    using Error::Error;
};

/// An update would replace texts that have been reviewed.
class ReviewsAtStake : public Error {
public:
    ReviewsAtStake(int reviews, int signedOff)
        : Error("Reviews that the update would retire, with their corrections, because their text changes: %1 (signed "
                "off: %2). They count again if that text comes back. Nothing was imported.",
                reviews, signedOff) {}
};

struct ImportResult {
    int added = 0;
    int updated = 0;
    int unchanged = 0;
    int skipped = 0; ///< Bad records, each named in a warning.
    int renamed = 0; ///< Of those added, the ones whose made-up id was taken.
    int retiredReviews = 0;
    int withAlerts = 0;         ///< Of those added or updated.
    std::vector<Key> documents; ///< Of every pair that was read, in the files' order.
};

/// All or nothing; creates the project if need be. A pair with a made-up id never replaces other texts.
ImportResult importPairs(const std::filesystem::path& projectFile, const std::vector<std::filesystem::path>& files,
                         OnConflict onConflict = OnConflict::Refuse, const Job& job = {},
                         const ReadOptions& options = {});
ImportResult importPairs(const Project& project, const std::vector<std::filesystem::path>& files,
                         OnConflict onConflict = OnConflict::Refuse, const Job& job = {},
                         const ReadOptions& options = {});

/// One pair that no file holds. If its id is taken, a number is added to it. Returns its key in the project.
Key addPair(const Project& project, Document document);

} // namespace revprobe
