#include "core/nn/hub/model_source.h"
#include "tests/hub/mock_hub.h"
#include "tests/support/support.h"

#include <QDateTime>
#include <QElapsedTimer>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <set>

using namespace revprobe;
using namespace revprobe::test;
namespace fs = std::filesystem;

namespace {

using Names = std::set<std::string>;

constexpr const char* model = "owner/tiny";
constexpr const char* commit = MockHub::defaultCommit;
constexpr const char* laterCommit = "ffffffffffffffffffffffffffffffffffffffff";
constexpr std::int64_t weightsSize = 300'000;
constexpr std::int64_t smallFilesSize = 12;

std::string weights(unsigned seed = 1) {
    std::mt19937 random(seed);
    std::string bytes(weightsSize, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    return bytes;
}

MockHub::Files modelWith(MockHub::Files files) {
    files.insert({{"config.json", "[1, 2]"}, {"tokenizer.json", "[3, 4]"}});
    return files;
}

Names namesIn(const fs::path& folder) {
    Names names;
    for (const auto& entry : fs::directory_iterator(folder)) {
        names.insert(entry.path().filename().string());
    }
    return names;
}

} // namespace

class HubDownloadTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> home_;
    std::optional<MockHub> hub_;
    const std::string etag_ = MockHub::etagOf("model.safetensors", weights());

    fs::path cached(const std::string& relative) const { return home_->path("hub/models--owner--tiny/" + relative); }
    fs::path partial() const { return cached("blobs/" + etag_ + ".incomplete"); }
    void leavePartial(const std::string& bytes) const { home_->write(partial().string(), bytes); }

    static QString fetchError(const ModelRequest& request = {model}) {
        return errorOf([&] { fetchModel(request); });
    }

    static bool fetchesTheWeights() { return readFile(fetchModel({model}).folder / "model.safetensors") == weights(); }

    /// Where each request to the weights' server started.
    std::vector<std::int64_t> takeRanges() {
        std::vector<std::int64_t> starts;
        for (const auto& request : hub_->takeRequests()) {
            if (request.toStorage) {
                starts.push_back(request.rangeStart);
            }
        }
        return starts;
    }

private slots:
    void init() {
        hub_.emplace(home_.emplace().path());
        hub_->serve(model, modelWith({{"model.safetensors", weights()}, {"pytorch_model.bin", "old"}}));
    }

    void theCacheHasThePythonClientsLayout() {
        const LocalModel local = fetchModel({model});
        QCOMPARE(local.name, model);
        QCOMPARE(local.revision, commit);
        QCOMPARE(local.folder, cached("snapshots") / commit);
        QCOMPARE(namesIn(local.folder), (Names{"config.json", "model.safetensors", "tokenizer.json"}));
        QCOMPARE(fs::read_symlink(local.folder / "model.safetensors").string(), "../../blobs/" + etag_);
        QVERIFY(readFile(local.folder / "model.safetensors") == weights());
        QCOMPARE(readFile(cached("refs/main")), commit);
        QCOMPARE(namesIn(cached("blobs")).size(), 3);
    }

    void aCachedModelNeedsNoNetwork() {
        QVERIFY(!isOnDisk({model}));
        QVERIFY(hub_->takeRequests().empty());
        fetchModel({model});
        hub_->takeRequests();
        QVERIFY(isOnDisk({model}));
        QCOMPARE(downloadSize({model, commit}), 0);
        QVERIFY(fetchesTheWeights());
        QVERIFY(hub_->takeRequests().empty());
    }

    void onlyWhatWasAskedForIsFetched() {
        QCOMPARE(namesIn(fetchModel({model, "", ModelRequest::Files::Tokenizer}).folder), Names{"tokenizer.json"});
        QVERIFY(!isOnDisk({model, "", ModelRequest::Files::Config}));
        QCOMPARE(downloadSize({model}), weightsSize + 6);
    }

