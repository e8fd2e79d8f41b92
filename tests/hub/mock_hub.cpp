#include "tests/hub/mock_hub.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <future>

namespace revprobe::test {
namespace {

constexpr int pollMilliseconds = 10;

bool isWeights(const std::string& name) {
    return name.ends_with(".safetensors") || name.ends_with(".bin");
}

std::string captured(const QString& text, const char* pattern, int group = 1) {
    return QRegularExpression(pattern).match(text).captured(group).toStdString();
}

bool isOpen(const QTcpSocket& socket) {
    return socket.state() == QAbstractSocket::ConnectedState && !QThread::currentThread()->isInterruptionRequested();
}

} // namespace

/// Serves one connection at a time, and one request a connection.
class MockHub::Server {
public:
    Server(MockHub& hub, bool isStorage) : hub_(hub), isStorage_(isStorage) {
        std::promise<int> port;
        std::future<int> listening = port.get_future();
        thread_.reset(QThread::create([this, port = std::move(port)]() mutable { listen(port); }));
        thread_->start();
        url_ = "http://127.0.0.1:" + std::to_string(listening.get());
    }

    ~Server() {
        thread_->requestInterruption();
        thread_->wait();
    }

    const std::string& url() const { return url_; }

private:
    void listen(std::promise<int>& port) {
        QTcpServer server;
        if (!server.listen(QHostAddress::LocalHost)) {
            qFatal("the mock hub cannot listen");
        }
        port.set_value(server.serverPort());
        while (!QThread::currentThread()->isInterruptionRequested()) {
            if (server.waitForNewConnection(pollMilliseconds)) {
                const std::unique_ptr<QTcpSocket> socket(server.nextPendingConnection());
                reply(*socket);
            }
        }
    }

    void reply(QTcpSocket& socket) {
        QString head;
        while (isOpen(socket) && !head.contains("\r\n\r\n")) {
            socket.waitForReadyRead(pollMilliseconds);
            head += socket.readAll();
        }
        const Request request{.method = captured(head, "^(\\S+)"),
                              .authorization = captured(head, "\nAuthorization: (.*)\r"),
                              .rangeStart = std::stoll('0' + captured(head, "\nRange: bytes=(\\d+)-")),
                              .toStorage = isStorage_};
        Answer answer = hub_.answer(request, captured(head, "^\\S+ (\\S+)"));
        answer.headers.try_emplace("Content-Length", "0");
        std::string text = "HTTP/1.1 " + std::to_string(answer.status) + " Mock\r\nConnection: close\r\n";
        for (const auto& [name, value] : answer.headers) {
            text.append(name).append(": ").append(value).append("\r\n");
        }
        socket.write((text + "\r\n").c_str());
        socket.write(answer.body.data(), std::ssize(answer.body));
        while (isOpen(socket) && socket.bytesToWrite() > 0) {
            socket.waitForBytesWritten(pollMilliseconds);
        }
        while (isOpen(socket) && answer.stall && hub_.stalling()) {
            socket.waitForReadyRead(pollMilliseconds);
        }
    }

