#include "core/store/project.h"

#include "core/base/files.h"
#include "core/store/schema.h"
#include "core/store/write_ahead_log.h"

#include <fstream>

namespace revprobe {
namespace {

namespace fs = std::filesystem;

/// While it is still empty. SQLite gives its log the same mode.
void makePrivate(const fs::path& file) {
    std::error_code ignored;
    fs::permissions(file, ownerOnly, ignored);
}

/// So that a crash leaves a project or nothing. Where this cannot be done, the caller creates it in place.
void createWhole(const fs::path& file) {
    std::error_code ignored;
    // SQLite discards an earlier project's log only beside an empty file.
    if (fs::exists(logOf(file), ignored) || fs::exists(fs::path(file).concat("-journal"), ignored)) {
        return;
    }
    const fs::path draft = draftOf(file);
    try {
        {
            const Database database(draft, true);
            makePrivate(draft);
            prepareSchema(database, true);
        }
        // Unlike renaming, it never replaces what another program has made meanwhile.
        fs::create_hard_link(draft, file, ignored);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the caller meets the fault again, under the right name
    }
    fs::remove(draft, ignored);
}

} // namespace

Project::Project(const std::filesystem::path& file, bool create) {
    if (file == unsavedProject) {
        database_ = std::make_unique<Database>(Database::InMemory{.shared = true}, file);
        prepareSchema(*database_, true);
        return;
    }
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored)) {
        throw Error("%1: this is a folder, not a project file.", file);
    }
    if (!create && !std::filesystem::exists(file, ignored)) {
        throw Error("%1: no such project. Importing pairs creates one.", file);
    }
    if (!std::filesystem::exists(file, ignored)) {
        createWhole(file);
    }
    const bool isNew = !std::filesystem::exists(file, ignored);
    unlockLog(file);
    database_ = std::make_unique<Database>(file, create);
    if (isNew) {
        makePrivate(file);
    }
    refuseStaleLog(*database_);
    readOnly_ = database_->isReadOnly();
    migrateIfReadOnly(*database_);
    prepareSchema(*database_, create);
    database_->countCommits();
    if (!readOnly_) {
        // Opening must not wait for others. What cannot be finished now is tried again at the next opening.
        database_->setPatience(0);
        erasure().finish();
        database_->setPatience(Database::usualPatience);
    }
}

Project Project::open(const std::filesystem::path& file) {
    return {file, false};
}

Project Project::openOrCreate(const std::filesystem::path& file) {
    return {file, true};
}

Project Project::inMemory(const std::filesystem::path& name) {
    Project project;
    project.database_ = std::make_unique<Database>(Database::InMemory{}, name);
    prepareSchema(*project.database_, true);
    return project;
}

bool Project::looksLikeOne(const std::filesystem::path& file) {
    constexpr std::string_view signature = "SQLite format 3";
    std::string start(signature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == signature;
}

int Project::formatVersion() const {
    return static_cast<int>(*database_->run("PRAGMA user_version"));
}

} // namespace revprobe
