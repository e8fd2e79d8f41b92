#include "core/nn/language_model.h"
#include "core/nn/weights/pickle.h"
#include "tests/support/models.h"

using namespace revprobe;
using namespace revprobe::test;
using namespace std::string_literals;

namespace {

QString errorOfLoading(const std::filesystem::path& folder) {
    return errorOf([&] {
        const ModelConfig config = readModelConfig(folder / "config.json");
        LanguageModel::load(folder, config, placeModel(config, {DeviceChoice::Cpu}));
    });
}

} // namespace

class CheckpointTest : public QObject {
    Q_OBJECT

private slots:
    void aPickleThatCallsAFunctionIsRefusedByName() {
        VERIFY_CONTAINS(errorOf([] { readStateDictionary("\x80\x02"s + "cbuiltins\nprint\n)R."); }),
                        "\"builtins.print\"");
    }

    void aCutOffFileIsNamed_data() {
        QTest::addColumn<QString>("family");
        QTest::addColumn<QString>("file");
        QTest::newRow("safetensors") << "smollm" << "model.safetensors";
        QTest::newRow("a shard") << "llama31" << "model-00002-of-00002.safetensors";
        QTest::newRow("a list of shards") << "llama31" << "model.safetensors.index.json";
        QTest::newRow("zip") << "biomistral" << "pytorch_model.bin";
    }

    void aCutOffFileIsNamed() {
        QFETCH(QString, family);
        QFETCH(QString, file);
        const Scratch scratch;
        const auto folder = copyOfModel(scratch, family.toStdString());
        QCOMPARE(errorOfLoading(folder), "");
        for (const std::uintmax_t size : {std::filesystem::file_size(folder / file.toStdString()) / 2, 20UL, 0UL}) {
            std::filesystem::resize_file(folder / file.toStdString(), size);
            VERIFY_CONTAINS(errorOfLoading(folder), file + ": ");
        }
    }

    void weightsMustFitTheConfiguration() {
        const Scratch scratch;
        const auto folder = copyOfModel(scratch, "smollm");
        replaceInFile(folder / "config.json", "\"num_hidden_layers\": 14", "\"num_hidden_layers\": 15");
        VERIFY_CONTAINS(errorOfLoading(folder), "lack the tensor \"model.layers.14.");
        replaceInFile(folder / "config.json", "\"intermediate_size\": 40", "\"intermediate_size\": 48");
        VERIFY_CONTAINS(errorOfLoading(folder), "has the shape [40, 32], but config.json implies [48, 32]");
    }

    void damagedPicklesGiveAnErrorOrTensors() {
        const std::string archive = readFile(smallModel("biomistral") / "pytorch_model.bin");
        const std::string pickle = archive.substr(archive.find("\x80\x02}"), 8000);
        QCOMPARE(readStateDictionary(pickle).at("model.norm.weight").shape, std::vector<std::int64_t>{32});
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 2000; ++round) {
            std::string damaged = pickle;
            damaged[random() % 3000] = static_cast<char>(random());
            refused += errorOf([&] { readStateDictionary(damaged); }).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 500);
    }

    void damagedSafetensorsHeadersGiveAnErrorOrAModel() {
        const Scratch scratch;
        const auto folder = copyOfModel(scratch, "qwen3");
        const std::string original = readFile(folder / "model.safetensors");
        std::mt19937 random(2);
        int refused = 0;
        for (int round = 0; round < 100; ++round) {
            std::string damaged = original;
            damaged[random() % 2000] = "0123456789-[],\""[random() % 15];
            scratch.write("qwen3/model.safetensors", damaged);
            refused += errorOfLoading(folder).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 50);
    }
};

QTEST_GUILESS_MAIN(CheckpointTest)
#include "checkpoint_test.moc"
