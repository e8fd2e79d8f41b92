#include "core/workflow/documents/import.h"

#include "core/formats/collector.h"
#include "core/formats/limits.h"
#include "core/store/project.h"

namespace revprobe {
namespace {

namespace fs = std::filesystem;

/// The pairs of some files, checked in full before anything is stored. Those that would take much memory are read
/// again.
class Incoming {
public:
    using Visit = std::function<void(const fs::path& file, Record record)>;

    Incoming(const std::vector<fs::path>& files, const ReadOptions& options, const Job& job)
        : files_(files), options_(options) {
        constexpr std::size_t mostKept = 32 * limits::megabyte;
        const bool canReadAgain = std::ranges::all_of(files, [](const fs::path& file) {
            std::error_code ignored;
            return fs::is_regular_file(file, ignored) || fs::is_directory(file, ignored);
        });
        std::size_t bytes = 0;
        read(job, [&](const fs::path& file, Record record) {
            ++count_;
            bytes += sizeof record + record.document.source.size() + record.document.summary.size() +
                     record.document.metadata.size();
            if (bytes <= mostKept || !canReadAgain) {
                kept_.emplace_back(&file, std::move(record));
            } else {
                kept_.clear();
            }
        });
    }

    std::int64_t count() const { return count_; }
    int skipped() const { return skipped_; }

    /// Once only.
    void forEach(const Visit& visit, const Job& job) {
        if (kept_.empty()) {
            read({.stop = job.stop}, visit);
        }
        for (auto& [file, record] : kept_) {
            visit(*file, std::move(record));
        }
    }

private:
    void read(const Job& job, const Visit& visit) {
        struct Seen {
            std::string fingerprint;
            const fs::path* file;
            int line;
        };

        std::unordered_map<std::string, Seen> byId;
        const auto isInEarlierFile = [&](const fs::path& file, const Record& record) {
            const std::string fingerprint = fingerprintOf(record.document);
            const auto [earlier, isNew] = byId.try_emplace(record.document.id, Seen{fingerprint, &file, record.line});
            if (const Seen& other = earlier->second; other.fingerprint != fingerprint) {
                throw Error("%1, line %2: the id is also that of a different pair, in %3, line %4.", file, record.line,
                            *other.file, other.line);
            }
            return !isNew;
        };
        skipped_ = 0;
        for (const fs::path& file : files_) {
            options_.onRecord = [&](Record record) {
                if (files_.size() == 1 || !isInEarlierFile(file, record)) {
                    visit(file, std::move(record));
                }
            };
            skipped_ += readPairs(file, options_, job).skipped;
        }
    }

    const std::vector<fs::path>& files_;
    ReadOptions options_;
    std::vector<std::pair<const fs::path*, Record>> kept_;
    std::int64_t count_ = 0;
    int skipped_ = 0;
};

/// An unlabelled copy of a pair says nothing against its labels.
Document withKnownLabels(Document incoming, const Document& stored) {
    if (!incoming.labels && incoming.source == stored.source && incoming.summary == stored.summary) {
        incoming.labels = stored.labels;
    }
    return incoming;
}

ImportResult store(const Project& project, Incoming& incoming, bool update, const Job& job) {
    const DocumentStore documents = project.documents();
    ImportResult result;
    const auto storeOne = [&](const fs::path& file, Record record) {
        job.report({Message("Importing"), result.added + result.updated + result.unchanged, incoming.count()});
        const auto key = documents.find(record.document.id);
        if (!key) {
            documents.add(record.document);
            ++result.added;
            return;
        }
        StoredDocument stored = documents.load(*key);
        // A reviewer's corrections do not put the file that they began with in conflict.
        if (stored.content.summary != record.document.summary) {
            stored = documents.loadVersion(project.reviews().load(*key).original());
        }
        const Document replacement = withKnownLabels(std::move(record.document), stored.content);
        if (stored.content == replacement) {
            ++result.unchanged;
        } else if (update) {
            documents.update(stored, replacement);
            ++result.updated;
        } else {
            throw ImportConflict("%1, line %2: the project has a pair with this id already, with other text, "
                                 "labels or metadata. Nothing was imported.",
                                 file, record.line);
        }
    };
    project.transaction([&] { incoming.forEach(storeOne, job); });
    result.skipped = incoming.skipped();
    return result;
}

} // namespace

ImportResult importPairs(const fs::path& projectFile, const std::vector<fs::path>& files, bool update, const Job& job,
                         const ReadOptions& options) {
    // Read first, so that a bad file leaves no empty project behind.
    Incoming incoming(files, options, job);
    return store(Project::openOrCreate(projectFile), incoming, update, job);
}

ImportResult importPairs(const Project& project, const std::vector<fs::path>& files, bool update, const Job& job,
                         const ReadOptions& options) {
    Incoming incoming(files, options, job);
    return store(project, incoming, update, job);
}

std::int64_t addPair(const Project& project, Document document) {
    if (const Message excess = excessOf(document); !excess.empty()) {
        throw Error("The pair cannot be added: %1.", excess);
    }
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
