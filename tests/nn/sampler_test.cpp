#include "core/nn/decoder/decoder.h"
#include "core/nn/decoder/guard.h"
#include "core/nn/sampler.h"
#include "tests/support/models.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

LanguageModel load(const QString& family, int window = 0, bool portable = false, std::int64_t room = INT64_MAX) {
    ModelConfig config = readModelConfig(smallModel(family.toStdString()) / "config.json");
    if (window > 0) {
        config.slidingWindows.assign(config.blocks, window);
    }
    Placement placement = placeModel(config, {DeviceChoice::Cpu});
    placement.portableKernels = portable;
    placement.batchRoom = room;
    return LanguageModel::load(smallModel(family.toStdString()), config, placement);
}

/// By running the whole sequence again, without a cache.
std::vector<float> nextProbabilities(const LanguageModel& model, const std::vector<int>& ids) {
    std::vector<float> values;
    runGuarded([&] {
        Batch batch;
        batch.append(ids);
        const at::Tensor last = model.decoder().logits(model.decoder().run(batch, {}, {}))[-1].softmax(0);
        values.assign(last.const_data_ptr<float>(), last.const_data_ptr<float>() + last.numel());
    });
    return values;
}

SampleRequest request() {
    return {.trunk = {1, 40, 41, 42, 90, 17},
            .prompts = {{5, 6}, {70, 71, 72, 73, 74, 75, 76}, {9, 8, 7}},
            .mostTokens = 14};
}

} // namespace

class SamplerTest : public QObject {
    Q_OBJECT

private slots:
    void theCacheGivesWhatAWholePassGives_data() {
        QTest::addColumn<QString>("family");
        QTest::addColumn<int>("window");
        QTest::addColumn<bool>("portable");
        for (const char* family : {"smollm", "llama31", "qwen2", "qwen3"}) {
            QTest::newRow(family) << family << 0 << false;
        }
        QTest::newRow("sliding window") << "biomistral" << 9 << false;
        QTest::newRow("the kernels of a GPU") << "llama31" << 0 << true;
    }

    void theCacheGivesWhatAWholePassGives() {
        QFETCH(QString, family);
        QFETCH(int, window);
        QFETCH(bool, portable);
        const LanguageModel model = load(family, window, portable);
        SampleRequest greedy = request();
        greedy.temperature = 0;
        // The first prompt's sample ends early, so the others go on in a smaller cache.
        greedy.ends = [calls = 0](std::span<const int>) mutable { return ++calls == 10; };
        const auto samples = sample(model, greedy);
        QCOMPARE(samples[0].size(), 4);
        QCOMPARE(samples[1].size(), 14);
        for (std::size_t prompt = 0; prompt < samples.size(); ++prompt) {
            std::vector<int> ids = greedy.trunk;
            ids.insert(ids.end(), greedy.prompts[prompt].begin(), greedy.prompts[prompt].end());
            for (const int drawn : samples[prompt]) {
                const std::vector<float> expected = nextProbabilities(model, ids);
                QCOMPARE(drawn, std::ranges::max_element(expected) - expected.begin());
                ids.push_back(drawn);
            }
        }
    }

    void aSeedDecidesTheSamplesWhateverTheBatches() {
        SampleRequest asked = request();
        asked.samples = 4;
        const auto samples = sample(load("smollm"), asked);
        QCOMPARE(samples.size(), 12);
        QCOMPARE_NE(samples[0], samples[1]);
        QCOMPARE(sample(load("smollm", 0, false, 1), asked), samples);
        asked.seed = std::uint64_t{1} << 40U;
        QCOMPARE_NE(sample(load("smollm"), asked), samples);
    }

    void tokensAreDrawnByTheirProbabilities() {
        const LanguageModel model = load("smollm");
        constexpr int draws = 20000;
        const std::vector<float> expected = nextProbabilities(model, {1, 5, 6});
        std::vector<int> counts(expected.size());
        for (const auto& drawn :
             sample(model, {.trunk = {1}, .prompts = {{5, 6}}, .samples = draws, .mostTokens = 1})) {
            ++counts[drawn.at(0)];
        }
        for (std::size_t id = 0; id < counts.size(); ++id) {
            QCOMPARE_LT(std::abs(counts[id] - draws * expected[id]), 2 + 5 * std::sqrt(draws * expected[id]));
        }
    }
};

QTEST_GUILESS_MAIN(SamplerTest)
#include "sampler_test.moc"
