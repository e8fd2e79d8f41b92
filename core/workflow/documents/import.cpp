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
    const PairKeys& keys() const { return options_.keys; }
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
        std::set<std::string> madeUp;
        const auto isInEarlierFile = [&](const fs::path& file, const Record& record) {
            const std::string fingerprint = fingerprintOf(record.document);
            const auto [earlier, isNew] = byId.try_emplace(record.document.id, Seen{fingerprint, &file, record.line});
            if (record.hasMadeUpId) {
                return !madeUp.insert(fingerprint).second;
            }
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

bool haveSameTexts(const Document& one, const Document& other) {
    return one.source == other.source && one.summary == other.summary;
}

/// An unlabelled copy of a pair says nothing against its labels, and one from another format nothing of its history.
bool addsNothing(Document incoming, const Document& stored) {
    incoming.id = stored.id;
    incoming.importNotes = stored.importNotes;
    if (incoming.sourceParts.empty()) {
        incoming.sourceParts = stored.sourceParts;
    }
    if (!incoming.labels) {
        incoming.labels = stored.labels;
    }
    return incoming == stored;
}

std::string freeId(const DocumentStore& documents, const std::string& wanted) {
    std::string id = wanted;
    for (int number = 2; documents.find(id); ++number) {
        id = wanted + " (" + std::to_string(number) + ")";
    }
    return id;
}

/// Stores the pairs of one import, within its transaction.
class Importer {
public:
    Importer(const Project& project, OnConflict onConflict, const PairKeys& keys)
        : project_(project), documents_(project.documents()), onConflict_(onConflict), keys_(keys) {}

    void store(const fs::path& file, Record record) {
        std::optional<StoredDocument> stored =
            record.hasMadeUpId ? findByTexts(record.document) : findById(record.document);
        const bool keepsOwnKeys = stored && onConflict_ == OnConflict::Refuse &&
                                  includesMetadata(stored->content.metadata, record.document.metadata);
        // Keys that were given in the project, or at an earlier import, do not put the file in conflict with it.
        if (keepsOwnKeys) {
            record.document.metadata = stored->content.metadata;
        } else if (!keys_.empty()) {
            record.document.metadata = withDefaultKeys(record.document.metadata, keys_);
        }
        if (!stored) {
            add(std::move(record.document));
        } else if (addsNothing(record.document, stored->content)) {
            ++result_.unchanged;
            keep(stored->key);
        } else if (onConflict_ == OnConflict::Refuse) {
            throw ImportConflict("%1, line %2: the project has a pair with this id already, with other text, "
                                 "labels or metadata. Nothing was imported.",
                                 file, record.line);
        } else {
            update(*stored, record.document);
        }
    }

    std::int64_t count() const { return std::ssize(result_.documents); }

    ImportResult finish() {
        if (result_.retiredReviews > 0 && onConflict_ != OnConflict::UpdateAndRetire) {
            throw ReviewsAtStake(result_.retiredReviews, retiredSignOffs_);
        }
        return std::move(result_);
    }

private:
    std::optional<StoredDocument> findById(const Document& document) const {
        const auto key = documents_.find(document.id);
        if (!key) {
            return std::nullopt;
        }
        // A reviewer's corrections do not put the file that they began with in conflict.
        StoredDocument current = documents_.load(*key);
        if (haveSameTexts(current.content, document)) {
            return current;
        }
        return documents_.loadVersion(project_.reviews().load(*key).original());
    }

    /// What an earlier import of a file with this name made of the pair, wherever in the file it stood then.
    std::optional<StoredDocument> findByTexts(const Document& document) const {
        const std::string stem = document.id.substr(0, document.id.rfind('-'));
        std::optional<StoredDocument> best;
        for (const Key version : documents_.importsOf(document)) {
            StoredDocument stored = documents_.loadVersion(version);
            if (taken_.contains(stored.key) || !stored.content.id.starts_with(stem) ||
                project_.reviews().load(stored.key).original() != version) {
                continue;
            }
            if (addsNothing(document, stored.content)) {
                return stored;
            }
            if (stored.content.id == document.id || stored.content.id.starts_with(document.id + " (")) {
                best = std::move(stored);
            }
        }
        return best;
    }

    void add(Document document) {
        const std::string id = freeId(documents_, document.id);
        result_.renamed += id != document.id ? 1 : 0;
        document.id = id;
        ++result_.added;
        keepChanged(documents_.add(document));
    }

    void update(const StoredDocument& stored, const Document& document) {
        if (!haveSameTexts(stored.content, document)) {
            for (const Review& review : project_.reviews().load(stored.key).opinions()) {
                ++result_.retiredReviews;
                retiredSignOffs_ += review.signedOff() ? 1 : 0;
            }
        }
        documents_.update(stored, document);
        project_.audit().recount(stored.key);
        ++result_.updated;
        keepChanged(stored.key);
    }

    void keep(Key document) {
        result_.documents.push_back(document);
        taken_.insert(document);
    }

    void keepChanged(Key document) {
        keep(document);
        result_.withAlerts += documents_.alertsOf(document).empty() ? 0 : 1;
    }

    const Project& project_;
    DocumentStore documents_;
    OnConflict onConflict_;
    const PairKeys& keys_;
    ImportResult result_;
    std::set<Key> taken_;
    int retiredSignOffs_ = 0;
};

ImportResult store(const Project& project, Incoming& incoming, OnConflict onConflict, const Job& job) {
    ImportResult result;
    project.transaction([&] {
        Importer importer(project, onConflict, incoming.keys());
        incoming.forEach(
            [&](const fs::path& file, Record record) {
                job.report({Message("Importing"), importer.count(), incoming.count()});
                importer.store(file, std::move(record));
            },
            job);
        result = importer.finish();
    });
    result.skipped = incoming.skipped();
    if (result.renamed > 0) {
        job.warn(Message("Pairs without an id that got a number in brackets, because their usual id was taken: %1.",
                         result.renamed));
    }
    if (result.withAlerts > 0) {
        job.warn(Message("Pairs with an alert, such as a missing note or another patient's: %1.", result.withAlerts));
    }
    return result;
}

} // namespace

ImportResult importPairs(const fs::path& projectFile, const std::vector<fs::path>& files, OnConflict onConflict,
                         const Job& job, const ReadOptions& options) {
    // Read first, so that a bad file leaves no empty project behind.
    Incoming incoming(files, options, job);
    return store(Project::openOrCreate(projectFile), incoming, onConflict, job);
}

ImportResult importPairs(const Project& project, const std::vector<fs::path>& files, OnConflict onConflict,
                         const Job& job, const ReadOptions& options) {
    Incoming incoming(files, options, job);
    return store(project, incoming, onConflict, job);
}

Key addPair(const Project& project, Document document) {
    if (const Message excess = excessOf(document); !excess.empty()) {
        throw Error("The pair cannot be added: %1.", excess);
    }
    Key key = 0;
    project.transaction([&] {
        document.id = freeId(project.documents(), document.id);
        key = project.documents().add(document);
    });
    return key;
}

} // namespace revprobe