    MockHub& hub_;
    bool isStorage_;
    std::string url_;
    std::unique_ptr<QThread> thread_;
};

MockHub::MockHub(const std::filesystem::path& hfHome)
    : storage_(std::make_unique<Server>(*this, true)), hub_(std::make_unique<Server>(*this, false)) {
    storageUrl_ = storage_->url();
    setVariable("HF_ENDPOINT", hub_->url());
    setVariable("HF_HOME", hfHome.string());
    setVariable("no_proxy", "127.0.0.1");
    for (const char* name : {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_HUB_OFFLINE", "HF_HUB_DISABLE_SYMLINKS",
                             "HF_TOKEN", "HF_TOKEN_PATH"}) {
        setVariable(name, std::nullopt);
    }
}

MockHub::~MockHub() {
    shutDown();
    for (const auto& [name, value] : savedVariables_) {
        value ? qputenv(name.c_str(), *value) : qunsetenv(name.c_str());
    }
}

void MockHub::setVariable(const char* name, const std::optional<std::string>& value) {
    savedVariables_.try_emplace(name, qEnvironmentVariableIsSet(name) ? std::optional(qgetenv(name).toStdString())
                                                                      : std::nullopt);
    value ? qputenv(name, *value) : qunsetenv(name);
}

void MockHub::serve(const std::string& model, Files files, const std::string& commit) {
    const std::scoped_lock lock(mutex_);
    mainCommits_[model] = commit;
    auto& served = commits_[model + '@' + commit];
    served.clear();
    for (auto& [name, content] : files) {
        const std::string etag = etagOf(name, content);
        served[name] = {std::move(content), etag, isWeights(name)};
    }
}

void MockHub::setFaults(Faults faults) {
    const std::scoped_lock lock(mutex_);
    faults_ = std::move(faults);
}

void MockHub::shutDown() {
    hub_.reset();
    storage_.reset();
}

void MockHub::shutDownStorage() {
    storage_.reset();
}

void MockHub::blockStorageAtProxy() {
    for (const char* name : {"http_proxy", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"}) {
        setVariable(name, std::nullopt);
    }
    setVariable("https_proxy", url());
    const std::scoped_lock lock(mutex_);
    storageUrl_.replace(0, storageUrl_.find(':'), "https");
}

std::string MockHub::url() const {
    return hub_->url();
}

std::string MockHub::storageUrl() {
    const std::scoped_lock lock(mutex_);
    return storageUrl_;
}

std::vector<MockHub::Request> MockHub::takeRequests() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(requests_, {});
}

std::string MockHub::etagOf(const std::string& name, const std::string& content) {
    QCryptographicHash hash(isWeights(name) ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1);
    if (!isWeights(name)) {
        hash.addData("blob " + std::to_string(content.size()) + '\0');
    }
    hash.addData(content);
    return hash.result().toHex().toStdString();
}

bool MockHub::stalling() {
    const std::scoped_lock lock(mutex_);
    return faults_.stallAfter.has_value();
}

MockHub::Answer MockHub::answer(Request request, const std::string& path) {
    const std::scoped_lock lock(mutex_);
    const auto part = [&](int group) {
        return captured(QString::fromStdString(path), "^(/content)?/(.+)/resolve/([^/]+)/(.+)$", group);
    };
    const auto refusal = [](int status, const char* code) { return Answer{status, {{"X-Error-Code", code}}}; };
    request.file = part(4);
    requests_.push_back(request);
    if (request.method == "CONNECT") {
        return {.status = 403};
    }
    if (faults_.busyAnswers > 0 && (request.toStorage || !faults_.onlyStorageIsBusy)) {
        --faults_.busyAnswers;
        return faults_.busy;
    }
    if (!faults_.staleToken.empty() && request.authorization == "Bearer " + faults_.staleToken) {
        return {401, {{"X-Error-Message", "Invalid credentials in Authorization header"}}};
    }
    const std::string model = part(2);
    if (!mainCommits_.contains(model)) {
        return refusal(401, "RepoNotFound");
    }
    if (!request.toStorage && !faults_.requiredToken.empty() &&
        request.authorization != "Bearer " + faults_.requiredToken) {
        return refusal(request.authorization.empty() ? 401 : 403, "GatedRepo");
    }
    const std::string commit = part(3) == "main" ? mainCommits_[model] : part(3);
    const auto files = commits_.find(model + '@' + commit);
    if (files == commits_.end()) {
        return refusal(404, "RevisionNotFound");
    }
    const auto file = files->second.find(request.file);
    if (file == files->second.end()) {
        return refusal(404, "EntryNotFound");
    }
    return part(1).empty() ? describe(path, file->second, commit) : content(request, file->second);
}

MockHub::Answer MockHub::describe(const std::string& path, const File& file, const std::string& commit) const {
    Answer answer{
        307, {{"Location", "/content" + path}, {"X-Repo-Commit", commit}, {"X-Linked-Etag", '"' + file.etag + '"'}}};
    if (file.weights) {
        answer.status = 302;
        answer.headers["Location"].insert(0, storageUrl_);
        answer.headers["X-Linked-Size"] = std::to_string(file.content.size());
        for (const auto& [name, value] : faults_.headers) {
            answer.headers[name] = value;
        }
    }
    return answer;
}

MockHub::Answer MockHub::content(const Request& request, const File& file) const {
    const std::int64_t size = std::ssize(file.content);
    const std::int64_t start = faults_.ignoreRange ? 0 : request.rangeStart;
    if (start > 0 && start >= size) {
        return {.status = 416};
    }
    Answer answer{start > 0 ? 206 : 200, {{"Content-Length", std::to_string(size - start)}}};
    if (start > 0) {
        answer.headers["Content-Range"] = QString("bytes %1-%2/%3").arg(start).arg(size - 1).arg(size).toStdString();
    }
    if (request.method == "GET") {
        const auto limit = file.weights ? faults_.stallAfter.value_or(faults_.dropAfter.value_or(size)) : size;
        answer.body = file.content.substr(start, limit);
        answer.stall = start + limit < size;
        if (faults_.corrupt && !answer.body.empty()) {
            answer.body.back() ^= 1;
        }
    }
    return answer;
}

} // namespace revprobe::test
