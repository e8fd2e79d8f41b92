#include "core/workflow/documents/deletion.h"

#include <algorithm>

namespace revprobe {
namespace {

/// Returns the sources of all their versions.
std::set<std::string> remove(const Project& project, const std::set<Key>& documents, Deletion& deletion,
                             const Job& job) {
    std::set<std::string> sources;
    std::set<std::uint64_t> summaries;
    for (const Key key : documents) {
        job.report({Message("Deleting"), deletion.documents++, std::ssize(documents)});
        for (const Key version : project.erasure().versionsOf(key)) {
            const Document document = project.documents().loadVersion(version).content;
            sources.insert(document.source);
            summaries.insert(LeakageKeys(document).summary);
        }
    }
    deletion.runs = project.erasure().removeDocuments(documents);
    if (std::ranges::any_of(project.detectors().all(), [&](Key key) {
            const Detector detector = project.detectors().load(key).detector;
            return std::ranges::any_of(summaries,
                                       [&](std::uint64_t hash) { return detector.trainedOn.contains(hash); });
        })) {
        deletion.remains.emplace_back(
            translatable("A detector in the project trained on deleted text. It holds none of it, but keeps "
                         "its hash and what it learned."));
    }
    return sources;
}

} // namespace

Deletion deleteDocuments(const Project& project, const std::set<Key>& documents, const Job& job,
                         const std::function<void()>& first) {
    Deletion deletion;
    project.transaction([&] {
        if (first) {
            first();
        }
        for (const std::string& source : remove(project, documents, deletion, job)) {
            if (const auto other = project.erasure().holderOf(source); other && !source.empty()) {
                deletion.remains.emplace_back(
                    translatable("A deleted document's source stays, because document %1 has it too."), *other);
            }
        }
    });
    for (const Message& obstacle : project.erasure().finish()) {
        deletion.finished = false;
        deletion.remains.emplace_back(
            translatable("%1 Deleted text may still be in that file. RevProbe tries again whenever the "
                         "project is opened."),
            obstacle);
    }
    std::ranges::for_each(deletion.remains, [&](const Message& each) { job.warn(each); });
    return deletion;
}

} // namespace revprobe
