#include "core/nn/hub/hub_cache.h"

#include "core/base/files.h"
#include "core/nn/hub/model_files.h"

#include <algorithm>

namespace revprobe::hub {
namespace fs = std::filesystem;
namespace {

std::string folderName(std::string model) {
    if (const std::size_t slash = model.find('/'); slash != std::string::npos) {
        model.replace(slash, 1, "--");
    }
    return "models--" + model;
}

bool isComplete(const fs::path& snapshot, ModelRequest::Files wanted) {
    try {
        return !neededFiles(snapshot, wanted).empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace

HubCache::HubCache(const Settings& settings, const std::string& model)
    : folder_(fs::absolute(settings.cache) / folderName(model)),
      locks_(fs::absolute(settings.cache) / ".locks" / folderName(model)), symlinks_(settings.symlinks) {}

std::optional<std::string> HubCache::mainCommit() const {
    std::string commit;
    std::ifstream(folder_ / "refs" / "main") >> commit;
    return isSha1(commit) ? std::optional(commit) : std::nullopt;
}

void HubCache::setMainCommit(const std::string& commit) const {
    // No line end: the Python client would take it for part of the commit.
    replaceFile(folder_ / "refs" / "main", [&](std::ostream& out) { out << commit; });
}

std::optional<std::string> HubCache::completeCommit(const ModelRequest& request) const {
    std::vector<std::string> commits{request.revision};
    if (request.revision.empty()) {
        // A download by commit leaves no refs/main, and is as good offline.
        commits = commitsNewestFirst();
        std::ranges::stable_partition(commits, [main = mainCommit()](const auto& commit) { return commit == main; });
    }
    const auto found =
        std::ranges::find_if(commits, [&](const auto& commit) { return isComplete(snapshot(commit), request.files); });
    return found != commits.end() ? std::optional(*found) : std::nullopt;
}

std::vector<std::string> HubCache::commitsNewestFirst() const {
    std::error_code ignored;
    std::multimap<fs::file_time_type, std::string, std::greater<>> byAge;
    for (const auto& entry : fs::directory_iterator(folder_ / "snapshots", ignored)) {
        if (const std::string name = entry.path().filename().string(); isSha1(name)) {
            byAge.emplace(entry.last_write_time(ignored), name);
        }
    }
    std::vector<std::string> commits;
    std::ranges::transform(byAge, std::back_inserter(commits), [](const auto& entry) { return entry.second; });
    return commits;
}

bool HubCache::inSnapshot(const RemoteFile& file) const {
    return sizeOf(snapshot(file.commit) / file.name) == file.size;
}

bool HubCache::hasBlob(const RemoteFile& file) const {
    return sizeOf(blob(file)) == file.size;
}

std::int64_t HubCache::missingBytes(const RemoteFile& file) const {
    if (inSnapshot(file) || hasBlob(file)) {
        return 0;
    }
    const std::int64_t held = sizeOf(partial(file));
    return held < 0 || held > file.size ? file.size : file.size - held;
}

void HubCache::prepare(const std::string& commit, std::int64_t bytes) const {
    for (const fs::path& folder : {folder_ / "blobs", folder_ / "refs", snapshot(commit), locks_}) {
        fs::create_directories(folder);
    }
    std::error_code unknown;
    const fs::space_info space = fs::space(folder_, unknown);
    // Some network file systems report no size at all.
    if (!unknown && space.capacity > 0 && space.available < static_cast<std::uintmax_t>(bytes)) {
        throw Error("The download needs %1, but %2 has only %3 free. Make room, or set HF_HOME to a folder on another "
                    "disk.",
                    formatBytes(bytes), folder_.parent_path(), formatBytes(static_cast<std::int64_t>(space.available)));
    }
}

void HubCache::addToSnapshot(const RemoteFile& file, bool blobIsNew) const {
    const fs::path entry = snapshot(file.commit) / file.name;
    fs::remove(entry);
    if (symlinks_) {
        std::error_code failed;
        fs::create_symlink(fs::path("../../blobs") / file.etag, entry, failed);
        if (!failed) {
            return;
        }
    }
    if (blobIsNew) {
        fs::rename(blob(file), entry);
        return;
    }
    fs::copy_file(blob(file), partial(file), fs::copy_options::overwrite_existing);
    fs::rename(partial(file), entry);
}

std::int64_t sizeOf(const fs::path& file) {
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(file, absent);
    return absent ? -1 : static_cast<std::int64_t>(size);
}

Error cannotWriteCache(const fs::path& path, std::error_code cause) {
    return Error("%1: cannot write to the model cache: %2. Make room or allow writing there, or set HF_HOME to "
                 "another folder.",
                 path, cause.message());
}

} // namespace revprobe::hub
