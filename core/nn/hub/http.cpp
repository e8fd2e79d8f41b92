#include "core/nn/hub/http.h"

#include "core/base/files.h"

#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <sstream>
#include <stdexcept>

namespace revprobe::hub {
namespace {

constexpr long connectSeconds = 20;
constexpr int tickMilliseconds = 50;

std::string lowerCase(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

/// As in https://host, with the port unless it is the default. Empty if `url` is not valid.
std::string originOf(const std::string& url) {
    const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
    curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0);
    const auto part = [&](CURLUPart which) {
        char* text = nullptr;
        curl_url_get(parsed.get(), which, &text, CURLU_NO_DEFAULT_PORT);
        const std::unique_ptr<char, void (*)(void*)> owner(text, curl_free);
        return lowerCase(text != nullptr ? text : "");
    };
    if (part(CURLUPART_HOST).empty()) {
        return "";
    }
    std::string origin = part(CURLUPART_SCHEME) + "://" + part(CURLUPART_HOST);
    if (const std::string port = part(CURLUPART_PORT); !port.empty()) {
        origin += ':' + port;
    }
    return origin;
}

/// The seconds until every quota that is used up is reset. A quota reads "resolvers";r=0;t=55, where r is what remains.
int secondsUntilReset(std::string rateLimit) {
    std::erase(rateLimit, ' ');
    std::istringstream quotas(rateLimit);
    int longest = 0;
    for (std::string quota; std::getline(quotas, quota, ',');) {
        quota += ';';
        const std::size_t reset = quota.find(";t=");
        if (quota.find(";r=0;") != std::string::npos && reset != std::string::npos) {
            int seconds = 0;
            std::from_chars(quota.data() + reset + 3, quota.data() + quota.size(), seconds);
            longest = std::max(longest, seconds);
        }
    }
    return longest;
}

void trustCertificates(CURL* handle) {
    for (const char* variable : {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"}) {
        if (const auto bundle = environmentVariable(variable)) {
            curl_easy_setopt(handle, CURLOPT_CAINFO, bundle->c_str());
            break;
        }
    }
    // A libcurl that brings its own bundle would miss an authority that the site added to the system's.
    curl_easy_setopt(handle, CURLOPT_CAPATH, environmentVariable("SSL_CERT_DIR").value_or("/etc/ssl/certs").c_str());
}

Response::Fault faultOf(CURLcode code) {
    switch (code) {
    case CURLE_OK:
        return Response::Fault::None;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        return Response::Fault::Certificate;
    case CURLE_PARTIAL_FILE:
    case CURLE_GOT_NOTHING:
    case CURLE_RECV_ERROR:
    case CURLE_SEND_ERROR:
    case CURLE_HTTP2:
    case CURLE_HTTP2_STREAM:
        return Response::Fault::Dropped;
    default:
        return Response::Fault::Unreachable;
    }
}

/// One request and its answer.
class Exchange {
public:
    Exchange(CURLM* connections, const Request& request, long stallSeconds)
        : connections_(connections), request_(request), response_{.origin = originOf(request.url)} {
        for (const std::string& header : request.headers) {
            headers_ = curl_slist_append(headers_, header.c_str());
        }
        curl_easy_setopt(handle_, CURLOPT_URL, request.url.c_str());
        curl_easy_setopt(handle_, CURLOPT_PROTOCOLS_STR, "http,https");
        curl_easy_setopt(handle_, CURLOPT_NOBODY, request.onBody ? 0L : 1L);
        curl_easy_setopt(handle_, CURLOPT_HTTPHEADER, headers_);
        curl_easy_setopt(handle_, CURLOPT_USERAGENT, "revprobe");
        curl_easy_setopt(handle_, CURLOPT_NOSIGNAL, 1L);
        // Or cancelling would wait for a name lookup to end.
        curl_easy_setopt(handle_, CURLOPT_QUICK_EXIT, 1L);
        curl_easy_setopt(handle_, CURLOPT_CONNECTTIMEOUT, connectSeconds);
        curl_easy_setopt(handle_, CURLOPT_LOW_SPEED_LIMIT, 1L);
        curl_easy_setopt(handle_, CURLOPT_LOW_SPEED_TIME, stallSeconds);
        curl_easy_setopt(handle_, CURLOPT_BUFFERSIZE, 512L * 1024);
        curl_easy_setopt(handle_, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
        curl_easy_setopt(handle_, CURLOPT_ERRORBUFFER, errorText_.data());
        curl_easy_setopt(handle_, CURLOPT_HEADERFUNCTION, &receive<&Exchange::takeHeader>);
        curl_easy_setopt(handle_, CURLOPT_HEADERDATA, this);
        curl_easy_setopt(handle_, CURLOPT_WRITEFUNCTION, &receive<&Exchange::takeBody>);
        curl_easy_setopt(handle_, CURLOPT_WRITEDATA, this);
        trustCertificates(handle_);
        curl_multi_add_handle(connections_, handle_);
    }

    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;

    ~Exchange() {
        curl_multi_remove_handle(connections_, handle_);
        curl_easy_cleanup(handle_);
        curl_slist_free_all(headers_);
    }

    Response run() {
        int running = 0;
        request_.onTick();
        while (curl_multi_perform(connections_, &running) == CURLM_OK && running > 0) {
            request_.onTick();
            curl_multi_poll(connections_, nullptr, 0, tickMilliseconds, nullptr);
        }
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        const CURLMsg* outcome = curl_multi_info_read(connections_, &running);
        const CURLcode code = outcome != nullptr ? outcome->data.result : CURLE_FAILED_INIT;
        response_.fault = faultOf(code);
        long tunnelStatus = 0;
        curl_easy_getinfo(handle_, CURLINFO_HTTP_CONNECTCODE, &tunnelStatus);
        // libcurl may report a proxy's refusal as a broken connection.
        if (code != CURLE_OK && tunnelStatus >= 300) {
            response_.fault = Response::Fault::Unreachable;
        }
        response_.faultText = errorText_[0] != '\0' ? errorText_.data() : curl_easy_strerror(code);
        const char* redirect = nullptr;
        curl_easy_getinfo(handle_, CURLINFO_REDIRECT_URL, &redirect);
        response_.redirect = redirect != nullptr ? redirect : "";
        curl_off_t wait = 0;
        curl_easy_getinfo(handle_, CURLINFO_RETRY_AFTER, &wait);
        if (wait <= 0) {
            wait = secondsUntilReset(response_.header("ratelimit"));
        }
        response_.statedWait = std::chrono::seconds(wait);
        return response_;
    }

private:
    /// An exception must not pass through libcurl, so it waits in `failure_`.
    template <void (Exchange::*Take)(std::string_view)>
    static std::size_t receive(char* bytes, std::size_t size, std::size_t count, void* exchange) {
        auto& self = *static_cast<Exchange*>(exchange);
        try {
            (self.*Take)({bytes, size * count});
            return size * count;
        } catch (...) {
            self.failure_ = std::current_exception();
            return CURL_WRITEFUNC_ERROR;
        }
    }

    void takeHeader(std::string_view line) {
        curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &response_.status);
        line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
        const std::size_t colon = line.find(':');
        const std::size_t value = line.find_first_not_of(" \t", colon + 1);
        if (colon != std::string_view::npos && value != std::string_view::npos) {
            response_.headers[lowerCase(std::string(line.substr(0, colon)))] = line.substr(value);
        }
    }

    void takeBody(std::string_view bytes) {
        if (response_.succeeded()) {
            request_.onBody(response_, bytes);
        }
    }

    CURLM* connections_;
    const Request& request_;
    CURL* handle_ = curl_easy_init();
    curl_slist* headers_ = nullptr;
    std::array<char, CURL_ERROR_SIZE> errorText_{};
    Response response_;
    std::exception_ptr failure_;
};

CURLM* openConnectionPool() {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    CURLM* pool = started == CURLE_OK ? curl_multi_init() : nullptr;
    if (pool == nullptr) {
        throw std::runtime_error("libcurl did not start");
    }
    return pool;
}

} // namespace

std::string Response::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found != headers.end() ? found->second : "";
}

Http::Http(long stallSeconds)
    : connections_(openConnectionPool(), [](void* pool) { curl_multi_cleanup(pool); }), stallSeconds_(stallSeconds) {}

Response Http::send(const Request& request) {
    return Exchange(connections_.get(), request, stallSeconds_).run();
}

bool sameOrigin(const std::string& url, const std::string& other) {
    const std::string origin = originOf(url);
    return !origin.empty() && origin == originOf(other);
}

} // namespace revprobe::hub
