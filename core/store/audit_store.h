#pragma once

#include "core/audit/audit_letter.h"
#include "core/store/database.h"

namespace revprobe {

/// How long a project keeps its pairs.
struct Retention {
    static constexpr int mostDays = 36500;

    int days = 0; ///< From a pair's import. 0 keeps it for good.
    /// The keys that stay with a deleted pair's counts, beside its month. Others might name the patient.
    std::set<std::string> keptKeys{"author", "model", "summariser", "summarizer", "version", "ward"};
};

/// The counts that an audit reads, which are kept up to date so that it never reads a text.
class AuditStore {
public:
    explicit AuditStore(const Database& database) : database_(database) {}

    /// In the order of import, with the deleted ones that left their counts.
    std::vector<AuditLetter> letters() const;
    /// Of the documents that are signed off, without their counts.
    std::map<Key, ReviewTally> outcomes() const;
    /// Call it in the transaction that changes a document's reviews, texts or labels.
    void recount(Key document) const;

    /// 0 if there is none.
    Key lastDraw() const;
    /// Of all draws, in the order of import.
    std::vector<Key> drawn() const;
    void saveDraw(std::span<const AuditLetter> letters, Key draw) const;
    void discardDraw(Key draw) const;

    Retention retention() const;
    void setRetention(const Retention& retention) const;
    /// The documents that were imported more than so many days ago.
    std::set<Key> olderThan(int days) const;
    /// Call it in the transaction that deletes the document.
    void keepCounts(const AuditLetter& letter) const;

private:
    const Database& database_;
};

} // namespace revprobe
