#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace revprobe::test {

/// A hub on 127.0.0.1, served from its own threads. Like the real one, it redirects a small file to another path
/// and weights to another server. While it lives, the environment points at it and at `hfHome`, with no token.
class MockHub {
public:
    using Files = std::map<std::string, std::string>; ///< Name to content.

    static constexpr const char* defaultCommit = "0123456789abcdef0123456789abcdef01234567";

    struct Answer {
        int status = 200;
        std::map<std::string, std::string> headers;
        std::string body;
        bool stall = false;
    };

    /// How it misbehaves. Those about bytes apply to weights only.
    struct Faults {
        std::string requiredToken;              ///< Makes every model gated.
        std::optional<std::int64_t> dropAfter;  ///< Closes each connection after so many bytes.
        std::optional<std::int64_t> stallAfter; ///< Goes silent after so many bytes, until the faults change.
        bool ignoreRange = false;
        bool corrupt = false;                       ///< Changes the last byte of every file.
        int busyAnswers = 0;                        ///< Answers so many requests with `busy`.
        std::map<std::string, std::string> headers; ///< Replaces these in the hub's description of weights.
        Answer busy{.status = 503};
        bool onlyStorageIsBusy = false;
        std::string staleToken; ///< Refused for every model.
    };

    struct Request {
        std::string method;
        std::string file;
        std::string authorization;
        std::int64_t rangeStart = 0;
        bool toStorage = false; ///< It went to the server of the weights.
    };

    explicit MockHub(const std::filesystem::path& hfHome);
    ~MockHub();

    /// Adds a commit, and makes it the model's main branch.
    void serve(const std::string& model, Files files, const std::string& commit = defaultCommit);
    void setFaults(Faults faults);
    /// From now on connections are refused.
    void shutDown();
    void shutDownStorage();
    /// From now on the weights are behind HTTPS, and the hub is also the proxy for that, which refuses them.
    void blockStorageAtProxy();

    std::string url() const;
    std::string storageUrl();

    /// Those since the last call.
    std::vector<Request> takeRequests();

    static std::string etagOf(const std::string& name, const std::string& content);

private:
    class Server;
    struct File {
        std::string content;
        std::string etag;
        bool weights = false;
    };

    Answer answer(Request request, const std::string& path);
    Answer describe(const std::string& path, const File& file, const std::string& commit) const;
    Answer content(const Request& request, const File& file) const;
    bool stalling();
    void setVariable(const char* name, const std::optional<std::string>& value);

    std::mutex mutex_;
    std::map<std::string, std::string> mainCommits_;
    std::map<std::string, std::map<std::string, File>> commits_; ///< By "model@commit".
    Faults faults_;
    std::string storageUrl_;
    std::vector<Request> requests_;
    std::map<std::string, std::optional<std::string>> savedVariables_;
    std::unique_ptr<Server> storage_;
    std::unique_ptr<Server> hub_;
};

} // namespace revprobe::test
