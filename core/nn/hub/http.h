#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace revprobe::hub {

struct Response {
    enum class Fault { None, Unreachable, Certificate, Dropped };

    std::string origin; ///< Of the server that was asked. The rest of a URL may hold a signature.
    long status = 0;
    std::map<std::string, std::string> headers; ///< By lower-case name.
    std::string redirect;                       ///< An absolute URL, if the status asks for one.
    Fault fault = Fault::None;
    std::string faultText;
    std::chrono::seconds statedWait{0}; ///< Before the next request, by Retry-After or RateLimit.

    bool succeeded() const { return status == 200 || status == 206; }
    /// Empty if absent.
    std::string header(const std::string& name) const;
};

struct Request {
    std::string url;
    std::vector<std::string> headers;
    /// Gets the body of a successful answer in pieces, and may throw. Without it this is a HEAD request.
    std::function<void(const Response&, std::string_view)> onBody;
    /// Called at least ten times a second, even while the server is silent. It throws to end the request.
    std::function<void()> onTick;
};

/// Sends requests one at a time, reusing connections. Follows the proxy and certificate variables, but no redirect.
class Http {
public:
    explicit Http(long stallSeconds);

    Response send(const Request& request);

private:
    std::unique_ptr<void, void (*)(void*)> connections_;
    long stallSeconds_;
};

/// Whether scheme, host and port are all equal.
bool sameOrigin(const std::string& url, const std::string& other);

} // namespace revprobe::hub
