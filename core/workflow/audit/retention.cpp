#include "core/workflow/audit/retention.h"

#include "core/workflow/audit/samples.h"

namespace revprobe {

Deletion deleteExpired(const Project& project, const Job& job) {
    const Retention retention = project.audit().retention();
    const std::set<Key> expired = retention.days > 0 ? project.audit().olderThan(retention.days) : std::set<Key>();
    if (expired.empty()) {
        return {};
    }
    if (project.isReadOnly()) {
        job.warn(Message("%1: pairs that are due for deletion, and stay because the project is read-only: %2.",
                         project.file(), expired.size()));
        return {};
    }
    const Deletion deletion = deleteDocuments(project, expired, job, [&] {
        for (AuditLetter& letter : auditLetters(project)) {
            if (expired.contains(letter.document)) {
                std::erase_if(letter.keys, [&](const auto& key) {
                    return key.first != monthKey && !retention.keptKeys.contains(key.first);
                });
                project.audit().keepCounts(letter);
            }
        }
    });
    job.warn(Message("Pairs that were deleted, because the project keeps them for %1 days: %2. The audit keeps their "
                     "counts.",
                     retention.days, deletion.documents));
    return deletion;
}

} // namespace revprobe
