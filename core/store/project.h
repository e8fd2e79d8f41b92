#pragma once

#include "core/store/audit_store.h"
#include "core/store/detector_store.h"
#include "core/store/document_store.h"
#include "core/store/erasure.h"
#include "core/store/label_store.h"
#include "core/store/listing.h"
#include "core/store/measurement_store.h"
#include "core/store/part_store.h"
#include "core/store/research_store.h"
#include "core/store/review_store.h"
#include "core/store/vocabulary_store.h"

namespace revprobe {

inline constexpr const char* projectExtension = ".revprobe";

/// In place of a file: a project in memory that all threads can open, and that is gone once none has it open.
inline constexpr const char* unsavedProject = ":unsaved:";

/// An open project file. Each thread opens its own; several programs may have one file open.
class Project {
public:
    /// These two finish a deletion that was interrupted, if they can.
    static Project open(const std::filesystem::path& file);
    static Project openOrCreate(const std::filesystem::path& file);
    /// Writes nothing to any disk. `name` stands for the file in Errors.
    static Project inMemory(const std::filesystem::path& name);

    /// Judged by its first bytes, which tells a project from a file of pairs.
    static bool looksLikeOne(const std::filesystem::path& file);

    const std::filesystem::path& file() const { return database_->file(); }
    int formatVersion() const;
    bool isReadOnly() const { return readOnly_; }
    void setPatience(int milliseconds) const { database_->setPatience(milliseconds); }

    DocumentStore documents() const { return DocumentStore(*database_); }
    MeasurementStore measurements() const { return MeasurementStore(*database_); }
    DetectorStore detectors() const { return DetectorStore(*database_); }
    VocabularyStore vocabularies() const { return VocabularyStore(*database_); }
    ReviewStore reviews() const { return ReviewStore(*database_); }
    LabelStore labels() const { return LabelStore(*database_); }
    AuditStore audit() const { return AuditStore(*database_); }
    ResearchStore research() const { return ResearchStore(*database_); }
    PartStore parts() const { return PartStore(*database_); }
    Erasure erasure() const { return Erasure(*database_); }
    void list(const std::function<void(ScoredPair, std::optional<FlagCurve>)>& visit) const {
        listDocuments(*database_, visit);
    }

    void transaction(const std::function<void()>& work) const { database_->transaction(work); }
    void snapshot(const std::function<void()>& work) const { database_->snapshot(work); }

private:
    Project() = default;
    Project(const std::filesystem::path& file, bool create);

    std::unique_ptr<Database> database_;
    bool readOnly_ = false;
};

} // namespace revprobe
