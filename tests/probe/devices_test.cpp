#include "core/features/output_features.h"
#include "core/model/decoder/guard.h"
#include "core/model/known_models.h"
#include "core/probe/benchmark.h"
#include "core/probe/device_pass.h"
#include "core/probe/observers/observers.h"

#include <ATen/ops/empty.h>

#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

ModelConfig smallShape() {
    return {.vocabulary = 500,
            .width = 128,
            .feedForwardWidth = 256,
            .blocks = 4,
            .heads = 4,
            .keyValueHeads = 2,
            .headWidth = 32,
            .context = 512,
            .queryKeyValueBias = true,
            .queryKeyNorm = true,
            .slidingWindows = {0, 0, 60, 60}};
}

Placement on(const char* device, Precision precision) {
    return {precision, std::vector<Placement::Block>(4, {device}), 1024};
}

std::vector<Blocks> probe(const Placement& placement, const std::vector<Passage>& passages) {
    return Prober(LanguageModel::random(smallShape(), placement), {0, 1, 2}).probe(passages);
}

} // namespace

class DevicesTest : public QObject {
    Q_OBJECT

    const std::vector<Passage> passages_{randomPassage(500, 90, {17, 1, 30}, 1), randomPassage(500, 40, {9}, 2)};

private slots:
    /// A meta tensor has no values, so any read on the host, and any tensor left on the CPU, fails here.
    void everythingStaysOnTheDevice_data() {
        QTest::addColumn<Precision>("precision");
        QTest::newRow("bfloat16") << Precision::BFloat16;
        QTest::newRow("float32") << Precision::Float32;
    }

    void everythingStaysOnTheDevice() {
        QFETCH(Precision, precision);
        Placement placement = on("meta", precision);
        placement.blocks.back().streamed = true;
        const LanguageModel model = LanguageModel::random(smallShape(), placement);
        DevicePass pass;
        runGuarded(
            [&] { pass = runPasses(model.decoder(), {passages_, {0, 1, 2}}, runPrior(model.decoder(), {}), {}); });
        QVERIFY(pass.values.is_meta());
        QCOMPARE(pass.values.scalar_type(), at::kFloat);
        QCOMPARE(pass.values.size(0), 17 + 1 + 30 + 9);
        QCOMPARE(pass.values.size(1), sizeof(Prediction) / sizeof(float) + pass.names.size());
    }

    void aPassMovesFromDeviceToDevice() {
        Placement placement = on("meta", Precision::BFloat16);
        placement.blocks[0].device = placement.blocks[1].device = "cpu";
        const LanguageModel model = LanguageModel::random(smallShape(), placement);
        const Layout layout(passages_, {0, 1, 2});
        DeviceColumns columns(layout.tokenCount());
        const Observers observers = makeObservers({layout, {4, 4}, model.decoder().kernels(), columns});
        // Only the way back to the first device must fail: meta tensors have nothing to copy.
        VERIFY_CONTAINS(errorOf([&] { runGuarded([&] { model.decoder().run(layout.batch, observers, {}); }); }),
                        "Cannot copy out of meta tensor");
        QCOMPARE(columns.names().back().second, evidenceName("weight", evidencePlaces - 1));
    }

    void lowerPrecisionsStayClose() {
        QCOMPARE_GT(agreementWithCpu(smallShape(), on("cpu", Precision::BFloat16), 0.05), 0.97);
        QCOMPARE_GT(agreementWithCpu(smallShape(), on("cpu", Precision::Int8), 0.05), 0.95);
        QCOMPARE_LT(agreementWithCpu(smallShape(), on("cpu", Precision::Int8), 0.0001), 0.9);
    }

    void cudaAgreesWithTheCpu() {
        if (detectHardware().gpuMemory.empty()) {
            QSKIP("No CUDA device");
        }
        QCOMPARE_GT(agreementWithCpu(smallShape(), on("cuda:0", Precision::Float32), 0.005), 0.99);
        QCOMPARE_GT(agreementWithCpu(smallShape(), on("cuda:0", Precision::BFloat16), 0.05), 0.97);
    }

    void streamingChangesNothing() {
        for (const Precision precision : {Precision::Float32, Precision::Int8}) {
            Placement streamed = on("cpu", precision);
            streamed.blocks[1].streamed = streamed.blocks[3].streamed = true;
            QCOMPARE(probe(streamed, passages_)[2].at(block::paper).values(),
                     probe(on("cpu", precision), passages_)[2].at(block::paper).values());
        }
    }

    void aSummaryIsUntouchedByItsBatch() {
        Passage alone = passages_[0];
        alone.summaries = {alone.summaries[2]};
        const FeatureTable expected = probe(on("cpu", Precision::Float32), {alone})[0].at(block::paper);
        const FeatureTable actual = probe(on("cpu", Precision::Float32), passages_)[2].at(block::paper);
        QCOMPARE(actual.names(), expected.names());
        QVERIFY(std::ranges::equal(actual.values(), expected.values(),
                                   [](float a, float b) { return std::abs(a - b) <= 1e-3 * (std::abs(b) + 0.1); }));
    }

    void runningOutOfMemoryGivesAdvice() {
        VERIFY_CONTAINS(errorOf([] { runGuarded([] { at::empty({std::int64_t{1} << 55}); }); }),
                        "choose a smaller model");
    }

    void theFloorReadsASourceOnce() {
        const ModelConfig& shape = findKnownModel("SmolLM2-135M")->shape;
        const auto floorOf = [&](const std::vector<int>& summaries) {
            return floorMultiplyAdds(shape, randomPassage(99, 800, summaries, 1), 4);
        };
        QCOMPARE(floorOf({250, 250}) - floorOf({250}), floorOf({250}) - floorOf({}));
        // 801 + 2 × 250 rows of 106M weights, 500 of the 28M head, and 15% or so for attention and rollout.
        const double weights = 1301 * 106.2e6 + 500 * 28.3e6;
        QVERIFY(floorOf({250}) > 1.1 * weights && floorOf({250}) < 1.2 * weights);
    }
};

QTEST_GUILESS_MAIN(DevicesTest)
#include "devices_test.moc"