    void shardsComeFromTheIndex_data() {
        QTest::addColumn<QString>("index");
        QTest::newRow("safetensors") << "model.safetensors.index.json";
        QTest::newRow("pytorch") << "pytorch_model.bin.index.json";
    }

    void shardsComeFromTheIndex() {
        QFETCH(QString, index);
        hub_->serve(model,
                    modelWith({{index.toStdString(), R"({"weight_map": {"a": "1.bin", "b": "2.bin", "c": "1.bin"}})"},
                               {"1.bin", "one"},
                               {"2.bin", "two"},
                               {"3.bin", "unused"}}));
        const fs::path folder = fetchModel({model}).folder;
        QCOMPARE(namesIn(folder), (Names{"1.bin", "2.bin", "config.json", index.toStdString(), "tokenizer.json"}));
        fs::remove(folder / "2.bin");
        QVERIFY(!isOnDisk({model}));
    }

    void progressCountsBytesOverAllFiles() {
        const std::int64_t size = downloadSize({model});
        QCOMPARE(size, weightsSize + smallFilesSize);
        QVERIFY(fs::is_empty(home_->path()));
        std::vector<Progress> reports;
        fetchModel({model}, {.onProgress = [&](const Progress& progress) { reports.push_back(progress); }});
        QVERIFY(std::ranges::is_sorted(reports, {}, &Progress::done));
        QCOMPARE(reports.front().done, 0);
        QCOMPARE(reports.front().total, size);
        QCOMPARE(reports.back().done, size);
        QCOMPARE(reports.back().unit, Progress::Unit::Bytes);
    }

