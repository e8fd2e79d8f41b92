#pragma once

#include "core/base/job.h"
#include "core/nn/hub/http.h"
#include "core/nn/hub/hub_settings.h"

#include <optional>

namespace revprobe::hub {

/// A file as the hub describes it. `commit` and `etag` have been checked to be hashes.
struct RemoteFile {
    std::string name;
    std::string commit;
    std::string etag; ///< The SHA-256 of a large file, or the git blob SHA-1 of a small one.
    std::int64_t size = 0;
};

/// Where a download goes. It may hold the file's start already.
class Receiver {
public:
    virtual ~Receiver() = default;

    virtual std::int64_t size() const = 0;
    virtual void clear() = 0;
    virtual void append(std::string_view bytes) = 0;
    /// Called often while waiting and receiving.
    virtual void tick() {}
};

/// Talks to the hub about one model. Failures are Errors that say what to do.
class HubClient {
public:
    HubClient(const Settings& settings, std::string model, const Job& job);

    /// `revision` is a commit or a branch. Nothing if the hub answers "not found".
    std::optional<RemoteFile> find(const std::string& revision, const std::string& name);
    /// Like `find`, but explains what was not found: the model, the revision or the file.
    RemoteFile require(const std::string& revision, const std::string& name);

    /// Fetches what `receiver` lacks of the file. Checking the content is left to the caller.
    void download(const RemoteFile& file, Receiver& receiver);

private:
    std::string urlOf(const std::string& revision, const std::string& name) const;
    Response send(const Request& request);
    Response follow(Request request);
    Response describe(const std::string& revision, const std::string& name);
    RemoteFile toFile(const Response& response, const std::string& revision, const std::string& name) const;
    Response requestRest(const RemoteFile& file, Receiver& receiver);
    void pauseBeforeRetry(const Response& response, int failures);
    bool isBlocked(const Response& response) const;
    Error blocked(const Response& response, const std::string& name) const;
    Error explain(const Response& response, const std::string& revision, const std::string& name) const;
    Error explainRefusal(const Response& response, const std::string& name) const;

    std::string endpoint_;
    std::string token_;
    std::string tokenPlace_;
    bool tokenIsStale_ = false;
    std::chrono::seconds waited_{0}; ///< At the servers' request.
    std::string model_;
    const Job& job_;
    Http http_;
};

} // namespace revprobe::hub
