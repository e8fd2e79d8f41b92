#include "core/evidence/decoder/benchmark.h"
#include "core/evidence/decoder/device_pass.h"
#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/decoder/output_features.h"
#include "core/evidence/grounded_plan.h"
#include "core/nn/decoder/guard.h"
#include "core/nn/known_models.h"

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

SourceIds paperOnly() {
    return {source_id::paper};
}

SourceIds withGrounded() {
    return {source_id::paper, source_id::grounded};
}

double paperAgreement(const Placement& placement, double tolerance) {
    return agreementWithCpu(smallShape(), placement, tolerance, paperOnly()).at(block::paper);
}

std::vector<Blocks> probe(const Placement& placement, const std::vector<Prompt>& prompts) {
    std::vector<Blocks> blocks;
    for (Reading& reading :
         Prober(LanguageModel::random(smallShape(), placement), {0, 1, 2}).read(prompts, paperOnly())) {
        blocks.push_back(std::move(reading.blocks));
    }
    return blocks;
}

std::vector<Reading> readGrounded(const Placement& placement, const std::vector<Prompt>& prompts) {
    return Prober(LanguageModel::random(smallShape(), placement), {0, 1, 2}).read(prompts, withGrounded());
}

/// Each table whose share is under `least`, with that share.
QString tablesUnder(double least, const Agreement& agreement) {
    QString found = agreement.contains(block::grounded) && agreement.size() > 2 ? "" : "missing tables ";
    for (const auto& [table, share] : agreement) {
        if (!(share >= least)) {
            found += QString("%1: %2 ").arg(table.c_str()).arg(share);
        }
    }
    return found;
}

} // namespace

class DevicesTest : public QObject {
    Q_OBJECT

