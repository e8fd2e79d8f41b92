#include "core/workflow/documents/deletion.h"

#include "core/research/experiment_run.h"
#include "core/store/schema.h"

namespace revprobe {
namespace {

/// Returns the sources of all their versions.
std::set<std::string> remove(const Project& project, const std::set<Key>& documents, Deletion& deletion,
                             const Job& job) {
    std::set<std::string> sources;
    std::set<std::uint64_t> summaries;
    for (const Key key : documents.empty() ? std::vector<Key>() : project.research().runs()) {
        job.report({Message("Deleting")});
        if (std::ranges::any_of(ExperimentRun::load(project, key).result.pairs,
                                [&](const TestedPair& pair) { return documents.contains(pair.key); })) {
            project.erasure().removeRun(key);
            ++deletion.runs;
        }
    }
    for (const Key key : documents) {
        job.report({Message("Deleting"), deletion.documents++, std::ssize(documents)});
        for (const Key version : project.erasure().versionsOf(key)) {
            const Document document = project.documents().loadVersion(version).content;
            sources.insert(document.source);
            summaries.insert(LeakageKeys(document).summary);
        }
    }
    project.erasure().removeDocuments(documents);
    if (std::ranges::any_of(project.detectors().all(), [&](Key key) {
            const Detector detector = project.detectors().load(key).detector;
            return std::ranges::any_of(summaries,
                                       [&](std::uint64_t hash) { return detector.trainedOn.contains(hash); });
        })) {
        deletion.remains.emplace_back(
            "A detector in the project trained on deleted text. It holds none of it, but keeps "
            "its hash and what it learned.");
    }
    return sources;
}

} // namespace

Deletion deleteDocuments(const Project& project, const std::set<Key>& documents, const Job& job) {
    Deletion deletion;
    project.transaction([&] {
        for (const std::string& source : remove(project, documents, deletion, job)) {
            if (const auto other = project.erasure().holderOf(source); other && !source.empty()) {
                deletion.remains.emplace_back("A deleted document's source stays, because document %1 has it too.",
                                              *other);
            }
        }
    });
    if (!project.erasure().scrub()) {
        deletion.remains.emplace_back(
            "%1: another program is reading the project, so deleted text stays in the file until "
            "that closes it.",
            project.file());
    }
    for (int format = 1; format < projectFormatVersion; ++format) {
        if (const std::filesystem::path backup = backupOf(project.file(), format); std::filesystem::exists(backup)) {
            deletion.remains.emplace_back("The backup %1 may still hold deleted text. Remove it yourself.", backup);
        }
    }
    std::ranges::for_each(deletion.remains, [&](const Message& each) { job.warn(each); });
    return deletion;
}

} // namespace revprobe
