#include "core/nn/hub/model_source.h"
#include "tests/hub/mock_hub.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;
namespace fs = std::filesystem;

class ModelFolderTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    MockHub hub_{scratch_.path("hf")};

    std::string writeModel(const std::string& folder) const {
        scratch_.write(folder + "/config.json", "{}");
        scratch_.write(folder + "/tokenizer.json", "[]");
        scratch_.write(folder + "/model.safetensors", "weights");
        return folder;
    }

    static QString fetchError(const std::string& name) {
        return errorOf([&] { fetchModel({name}); });
    }

private slots:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", scratch_.path("cache").string());
        fs::current_path(scratch_.path());
    }

    void cleanup() { QVERIFY(hub_.takeRequests().empty()); }

    void aFolderIsUsedWhereItIs() {
        const ModelRequest request{writeModel("my model") + '/', "any revision"};
        QVERIFY(isOnDisk(request));
        QCOMPARE(downloadSize(request), 0);
        const LocalModel local = fetchModel(request);
        QCOMPARE(local.folder, fs::canonical("my model"));
        QCOMPARE(local.name, local.folder.string());
        // Detectors record it, so it must never change. It is the output of:
        // sha256sum config.json tokenizer.json model.safetensors | sha256sum
        QCOMPARE(local.revision, "sha256:3812e5525d23c2c2ba28fc5874aef5a83413577f44c997529ee4c8520f613b35");
        QCOMPARE(fetchModel({request.name, "", ModelRequest::Files::Config}).revision, "");
    }

    void theRevisionIsRememberedUntilAFileChanges() {
        int reports = 0;
        const Job job{[&](const Progress&) { ++reports; }};
        const std::string first = fetchModel({writeModel("changing")}, job).revision;
        QCOMPARE_GT(std::exchange(reports, 0), 0);
        QCOMPARE(fetchModel({"changing"}, job).revision, first);
        QCOMPARE(reports, 0);
        const fs::path weights = scratch_.write("changing/model.safetensors", "WEIGHTS");
        fs::last_write_time(weights, fs::last_write_time(weights) + std::chrono::seconds(5));
        QCOMPARE_NE(fetchModel({"changing"}).revision, first);
    }

    void aMissingFileIsNamed() {
        scratch_.write("partial/tokenizer.json", "[]");
        QVERIFY(isOnDisk({"partial", "", ModelRequest::Files::Tokenizer}));
        QVERIFY(!isOnDisk({"partial"}));
        VERIFY_CONTAINS(fetchError("partial"), "config.json is missing");
        scratch_.write("partial/config.json", "{}");
        VERIFY_CONTAINS(fetchError("partial"), "no weights");
        scratch_.write("partial/model.safetensors.index.json", "{");
        VERIFY_CONTAINS(fetchError("partial"), "is damaged");
        scratch_.write("partial/model.safetensors.index.json", R"({"weight_map": {"a": "1.safetensors"}})");
        VERIFY_CONTAINS(fetchError("partial"), "1.safetensors is missing");
    }

    void aMistypedPathIsNotSentToTheHub() {
        writeModel("models/real");
        for (const char* name : {"", "./absent", "../absent", "/absent", "~/absent model", "a/b/c", "absent/", "a b",
                                 "C:\\models", "models/absent"}) {
            VERIFY_CONTAINS(fetchError(name), "no such folder");
            QVERIFY(!isOnDisk({name}));
        }
        VERIFY_CONTAINS(fetchError("models/real/model.safetensors"), "this is a file");
    }
};

QTEST_GUILESS_MAIN(ModelFolderTest)
#include "model_folder_test.moc"
