#include "core/nn/hub/hub_client.h"

#include "core/nn/hub/model_files.h"

#include <charconv>
#include <thread>
#include <utility>

namespace revprobe::hub {
namespace {

constexpr int mostRedirects = 10;
constexpr int mostFailures = 5;
constexpr std::chrono::minutes mostWaiting(10); // The hub resets its quotas every five minutes.
constexpr std::chrono::milliseconds pauseStep(100);
constexpr std::int64_t largestFile = std::int64_t{1} << 50; // Keeps sums of sizes from overflowing.

bool mayPass(const Response& response) {
    return response.fault == Response::Fault::Dropped || response.status == 408 || response.status == 429 ||
           response.status >= 500;
}

/// The hub describes a large file itself, in the redirect to the server that stores it.
bool describesLargeFile(const Response& response) {
    return !response.redirect.empty() && response.headers.contains("x-linked-size");
}

/// The hub gives a cause with every refusal, even when a mirror redirected to it.
bool hasHubCause(const Response& response) {
    return response.headers.contains("x-error-code") || response.headers.contains("x-error-message");
}

/// A web filter may send its own page as if it were the file.
bool isPageInsteadOf(const Response& response, const RemoteFile& file) {
    return response.status == 200 && response.header("content-type").starts_with("text/html") &&
           response.header("content-length") != std::to_string(file.size);
}

std::string withoutQuotes(std::string etag) {
    if (etag.starts_with("W/")) {
        etag.erase(0, 2);
    }
    std::erase(etag, '"');
    return etag;
}

} // namespace

HubClient::HubClient(const Settings& settings, std::string model, const Job& job)
    : endpoint_(settings.endpoint), token_(settings.token()), tokenPlace_(settings.tokenPlace()),
      model_(std::move(model)), job_(job), http_(settings.stallSeconds) {}

std::optional<RemoteFile> HubClient::find(const std::string& revision, const std::string& name) {
    const Response response = describe(revision, name);
    if (response.status == 404 && !isBlocked(response)) {
        return std::nullopt;
    }
    return toFile(response, revision, name);
}

RemoteFile HubClient::require(const std::string& revision, const std::string& name) {
    return toFile(describe(revision, name), revision, name);
}

void HubClient::download(const RemoteFile& file, Receiver& receiver) {
    std::int64_t furthest = receiver.size();
    int failures = 0;
    while (receiver.size() < file.size) {
        const Response response = requestRest(file, receiver);
        if (receiver.size() == file.size) {
            return;
        }
        // Getting further than ever is no failure, however often the connection drops.
        failures = receiver.size() > furthest ? 0 : failures + 1;
        furthest = std::max(furthest, receiver.size());
        // The server was there a moment ago, so it is worth waiting for.
        const bool lost = response.fault == Response::Fault::Unreachable;
        if (failures == mostFailures || !(response.succeeded() || lost || mayPass(response))) {
            throw explain(response, file.commit, file.name);
        }
        pauseBeforeRetry(response, failures);
    }
}

std::string HubClient::urlOf(const std::string& revision, const std::string& name) const {
    return endpoint_ + '/' + model_ + "/resolve/" + revision + '/' + name;
}

Response HubClient::send(const Request& request) {
    Response response = follow(request);
    // The hub refuses an expired or revoked token even for a public model.
    if (response.status == 401 && !token_.empty() && sameOrigin(response.origin, endpoint_)) {
        token_.clear();
        tokenIsStale_ = true;
        response = follow(request);
        if (response.status != 401) {
            job_.warn(Message("%1 does not accept the token in %2, which may have expired. Going on without it.",
                              endpoint_, tokenPlace_));
        }
    }
    return response;
}

Response HubClient::follow(Request request) {
    const std::vector<std::string> publicHeaders = request.headers;
    std::map<std::string, std::string> description;
    for (int redirects = 0;; ++redirects) {
        request.headers = publicHeaders;
        if (!token_.empty() && sameOrigin(request.url, endpoint_)) {
            request.headers.push_back("Authorization: Bearer " + token_);
        }
        Response response = http_.send(request);
        for (const char* name : {"x-repo-commit", "x-linked-etag"}) {
            description.insert(response.headers.extract(name));
        }
        if (response.redirect.empty() || redirects == mostRedirects ||
            (!request.onBody && describesLargeFile(response))) {
            response.headers.merge(description);
            return response;
        }
        request.url = response.redirect;
    }
}

Response HubClient::describe(const std::string& revision, const std::string& name) {
    for (int failures = 1;; ++failures) {
        Response response =
            send({.url = urlOf(revision, name), .headers = {"Accept-Encoding: identity"}, .onTick = [&] {
                      job_.throwIfStopped();
                  }});
        if (!mayPass(response) || failures == mostFailures) {
            return response;
        }
        pauseBeforeRetry(response, failures);
    }
}

RemoteFile HubClient::toFile(const Response& response, const std::string& revision, const std::string& name) const {
    const bool large = describesLargeFile(response);
    if (response.fault != Response::Fault::None || !(large || response.succeeded())) {
        throw explain(response, revision, name);
    }
    RemoteFile file{
        .name = name,
        .commit = response.header("x-repo-commit"),
        .etag = withoutQuotes(response.header(response.headers.contains("x-linked-etag") ? "x-linked-etag" : "etag")),
        .size = -1};
    const std::string size = response.header(large ? "x-linked-size" : "content-length");
    std::from_chars(size.data(), size.data() + size.size(), file.size);
    const bool rightCommit = isSha1(file.commit) && (!isSha1(revision) || file.commit == revision);
    if (!rightCommit || !(isSha1(file.etag) || isSha256(file.etag)) || file.size < 0 || file.size > largestFile) {
        throw Error("%1: the answer of %2 lacks a valid commit, checksum or size for %3. Check HF_ENDPOINT, and "
                    "whether a proxy or a sign-in page is in the way.",
                    model_, endpoint_, name);
    }
    return file;
}

Response HubClient::requestRest(const RemoteFile& file, Receiver& receiver) {
    Request request{.url = urlOf(file.commit, file.name), .headers = {"Accept-Encoding: identity"}};
    if (receiver.size() > 0) {
        request.headers.push_back("Range: bytes=" + std::to_string(receiver.size()) + '-');
    }
    bool started = false;
    request.onBody = [&](const Response& response, std::string_view bytes) {
        if (!started && isPageInsteadOf(response, file)) {
            throw blocked(response, file.name);
        }
        if (!std::exchange(started, true) && response.status != 206) {
            receiver.clear(); // The server ignored the range, and sends the whole file.
        }
        if (receiver.size() + std::ssize(bytes) > file.size) {
            receiver.clear();
            throw Error("%1: the server sent more of %2 than it announced. Check whether a proxy is in the way, then "
                        "try again.",
                        model_, file.name);
        }
        receiver.append(bytes);
    };
    request.onTick = [&] {
        job_.throwIfStopped();
        receiver.tick();
    };
    return send(request);
}

void HubClient::pauseBeforeRetry(const Response& response, int failures) {
    const std::chrono::seconds stated = response.statedWait;
    if (stated > mostWaiting - waited_) {
        throw Error("%1: %2 asks for a wait of %3 s, and RevProbe waits at most %4 minutes in all. Try again after "
                    "that: the download resumes where it stopped. With HF_TOKEN set, the hub allows more requests.",
                    model_, response.origin, stated.count(), mostWaiting.count());
    }
    waited_ += stated;
    const Message stage(translatable("Waiting %1 s, as %2 asks"), stated.count(), response.origin);
    // Our own pause doubles with each failure.
    const std::int64_t steps = std::max<std::int64_t>(stated / pauseStep, 1 << failures);
    for (std::int64_t step = 0; step < steps; ++step) {
        if (stated.count() > 0) {
            job_.report({stage, step, steps, Progress::Unit::Steps});
        }
        job_.throwIfStopped();
        std::this_thread::sleep_for(pauseStep);
    }
}

bool HubClient::isBlocked(const Response& response) const {
    if (response.status < 400 || mayPass(response) || hasHubCause(response)) {
        return false;
    }
    // A mirror may say "not found" and "sign in" without the hub's headers.
    return !sameOrigin(response.origin, endpoint_) || (response.status != 401 && response.status != 404);
}

Error HubClient::blocked(const Response& response, const std::string& name) const {
    return Error("%1: %2 seems to be blocked: a request for %3 got HTTP %4 and no file. Ask for that host to be "
                 "allowed in your firewall or proxy, or copy the model to this computer and give its folder.",
                 model_, response.origin, name, response.status);
}

Error HubClient::explain(const Response& response, const std::string& revision, const std::string& name) const {
    if (response.fault == Response::Fault::Certificate) {
        return Error("%1: cannot trust %2: %3. If your site inspects HTTPS, set SSL_CERT_FILE to its certificate "
                     "bundle.",
                     model_, response.origin, response.faultText);
    }
    if (response.fault == Response::Fault::Dropped || response.succeeded()) {
        return Error("%1: the download of %2 keeps breaking off. Try again: it resumes where it stopped.", model_,
                     name);
    }
    if (response.fault == Response::Fault::Unreachable && !sameOrigin(response.origin, endpoint_)) {
        return Error("%1: the hub keeps %2 at %3, which cannot be reached: %4. Ask for that host to be allowed in your "
                     "firewall or proxy, or copy the model to this computer and give its folder.",
                     model_, name, response.origin, response.faultText);
    }
    if (response.fault == Response::Fault::Unreachable) {
        return Error("%1 is not downloaded yet, and %2 cannot be reached: %3. Check the connection and HTTPS_PROXY, or "
                     "copy the model to this computer and give its folder.",
                     model_, endpoint_, response.faultText);
    }
    if (isBlocked(response)) {
        return blocked(response, name);
    }
    const std::string code = response.header("x-error-code");
    if (code == "RevisionNotFound") {
        return Error("%1 has no revision %2 at %3. Give a folder that holds that revision, or choose another model.",
                     model_, revision, endpoint_);
    }
    if (code == "EntryNotFound") {
        return missingFile(model_, name);
    }
    if (response.status == 401 || response.status == 403 || response.status == 404) {
        return explainRefusal(response, name);
    }
    if (response.status == 429) {
        return Error("%1: %2 has had too many requests from here. Try again in five minutes. With HF_TOKEN set, the "
                     "hub allows more requests.",
                     model_, response.origin);
    }
    return Error("%1: %2 answered HTTP %3 for %4. Try again later.", model_, response.origin, response.status, name);
}

Error HubClient::explainRefusal(const Response& response, const std::string& name) const {
    if (tokenIsStale_) {
        return Error("%1: %2 does not accept the token in %3, which may have expired, and offers no such model without "
                     "one. Create a new token at %2/settings/tokens, and put it there.",
                     model_, endpoint_, tokenPlace_);
    }
    const std::string code = response.header("x-error-code");
    if (code == "GatedRepo" && token_.empty()) {
        return Error("%1 is gated. Accept its terms at %2/%1, create a token at %2/settings/tokens, and set "
                     "HF_TOKEN to it.",
                     model_, endpoint_);
    }
    if (code == "GatedRepo") {
        return Error("%1 is gated, and your token does not open it. Ask for access at %2/%1, and check that "
                     "HF_TOKEN belongs to that account and may read gated models.",
                     model_, endpoint_);
    }
    if (response.status == 403 && code != "RepoNotFound") {
        return Error("%1: %2 forbids access to %3. Check that the model is still offered at %2/%1, and that your "
                     "token may read it.",
                     model_, endpoint_, name);
    }
    return Error("%1 is neither a folder nor a model that %2 offers (HTTP %3 for %4). Check the spelling; for a "
                 "private model, set HF_TOKEN to a valid token.",
                 model_, endpoint_, response.status, name);
}

} // namespace revprobe::hub
