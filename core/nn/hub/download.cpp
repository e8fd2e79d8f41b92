#include "core/nn/hub/download.h"

#include "core/nn/hub/model_files.h"
#include "core/nn/hub/model_folder.h"

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cerrno>
#include <thread>

namespace revprobe::hub {
namespace fs = std::filesystem;
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds reportInterval(100);
constexpr std::int64_t largestText = 100'000'000;

#ifdef _WIN32
int openToAppend(const fs::path& path) {
    return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_APPEND | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

bool emptyFile(int descriptor) {
    return _chsize_s(descriptor, 0) == 0;
}

bool synchronise(int descriptor) {
    return _commit(descriptor) == 0;
}

bool isLockedByAnother(int descriptor) {
    return _locking(descriptor, _LK_NBLCK, 1) != 0 && errno == EACCES;
}
#else
int openToAppend(const fs::path& path) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
}

bool emptyFile(int descriptor) {
    return ::ftruncate(descriptor, 0) == 0;
}

bool synchronise(int descriptor) {
    return ::fsync(descriptor) == 0 || errno == EINVAL;
}

/// If not, this program has the lock now.
bool isLockedByAnother(int descriptor) {
    return ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}
#endif

class OpenFile {
public:
    explicit OpenFile(fs::path path) : path_(std::move(path)), descriptor_(openToAppend(path_)) {
        check(descriptor_ >= 0);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor_); }

    int descriptor() const { return descriptor_; }

    void check(bool succeeded) const {
        if (!succeeded) {
            throw cannotWriteCache(path_, {errno, std::generic_category()});
        }
    }

private:
    fs::path path_;
    int descriptor_;
};

class PartialFile : public Receiver {
public:
    PartialFile(const fs::path& path, std::function<void(std::int64_t)> report)
        : file_(path), size_(std::max<std::int64_t>(sizeOf(path), 0)), report_(std::move(report)) {}

    std::int64_t size() const override { return size_; }

    void clear() override {
        file_.check(size_ == 0 || emptyFile(file_.descriptor()));
        size_ = 0;
    }

    void append(std::string_view bytes) override {
        while (!bytes.empty()) {
            const auto written = ::write(file_.descriptor(), bytes.data(), bytes.size());
            file_.check(written > 0);
            bytes.remove_prefix(written);
            size_ += written;
        }
    }

    void tick() override {
        if (Clock::now() >= nextReport_) {
            nextReport_ = Clock::now() + reportInterval;
            report_(size_);
        }
    }

    /// A blob is trusted from then on, so a power cut must not leave it hollow.
    void flushToDisk() const { file_.check(synchronise(file_.descriptor())); }

private:
    OpenFile file_;
    std::int64_t size_;
    std::function<void(std::int64_t)> report_;
    Clock::time_point nextReport_;
};

struct TextReceiver : Receiver {
    std::int64_t size() const override { return std::ssize(text); }
    void clear() override { text.clear(); }
    void append(std::string_view bytes) override { text += bytes; }

    std::string text;
};

/// Gives the etag once it is fed the file.
Digest startDigest(const RemoteFile& file) {
    if (isSha256(file.etag)) {
        return Digest();
    }
    Digest gitBlob(Digest::Algorithm::Sha1);
    gitBlob.add("blob " + std::to_string(file.size) + '\0');
    return gitBlob;
}

bool isIntact(const fs::path& path, const RemoteFile& file, const Job& job) {
    Digest digest = startDigest(file);
    digestFile(path, digest, [&](std::int64_t) { job.throwIfStopped(); });
    return digest.finish() == file.etag;
}

Error damaged(const RemoteFile& file) {
    return Error("%1 arrived damaged: its checksum is not the one that the hub gave. It was discarded; try again.",
                 file.name);
}

/// The Python client takes the same lock. A file system without locks is used without.
void waitForLock(const OpenFile& lock, const RemoteFile& file, const Job& job) {
    while (isLockedByAnother(lock.descriptor())) {
        job.report({.stage = Message("Waiting for another program to download %1", file.name)});
        std::this_thread::sleep_for(reportInterval);
    }
}

void downloadBlob(HubClient& client, const HubCache& cache, const RemoteFile& file,
                  const std::function<void(std::int64_t)>& report, const Job& job) {
    const fs::path path = cache.partial(file);
    PartialFile partial(path, report);
    const auto complete = [&] {
        client.download(file, partial);
        report(file.size);
        return isIntact(path, file, job);
    };
    // The damage may be in what an earlier attempt left.
    if (partial.size() == 0 || partial.size() > file.size || !complete()) {
        partial.clear();
        if (!complete()) {
            fs::remove(path);
            throw damaged(file);
        }
    }
    partial.flushToDisk();
    fs::rename(path, cache.blob(file));
}

void downloadFile(HubClient& client, const HubCache& cache, const RemoteFile& file,
                  const std::function<void(std::int64_t)>& report, const Job& job) {
    const OpenFile lock(cache.lock(file));
    waitForLock(lock, file, job);
    if (cache.inSnapshot(file)) {
        return;
    }
    const bool blobIsNew = !cache.hasBlob(file) || !isIntact(cache.blob(file), file, job);
    if (blobIsNew) {
        downloadBlob(client, cache, file, report, job);
    }
    cache.addToSnapshot(file, blobIsNew);
}

} // namespace

void downloadFiles(HubClient& client, const HubCache& cache, const std::vector<RemoteFile>& files, const Job& job) {
    Progress progress{.stage = Message("Downloading the model"), .unit = Progress::Unit::Bytes};
    std::int64_t missing = 0;
    for (const RemoteFile& file : files) {
        progress.total += file.size;
        missing += cache.missingBytes(file);
    }
    // Counting what is there already from the start keeps an estimate of the time left honest.
    progress.done = progress.total - missing;
    try {
        cache.prepare(files.front().commit, missing);
        job.report(progress);
        for (const RemoteFile& file : files) {
            const std::int64_t others = progress.done - (file.size - cache.missingBytes(file));
            const auto report = [&](std::int64_t held) {
                progress.done = std::clamp<std::int64_t>(others + held, 0, progress.total);
                job.report(progress);
            };
            downloadFile(client, cache, file, report, job);
            report(file.size);
        }
    } catch (const fs::filesystem_error& error) {
        throw cannotWriteCache(error.path1(), error.code());
    }
}

std::string downloadText(HubClient& client, const RemoteFile& file) {
    if (file.size > largestText) {
        throw Error("%1 is %2, which is too large for an index. Choose another copy of the model.", file.name,
                    formatBytes(file.size));
    }
    TextReceiver receiver;
    client.download(file, receiver);
    if (startDigest(file).add(receiver.text).finish() != file.etag) {
        throw damaged(file);
    }
    return receiver.text;
}

} // namespace revprobe::hub
