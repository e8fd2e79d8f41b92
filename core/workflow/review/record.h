#pragma once

#include "core/review/approved_text.h"
#include "core/workflow/stored_explainer.h"

namespace revprobe {

/// All that is known of a document's review, told of its summary as it was imported: what reports and exports show.
struct ReviewRecord {
    struct Passage {
        std::string text;
        std::string caption; ///< Of the document that it is in; empty for a single source.
    };

    struct Entry {
        Finding finding; ///< Without a reviewer, a flag that nobody has decided on.
        std::string words;
        std::string reason; ///< As the reviewer saw it, if the finding has one, or else today's.
        std::vector<Passage> passages;
        bool superseded = false;      ///< By a settlement.
        bool inCorrectedText = false; ///< Its span is then that of the words which those replaced.
    };

    Document original;
    std::vector<Review> reviews;
    ApprovedText approved;
    CheckStatus check;                  ///< Of the current version.
    std::vector<Entry> entries;         ///< In the order of the text.
    std::vector<Entry> omissions;       ///< In the order of the source.
    std::vector<MedicineRow> medicines; ///< Of the approved text.

    CheckStatus approvedCheck; ///< Of that very text.
    /// The flags at the detector's own threshold on which nobody has a finding.
    int unseenUsualFlags = 0;

    std::vector<Review> countersignatures;

    bool isCorrected() const { return approved.text != original.summary; }

    /// Without `explained`, entries have no reason and no passages, and there are no medicines.
    static ReviewRecord load(const Project& project, Key key, const Scorer* scorer, float threshold,
                             bool explained = true);
};

/// The model, the detector and the threshold, in one line.
Message describeSetting(const Scorer* scorer, float threshold);

} // namespace revprobe
