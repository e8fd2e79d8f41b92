#pragma once

#include "core/nn/hub/hub_client.h"
#include "core/nn/hub/model_source.h"

namespace revprobe::hub {

/// One model's part of the Hugging Face cache, laid out as the Python client does.
class HubCache {
public:
    HubCache(const Settings& settings, const std::string& model);

    std::filesystem::path snapshot(const std::string& commit) const { return folder_ / "snapshots" / commit; }
    std::filesystem::path blob(const RemoteFile& file) const { return folder_ / "blobs" / file.etag; }
    std::filesystem::path partial(const RemoteFile& file) const { return blob(file) += ".incomplete"; }
    std::filesystem::path lock(const RemoteFile& file) const { return locks_ / (file.etag + ".lock"); }

    std::optional<std::string> mainCommit() const;
    void setMainCommit(const std::string& commit) const;

    /// A commit whose snapshot has all that was asked for: the requested one, else main's, else the newest.
    std::optional<std::string> completeCommit(const ModelRequest& request) const;

    bool inSnapshot(const RemoteFile& file) const;
    bool hasBlob(const RemoteFile& file) const;
    std::int64_t missingBytes(const RemoteFile& file) const;

    /// Makes the folders, and throws unless there is room.
    void prepare(const std::string& commit, std::int64_t bytes) const;

    /// Links to the blob. Where links fail it is copied, or moved if it is new and so nothing else uses it.
    void addToSnapshot(const RemoteFile& file, bool blobIsNew) const;

private:
    std::vector<std::string> commitsNewestFirst() const;

    std::filesystem::path folder_;
    std::filesystem::path locks_;
    bool symlinks_;
};

/// -1 if there is no such file.
std::int64_t sizeOf(const std::filesystem::path& file);

Error cannotWriteCache(const std::filesystem::path& path, std::error_code cause);

} // namespace revprobe::hub