    const std::vector<Prompt> prompts_{randomPrompt(500, 90, {17, 1, 30}, 1), randomPrompt(500, 40, {9}, 2)};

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
        runGuarded([&] {
            pass = runPasses(model.decoder(), {prompts_, {0, 1, 2}, paperOnly()}, runPrior(model.decoder(), {}), {});
        });
        QVERIFY(pass.values.is_meta());
        QCOMPARE(pass.values.scalar_type(), at::kFloat);
        QCOMPARE(pass.values.size(0), 17 + 1 + 30 + 9);
        QCOMPARE(pass.values.size(1), sizeof(Prediction) / sizeof(float) + pass.names.size());
    }

    void theMaskedPassStaysOnTheDevice() {
        const LanguageModel model = LanguageModel::random(smallShape(), on("meta", Precision::BFloat16));
        Prompt prompt = prompts_.front();
        prompt.questions = {MaskQuestions(17, {4, 5, 6})};
        DevicePass pass;
        runGuarded([&] {
            pass = runPasses(model.decoder(), {prompt, 0, {2, 9}, {0, 1, 2}}, runPrior(model.decoder(), {}), {});
        });
        QVERIFY(pass.values.is_meta());
        QCOMPARE(pass.values.size(0), 7);
    }

    void theGroundedPassStaysOnTheDevice_data() { everythingStaysOnTheDevice_data(); }

    void theGroundedPassStaysOnTheDevice() {
        QFETCH(Precision, precision);
        const LanguageModel model = LanguageModel::random(smallShape(), on("meta", precision));
        const Layout layout(prompts_, {0, 1, 2}, withGrounded());
        DevicePass pass;
        QCOMPARE(errorOf([&] {
                     runGuarded([&] { pass = runPasses(model.decoder(), layout, runPrior(model.decoder(), {}), {}); });
                 }),
                 QString());
        QVERIFY(pass.values.is_meta());
        QCOMPARE(pass.values.size(0), layout.tokenCount());
        QCOMPARE(pass.hiddenStates.size(), 2);
        for (const auto& [name, values] : pass.hiddenStates) {
            QVERIFY2(values.is_meta() && values.is_contiguous(), name.c_str());
            QCOMPARE(values.scalar_type(), at::kHalf);
            QCOMPARE(values.size(0), layout.tokenCount());
        }
    }

    void bothKernelsGiveTheSameGroundedPass_data() {
        QTest::addColumn<int>("source");
        QTest::addColumn<std::vector<int>>("summaries");
        QTest::newRow("past the sliding window") << 90 << std::vector{17, 1, 70};
        QTest::newRow("an empty source") << 0 << std::vector{12};
        QTest::newRow("a one-token source") << 1 << std::vector{12};
        QTest::newRow("a one-token summary") << 30 << std::vector{1};
    }

    void bothKernelsGiveTheSameGroundedPass() {
        QFETCH(int, source);
        QFETCH(std::vector<int>, summaries);
        const std::vector prompts{randomPrompt(500, source, summaries, 3)};
        Placement portable = on("cpu", Precision::Float32);
        portable.portableKernels = true;
        const auto expected = readGrounded(portable, prompts);
        const auto actual = readGrounded(on("cpu", Precision::Float32), prompts);
        QCOMPARE(actual.size(), summaries.size());
        for (std::size_t i = 0; i < summaries.size(); ++i) {
            QCOMPARE(tablesUnder(0.99, agreementOf(actual[i], expected[i], 0.005)), QString());
            QCOMPARE(actual[i].blocks.at(block::grounded).rows(), summaries[i]);
            for (const auto& [name, table] : actual[i].hiddenStates) {
                QCOMPARE(table.values.size(), summaries[i] * table.columns);
                constexpr Half exponent = 0x7C00;
                QVERIFY2(std::ranges::none_of(table.values, [](Half v) { return (v & exponent) == exponent; }),
                         name.c_str());
            }
        }
    }

    void aGroundedSummaryIsUntouchedByItsBatch() {
        const Placement cpu = on("cpu", Precision::Float32);
        const std::vector prompts{prompts_[1], randomPrompt(500, 0, {5}, 3), prompts_[0]};
        const auto together = readGrounded(cpu, prompts);
        auto actual = together.begin();
        for (const Prompt& prompt : prompts) {
            for (const auto& summary : prompt.summaries) {
                const Reading alone = readGrounded(cpu, {{prompt.prefix, prompt.source, {summary}}}).front();
                QCOMPARE(tablesUnder(0.99, agreementOf(*actual++, alone, 0.005)), QString());
            }
        }
    }

    void aTokensOwnRowHasSeenItButNothingAfter() {
        Prompt prompt = randomPrompt(500, 30, {6}, 4);
        prompt.summaries.push_back(prompt.summaries.front());
        constexpr int changed = 3;
        prompt.summaries.back()[changed] = prompt.prefix[prompt.source.start + 5];
        const auto readings = readGrounded(on("cpu", Precision::Float32), {prompt});
        for (const auto& [name, table] : readings[0].hiddenStates) {
            for (int token = 0; token <= changed; ++token) {
                QCOMPARE(std::ranges::equal(table.row(token), readings[1].hiddenStates.at(name).row(token),
                                            [](Half a, Half b) { return std::abs(toFloat(a) - toFloat(b)) < 0.01; }),
                         token < changed);
            }
        }
        const FeatureTable& copied = readings[1].blocks.at(block::grounded);
        QCOMPARE_GT(copied.column("align_best_l0")[changed], 0.999F);
        QCOMPARE_GT(copied.column("focus_same_b1")[changed], 0.0F);
        QCOMPARE_GT(copied.column("focus_same_ahead_b1")[changed], 0.0F);
    }

    void theGroundedPassKeepsThePapersColumns() {
        const Placement cpu = on("cpu", Precision::Float32);
        const Reading paper{probe(cpu, prompts_)[2]};
        QCOMPARE_GT(agreementOf(readGrounded(cpu, prompts_)[2], paper, 0.001).at(block::paper), 0.999);
    }

    void agreementSeesEveryTable() {
        const auto readingOf = [](unsigned seed) {
            return readGrounded(on("cpu", Precision::Float32), {randomPrompt(500, 30, {9}, seed)}).front();
        };
        const Reading reading = readingOf(1);
        const Agreement agreement = agreementOf(readingOf(2), reading, 0.005);
        QCOMPARE(agreement.size(), 2 + reading.hiddenStates.size());
        for (const auto& [table, share] : agreement) {
            QVERIFY2(share < 0.6, table.c_str());
        }
    }

    void aPassMovesFromDeviceToDevice() {
        Placement placement = on("meta", Precision::BFloat16);
        placement.blocks[0].device = placement.blocks[1].device = "cpu";
        const LanguageModel model = LanguageModel::random(smallShape(), placement);
        const Layout layout(prompts_, {0, 1, 2}, paperOnly());
        DeviceColumns columns(layout.tokenCount());
        const Observers observers = makeObservers({layout, {4, 4}, model.decoder().kernels(), columns});
        // Only the way back to the first device must fail: meta tensors have nothing to copy.
        VERIFY_CONTAINS(errorOf([&] { runGuarded([&] { model.decoder().run(layout.batch, observers, {}); }); }),
                        "Cannot copy out of meta tensor");
        QCOMPARE(columns.names().back().second, "rollout_max_weight_l3");
    }

    void lowerPrecisionsStayClose() {
        QCOMPARE_GT(paperAgreement(on("cpu", Precision::BFloat16), 0.05), 0.97);
        // Loose enough for the 7-bit weights of a CPU without VNNI.
        QCOMPARE_GT(paperAgreement(on("cpu", Precision::Int8), 0.05), 0.9);
        QCOMPARE_LT(paperAgreement(on("cpu", Precision::Int8), 0.0001), 0.9);
        QCOMPARE(tablesUnder(0.9, agreementWithCpu(smallShape(), on("cpu", Precision::BFloat16), 0.1, withGrounded())),
                 QString());
    }

    void cudaAgreesWithTheCpu() {
        if (detectHardware().gpuMemory.empty()) {
            QSKIP("No CUDA device");
        }
        QCOMPARE_GT(paperAgreement(on("cuda:0", Precision::Float32), 0.005), 0.99);
        QCOMPARE_GT(paperAgreement(on("cuda:0", Precision::BFloat16), 0.05), 0.97);
        const auto grounded = [](Precision precision, double tolerance) {
            return agreementWithCpu(smallShape(), on("cuda:0", precision), tolerance, withGrounded());
        };
        QCOMPARE(tablesUnder(0.99, grounded(Precision::Float32, 0.005)), QString());
        QCOMPARE(tablesUnder(0.9, grounded(Precision::BFloat16, 0.1)), QString());
    }

    void streamingChangesNothing() {
        for (const Precision precision : {Precision::Float32, Precision::Int8}) {
            Placement streamed = on("cpu", precision);
            streamed.blocks[1].streamed = streamed.blocks[3].streamed = true;
            QCOMPARE(probe(streamed, prompts_)[2].at(block::paper).values(),
                     probe(on("cpu", precision), prompts_)[2].at(block::paper).values());
        }
    }

    void aSummaryIsUntouchedByItsBatch() {
        Prompt alone = prompts_[0];
        alone.summaries = {alone.summaries[2]};
        const FeatureTable expected = probe(on("cpu", Precision::Float32), {alone})[0].at(block::paper);
        const FeatureTable actual = probe(on("cpu", Precision::Float32), prompts_)[2].at(block::paper);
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
            return floorMultiplyAdds(shape, randomPrompt(99, 800, summaries, 1), 4);
        };
        QCOMPARE(floorOf({250, 250}) - floorOf({250}), floorOf({250}) - floorOf({}));
        // 801 + 2 × 250 rows of 106M weights, 500 of the 28M head, and 15% or so for attention and rollout.
        const double weights = 1301 * 106.2e6 + 500 * 28.3e6;
        QVERIFY(floorOf({250}) > 1.1 * weights && floorOf({250}) < 1.2 * weights);
    }
};

QTEST_GUILESS_MAIN(DevicesTest)
#include "devices_test.moc"