    void aCancelledDownloadResumes() {
        hub_->setFaults({.stallAfter = 1000});
        std::stop_source stop;
        QElapsedTimer sinceStop;
        const auto stopWhenStalled = [&](const Progress& progress) {
            if (progress.done == smallFilesSize + 1000) {
                sinceStop.start();
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, fetchModel({model}, {stopWhenStalled, {}, stop.get_token()}));
        QCOMPARE_LT(sinceStop.elapsed(), 2000);
        QVERIFY(!isOnDisk({model}));
        hub_->setFaults({});
        QCOMPARE(downloadSize({model}), weightsSize - 1000);
        QVERIFY(fetchesTheWeights());
        QCOMPARE(takeRanges(), (std::vector<std::int64_t>{0, 1000}));
    }

    void aServerMayIgnoreTheRange() {
        leavePartial(weights().substr(0, 1000));
        hub_->setFaults({.ignoreRange = true});
        QVERIFY(fetchesTheWeights());
        QCOMPARE(takeRanges(), std::vector<std::int64_t>{1000});
    }

    void whatAnEarlierAttemptLeftIsNotTrusted_data() {
        QTest::addColumn<QByteArray>("left");
        QTest::newRow("damaged") << QByteArray(1000, 'x');
        QTest::newRow("damaged and whole") << QByteArray(weightsSize, 'x');
        QTest::newRow("too long") << QByteArray::fromStdString(weights() + 'x');
        QTest::newRow("whole") << QByteArray::fromStdString(weights());
    }

    void whatAnEarlierAttemptLeftIsNotTrusted() {
        QFETCH(QByteArray, left);
        leavePartial(left.toStdString());
        QVERIFY(fetchesTheWeights());
    }

    void droppedConnectionsAndBusyServersAreRetried() {
        hub_->setFaults({.dropAfter = weightsSize / 8, .busyAnswers = 2});
        QVERIFY(fetchesTheWeights());
        QCOMPARE(takeRanges().size(), 8);
    }

    void aDownloadThatGetsNowhereEnds() {
        hub_->setFaults({.dropAfter = 1000, .ignoreRange = true});
        VERIFY_CONTAINS(fetchError(), "keeps breaking off");
    }

    void damagedFilesAreDiscarded() {
        hub_->setFaults({.corrupt = true});
        VERIFY_CONTAINS(fetchError(), "config.json arrived damaged");
        QVERIFY(fs::is_empty(cached("blobs")));
        hub_->setFaults({.headers = {{"X-Linked-Etag", std::string(64, 'a')}}});
        VERIFY_CONTAINS(fetchError(), "model.safetensors arrived damaged");
        hub_->setFaults({.headers = {{"X-Linked-Size", "10"}}});
        VERIFY_CONTAINS(fetchError(), "than it announced");
        QVERIFY(!isOnDisk({model}));
    }

    void whatAServerSaysDoesNotBecomeAPath() {
        for (const char* header : {"X-Linked-Etag", "X-Repo-Commit", "X-Linked-Size"}) {
            hub_->setFaults({.headers = {{header, "../../elsewhere"}}});
            VERIFY_CONTAINS(fetchError(), "lacks a valid");
        }
        hub_->serve(model, modelWith({{"model.safetensors.index.json", R"({"weight_map": {"a": "../a.bin"}})"}}));
        VERIFY_CONTAINS(fetchError(), "not a plain file name");
        QVERIFY(fs::is_empty(home_->path()));
    }

    void aRequestedCommitLeavesMainAlone() {
        hub_->serve(model, modelWith({{"model.safetensors", weights(2)}}), laterCommit);
        QCOMPARE(fetchModel({model, commit}).revision, commit);
        QVERIFY(!fs::exists(cached("refs/main")));
        QVERIFY(isOnDisk({model}));
        QVERIFY(!isOnDisk({model, laterCommit}));
        QCOMPARE(downloadSize({model, laterCommit}), weightsSize);
        QVERIFY(readFile(fetchModel({model, laterCommit}).folder / "model.safetensors") == weights(2));
        home_->write(cached("refs/main").string(), commit);
        QCOMPARE(fetchModel({model}).revision, commit);
    }

    void theCachedCommitIsFinishedWhileTheHubHasIt() {
        fetchModel({model, "", ModelRequest::Files::Config});
        hub_->serve(model, modelWith({{"model.safetensors", weights(2)}}), laterCommit);
        QCOMPARE(fetchModel({model, "", ModelRequest::Files::Tokenizer}).revision, commit);
        home_->write(cached("refs/main").string(), std::string(40, 'e'));
        QCOMPARE(fetchModel({model}).revision, laterCommit);
    }

    void withoutLinksFilesArePlain() {
        qputenv("HF_HUB_DISABLE_SYMLINKS", "1");
        QVERIFY(fetchesTheWeights());
        QVERIFY(!fs::is_symlink(cached("snapshots") / commit / "model.safetensors"));
        QVERIFY(fs::is_empty(cached("blobs")));
    }

    void anotherProgramsDownloadIsAwaited() {
        const fs::path lock = home_->write("hub/.locks/models--owner--tiny/" + etag_ + ".lock", "");
        const int held = ::open(lock.c_str(), O_RDWR);
        QCOMPARE(::flock(held, LOCK_EX), 0);
        const auto finishIt = [&](const Progress& progress) {
            if (progress.stage.text().starts_with("Waiting")) {
                home_->write(cached("blobs/" + etag_).string(), weights());
                ::close(held);
            }
        };
        fetchModel({model}, {finishIt});
        QVERIFY(isOnDisk({model}));
        QVERIFY(takeRanges().empty());
    }

    void theTokenOpensAGatedModelAndStaysWithTheHub() {
        hub_->setFaults({.requiredToken = "secret"});
        VERIFY_CONTAINS(fetchError(), "Accept its terms");
        home_->write("token", "secret\n");
        qputenv("HF_TOKEN", "wrong");
        VERIFY_CONTAINS(fetchError(), "your token does not open it");
        qunsetenv("HF_TOKEN");
        hub_->takeRequests();
        QVERIFY(fetchesTheWeights());
        const auto requests = hub_->takeRequests();
        QVERIFY(requests.back().toStorage);
        for (const auto& request : requests) {
            QCOMPARE(request.authorization, request.toStorage ? "" : "Bearer secret");
        }
    }

    void aPublicModelDownloadsDespiteAStaleToken() {
        hub_->setFaults({.staleToken = "outdated"});
        const fs::path file = home_->write("token", "outdated\n");
        QStringList warnings;
        fetchModel({model}, {.onWarning = [&](const Message& message) { warnings << message.text().c_str(); }});
        QVERIFY(isOnDisk({model}));
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0], ("does not accept the token in " + file.string()).c_str());
        QVERIFY(!warnings[0].contains("outdated"));
        QCOMPARE(std::ranges::count(hub_->takeRequests(), "Bearer outdated", &MockHub::Request::authorization), 1);
    }

    void aStaleTokenIsBlamedWhereOneIsNeeded() {
        hub_->setFaults({.requiredToken = "secret", .staleToken = "outdated"});
        qputenv("HF_TOKEN", "outdated");
        VERIFY_CONTAINS(fetchError(), "does not accept the token in HF_TOKEN");
        VERIFY_CONTAINS(fetchError({"owner/private"}), "does not accept the token in HF_TOKEN");
    }

    void aTokenWithoutTheRightIsNoSpellingMistake() {
        hub_->setFaults({.busyAnswers = 1, .busy = {403, {{"X-Error-Message", "Not with this token"}}}});
        VERIFY_CONTAINS(fetchError(), "that your token may read it");
    }

    void aHostThatRefusesIsNamed() {
        qputenv("HF_TOKEN", "valid");
        for (const int status : {401, 403, 404, 407, 451}) {
            hub_->setFaults({.busyAnswers = 1, .busy = {status}, .onlyStorageIsBusy = true});
            VERIFY_CONTAINS(fetchError(), (hub_->storageUrl() + " seems to be blocked").c_str());
        }
        hub_->setFaults({.busyAnswers = 1, .busy = {403}});
        VERIFY_CONTAINS(fetchError(), (hub_->url() + " seems to be blocked").c_str());
    }

    void aFiltersPageDoesNotReplaceWhatHasArrived() {
        leavePartial(weights().substr(0, 1000));
        hub_->setFaults({.busyAnswers = 1,
                         .busy = {200, {{"Content-Type", "text/html"}, {"Content-Length", "7"}}, "Blocked"},
                         .onlyStorageIsBusy = true});
        VERIFY_CONTAINS(fetchError(), (hub_->storageUrl() + " seems to be blocked").c_str());
        QVERIFY(readFile(partial()) == weights().substr(0, 1000));
    }

    void aHostThatCannotBeReachedIsNamed() {
        hub_->shutDownStorage();
        VERIFY_CONTAINS(fetchError(), (hub_->storageUrl() + ", which cannot be reached").c_str());
    }

    void aHostThatTheProxyRefusesIsNamed() {
        hub_->blockStorageAtProxy();
        VERIFY_CONTAINS(fetchError(), (hub_->storageUrl() + ", which cannot be reached").c_str());
        QCOMPARE(hub_->takeRequests().back().method, "CONNECT");
    }

    void aRequestThatTimedOutIsRepeated() {
        hub_->setFaults({.busyAnswers = 1, .busy = {408}});
        QCOMPARE(downloadSize({model}), weightsSize + smallFilesSize);
        hub_->setFaults({.busyAnswers = 1, .busy = {408}, .onlyStorageIsBusy = true});
        QVERIFY(fetchesTheWeights());
    }

    void aStatedWaitIsShownAndCanBeCancelled_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("shown");
        QTest::newRow("seconds") << "Retry-After" << "120" << "Waiting 120 s";
        QTest::newRow("the hub's") << "RateLimit" << R"("resolvers";r=0;t=299)" << "Waiting 299 s";
        QTest::newRow("several") << "RateLimit" << R"("a";r=5;t=900, "b"; t=40; r=0, "c";r=0;t=7)" << "Waiting 40 s";
        QTest::newRow("not used up") << "RateLimit" << R"("resolvers";r=10;t=299)" << "Downloading";
        QTest::newRow("negative") << "RateLimit" << R"("resolvers";r=0;t=-5)" << "Downloading";
        QTest::newRow("cut off") << "RateLimit" << ";r=0;t=" << "Downloading";
        QTest::newRow("no number") << "Retry-After" << "soon" << "Downloading";
        QTest::newRow("past") << "Retry-After" << "Wed, 21 Oct 2015 07:28:00 GMT" << "Downloading";
    }

    void aStatedWaitIsShownAndCanBeCancelled() {
        QFETCH(QString, header);
        QFETCH(QString, value);
        QFETCH(QString, shown);
        hub_->setFaults({.busyAnswers = 1, .busy = {429, {{header.toStdString(), value.toStdString()}}}});
        std::stop_source stop;
        QString stage;
        const auto stopAtOnce = [&](const Progress& progress) {
            stage = QString::fromStdString(progress.stage.text());
            stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, fetchModel({model}, {stopAtOnce, {}, stop.get_token()}));
        QCOMPARE(stage.left(shown.size()), shown);
    }

    void theDownloadGoesOnAfterAStatedWait() {
        hub_->setFaults({.busyAnswers = 1, .busy = {503, {{"Retry-After", "1"}}}, .onlyStorageIsBusy = true});
        QElapsedTimer timer;
        timer.start();
        QVERIFY(fetchesTheWeights());
        QCOMPARE_GE(timer.elapsed(), 1000);
    }

    void waitingHasALimit() {
        const QString tomorrow = QDateTime::currentDateTimeUtc().addDays(1).toString("ddd, dd MMM yyyy hh:mm:ss 'GMT'");
        for (const std::string& wait : {std::string("601"), tomorrow.toStdString()}) {
            hub_->setFaults({.busyAnswers = 1, .busy = {429, {{"Retry-After", wait}}}});
            VERIFY_CONTAINS(fetchError(), "waits at most 10 minutes");
            QCOMPARE(hub_->takeRequests().size(), 1);
        }
        hub_->setFaults({.busyAnswers = 100, .busy = {429}});
        VERIFY_CONTAINS(fetchError(), "too many requests");
    }

    void whatIsMissingIsNamed() {
        VERIFY_CONTAINS(fetchError({"owner/absent"}), "Check the spelling");
        VERIFY_CONTAINS(fetchError({model, laterCommit}), "has no revision");
        VERIFY_CONTAINS(fetchError({model, "sha256:00"}), "give that folder");
        hub_->serve(model, modelWith({}));
        VERIFY_CONTAINS(fetchError(), "no weights");
        hub_->serve(model, {});
        VERIFY_CONTAINS(fetchError(), "config.json is missing");
    }

    void beingOfflineIsExplained() {
        hub_->shutDown();
        VERIFY_CONTAINS(fetchError(), "cannot be reached");
        qputenv("HF_HUB_OFFLINE", "True");
        VERIFY_CONTAINS(fetchError(), "HF_HUB_OFFLINE is set");
    }

    void aFullDiskIsExplained() {
        hub_->setFaults({.headers = {{"X-Linked-Size", "1000000000000000"}}});
        VERIFY_CONTAINS(fetchError(), "Make room");
        hub_->setFaults({});
        fs::create_symlink("/dev/full", partial());
        VERIFY_CONTAINS(fetchError(), "cannot write to the model cache: No space left");
    }

    void theCacheVariableOutranksTheHome() {
        qputenv("HF_HUB_CACHE", home_->path("other").string());
        QCOMPARE(fetchModel({model}).folder, home_->path("other/models--owner--tiny/snapshots") / commit);
    }
};

QTEST_GUILESS_MAIN(HubDownloadTest)
#include "hub_download_test.moc"
