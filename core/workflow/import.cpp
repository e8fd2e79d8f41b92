#include "core/workflow/import.h"

#include "core/corpus/reader.h"
#include "core/store/project.h"

namespace revprobe {
namespace {

struct Incoming {
    const std::filesystem::path* file;
    Record record;
};

std::vector<Incoming> readAll(const std::vector<std::filesystem::path>& files, const ReadOptions& options, int& skipped,
                              const Job& job) {
    std::vector<Incoming> all;
    std::map<std::string, std::size_t> byId;
    for (const auto& file : files) {
        Corpus corpus = readPairs(file, options, job);
        skipped += corpus.skipped;
        for (Record& record : corpus.records) {
            const auto [earlier, isNew] = byId.emplace(record.document.id, all.size());
            if (isNew) {
                all.push_back({&file, std::move(record)});
            } else if (const Incoming& other = all[earlier->second]; other.record.document != record.document) {
                throw Error("%1, line %2: the id is also that of a different pair, in %3, line %4.", file, record.line,
                            *other.file, other.record.line);
            }
        }
    }
    return all;
}

/// An unlabelled copy of a pair says nothing against its labels.
Document withKnownLabels(Document incoming, const Document& stored) {
    if (!incoming.labels && incoming.source == stored.source && incoming.summary == stored.summary) {
        incoming.labels = stored.labels;
    }
    return incoming;
}

ImportResult store(const Project& project, const std::vector<Incoming>& incoming, bool update, int skipped,
                   const Job& job) {
    const DocumentStore documents = project.documents();
    ImportResult result{.skipped = skipped};
    project.transaction([&] {
        for (std::int64_t done = 0; const auto& [file, record] : incoming) {
            job.report({Message("Importing"), done++, std::ssize(incoming)});
            const auto key = documents.find(record.document.id);
            if (!key) {
                documents.add(record.document);
                ++result.added;
                continue;
            }
            StoredDocument stored = documents.load(*key);
            // A reviewer's corrections do not put the file that they began with in conflict.
            if (stored.content.summary != record.document.summary) {
                stored = documents.loadVersion(project.reviews().load(*key).original());
            }
            const Document replacement = withKnownLabels(record.document, stored.content);
            if (stored.content == replacement) {
                ++result.unchanged;
            } else if (update) {
                documents.update(stored, replacement);
                ++result.updated;
            } else {
                throw ImportConflict("%1, line %2: the project has a pair with this id already, with other text, "
                                     "labels or metadata. Nothing was imported.",
                                     *file, record.line);
            }
        }
    });
    return result;
}

} // namespace

ImportResult importPairs(const std::filesystem::path& projectFile, const std::vector<std::filesystem::path>& files,
                         bool update, const Job& job, const ReadOptions& options) {
    // Read first, so that a bad file leaves no empty project behind.
    int skipped = 0;
    const std::vector<Incoming> incoming = readAll(files, options, skipped, job);
    return store(Project::openOrCreate(projectFile), incoming, update, skipped, job);
}

ImportResult importPairs(const Project& project, const std::vector<std::filesystem::path>& files, bool update,
                         const Job& job, const ReadOptions& options) {
    int skipped = 0;
    const std::vector<Incoming> incoming = readAll(files, options, skipped, job);
    return store(project, incoming, update, skipped, job);
}

std::int64_t addPair(const Project& project, Document document) {
    Key key = 0;
    project.transaction([&] {
        const std::string id = document.id;
        for (int number = 2; project.documents().find(document.id); ++number) {
            document.id = id + " (" + std::to_string(number) + ")";
        }
        key = project.documents().add(document);
    });
    return key;
}

} // namespace revprobe
