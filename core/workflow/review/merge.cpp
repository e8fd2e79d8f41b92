#include "core/workflow/review/merge.h"

#include <algorithm>

namespace revprobe {
namespace {

std::set<Key> reviewedDocuments(const Project& project) {
    std::set<Key> documents;
    for (const ReviewListing& listed : project.reviews().list()) {
        documents.insert(listed.document);
    }
    return documents;
}

/// Those who have an event that the other history lacks.
std::set<std::string> reviewersBeyond(std::span<const ReviewEvent> events, std::span<const ReviewEvent> other) {
    std::set<std::string_view> known;
    for (const ReviewEvent& event : other) {
        known.insert(event.id);
    }
    std::set<std::string> reviewers;
    for (const ReviewEvent& event : events) {
        if (!known.contains(event.id)) {
            reviewers.insert(event.reviewer);
        }
    }
    return reviewers;
}

/// One document, here and in the copy.
class DocumentMerge {
public:
    DocumentMerge(const Project& project, Key document, const Project& copy, Key theirs)
        : project_(project), copy_(copy), versions_(project.reviews().versionsOf(document)),
          theirVersions_(copy.reviews().versionsOf(theirs)), theirEvents_(copy.reviews().eventsOf(theirs)),
          family_(project.reviews().load(document)) {
        const std::vector<ReviewEvent> ours = project.reviews().eventsOf(document);
        const std::set<std::string> onlyHere = reviewersBeyond(ours, theirEvents_);
        const std::set<std::string> onlyThere = reviewersBeyond(theirEvents_, ours);
        contested_ = !onlyHere.empty();
        forked_ = std::ranges::find_first_of(onlyHere, onlyThere) != onlyHere.end();
    }

    void run(MergeResult& result) {
        if (forked_) {
            ++result.forked;
            return;
        }
        const int before = result.events;
        bool unmatched = false;
        for (const ReviewedVersion& theirs : theirVersions_) {
            const auto ours = counterpartOf(theirs);
            unmatched = unmatched || (!ours && !theirs.reviews.empty());
            if (ours) {
                ourKeys_[theirs.key] = *ours;
                mergeVersion(theirs, *ours, result);
            }
        }
        result.documents += result.events > before ? 1 : 0;
        result.unmatched += unmatched ? 1 : 0;
    }

private:
    /// A corrected version is made if need be.
    std::optional<Key> counterpartOf(const ReviewedVersion& theirs) {
        const Document text = copy_.documents().loadVersion(theirs.key).content;
        std::optional<Correction> correction = theirs.correction;
        if (correction) {
            if (!ourKeys_.contains(correction->corrects)) {
                return std::nullopt;
            }
            correction->corrects = ourKeys_.at(correction->corrects);
        }
        const auto sameOrigin = [&](const std::optional<Correction>& ours) {
            return ours && correction ? ours->corrects == correction->corrects && ours->reviewer == correction->reviewer
                                      : !ours && !correction;
        };
        for (auto ours = versions_.begin(); ours != versions_.end(); ++ours) {
            const Document own = project_.documents().loadVersion(ours->key).content;
            if (sameOrigin(ours->correction) && own.source == text.source && own.summary == text.summary) {
                const Key key = ours->key;
                versions_.erase(ours);
                return key;
            }
        }
        if (!correction) {
            return std::nullopt;
        }
        correction->withdrawn = true;
        return project_.reviews().addCorrected(text.summary, *correction);
    }

    void mergeVersion(const ReviewedVersion& theirs, Key ours, MergeResult& result) {
        int added = 0;
        for (ReviewEvent event : theirEvents_) {
            if (std::exchange(event.version, ours) == theirs.key && project_.reviews().adopt(event)) {
                ++added;
            }
        }
        result.events += added;
        if (theirs.correction ? inFamily_.contains(theirs.correction->corrects) : ours == family_.original()) {
            inFamily_.insert(theirs.key);
        }
        if (theirs.correction && added > 0) {
            const bool setAside = !inFamily_.contains(theirs.key) || (contested_ && ours != family_.current());
            project_.reviews().setWithdrawn(ours, theirs.correction->withdrawn || setAside);
            result.setAside += setAside && !theirs.correction->withdrawn ? 1 : 0;
        }
    }

    const Project& project_;
    const Project& copy_;
    std::vector<ReviewedVersion> versions_; ///< Those that have no counterpart yet.
    std::vector<ReviewedVersion> theirVersions_;
    std::vector<ReviewEvent> theirEvents_;
    DocumentReviews family_;
    bool contested_ = false;
    bool forked_ = false;
    std::map<Key, Key> ourKeys_;
    std::set<Key> inFamily_; ///< Their versions that stem from our newest import.
};

} // namespace

MergeResult mergeReviews(const Project& project, const std::filesystem::path& copy, const Job& job) {
    if (std::error_code ignored; std::filesystem::equivalent(project.file(), copy, ignored)) {
        throw Error("%1: this is the project itself. Choose another reviewer's copy of it.", copy);
    }
    const Project other = Project::open(copy);
    MergeResult result;
    other.snapshot([&] {
        const std::set<Key> reviewed = reviewedDocuments(other);
        project.transaction([&] {
            for (std::int64_t done = 0; const Key theirs : reviewed) {
                job.report({Message("Merging"), done++, std::ssize(reviewed)});
                if (const auto ours = project.documents().find(other.documents().load(theirs).content.id)) {
                    DocumentMerge(project, *ours, other, theirs).run(result);
                    project.audit().recount(*ours);
                } else {
                    ++result.unmatched;
                }
            }
        });
    });
    if (result.unmatched > 0) {
        job.warn(Message("%1: reviewed documents that are left out, because this project lacks them or has other text: "
                         "%2. Import them, and merge again.",
                         copy, result.unmatched));
    }
    if (result.forked > 0) {
        job.warn(Message("%1: documents that are left out, because they were reviewed differently in the two files "
                         "under the same name: %2. Each reviewer needs a name of their own.",
                         copy, result.forked));
    }
    if (result.setAside > 0) {
        job.warn(Message("Corrected versions that are kept but did not become current, because the document was "
                         "reviewed here too: %1.",
                         result.setAside));
    }
    return result;
}

ReviewOverview overviewOfReviews(const Project& project, const Job& job) {
    ReviewOverview overview;
    project.snapshot([&] {
        const std::set<Key> reviewed = reviewedDocuments(project);
        for (std::int64_t done = 0; const Key document : reviewed) {
            job.report({Message("Reading the reviews"), done++, std::ssize(reviewed)});
            const DocumentReviews reviews = project.reviews().load(document);
            for (const Review& opinion : reviews.opinions()) {
                overview.signedOffBy[opinion.reviewer] += opinion.signedOff() ? 1 : 0;
            }
            overview.signedOff += reviews.conclusion() ? 1 : 0;
            overview.disputed += reviews.disputed() ? 1 : 0;
            overview.settled += reviews.settlement() ? 1 : 0;
            std::vector<Review> opinions = reviews.signedOpinions();
            std::erase_if(opinions, std::mem_fn(&Review::followed));
            if (opinions.size() > 1) {
                overview.agreement.add(project.documents().loadVersion(reviews.original()).content.summary, opinions);
            }
        }
    });
    return overview;
}

} // namespace revprobe
