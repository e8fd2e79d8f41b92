#include "core/nn/known_models.h"
#include "core/nn/placement.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr std::int64_t gigabyte = 1'000'000'000;

Placement place(const char* model, const Hardware& hardware, const RuntimeOptions& options = {}) {
    return placeModel(findKnownModel(model)->shape, options, hardware);
}

} // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void automaticPrecisionFollowsSizeAndDevice() {
        QCOMPARE(place("SmolLM2-135M", {8 * gigabyte}).precision, Precision::Float32);
        QCOMPARE(place("SmolLM2-1.7B", {8 * gigabyte}).precision, Precision::Int8);
        QCOMPARE(place("SmolLM2-1.7B", {8 * gigabyte, {24 * gigabyte}}).precision, Precision::BFloat16);
    }

    void aModelThatFitsOneGpuUsesOne() {
        const Placement placement = place("Mistral-7B", {64 * gigabyte, {80 * gigabyte, 80 * gigabyte}});
        QCOMPARE(placement.devices(), std::vector<std::string>{"cuda:0"});
        QCOMPARE(placement.streamedBlocks(), 0);
    }

    void aLargerOneIsSplitByLayer() {
        const Placement placement = place("Llama-3.1-70B", {64 * gigabyte, {84 * gigabyte, 84 * gigabyte}});
        QCOMPARE(placement.devices(), (std::vector<std::string>{"cuda:0", "cuda:1"}));
        QCOMPARE(placement.streamedBlocks(), 0);
        QVERIFY(std::ranges::is_sorted(placement.blocks, {}, &Placement::Block::device));
    }

    void whatDoesNotFitIsStreamedOverLongerBatches() {
        const Placement roomy = place("Mistral-7B", {32 * gigabyte});
        const Placement tight = place("Mistral-7B", {32 * gigabyte}, {.memoryLimit = 5 * gigabyte});
        QCOMPARE(roomy.streamedBlocks(), 0);
        QCOMPARE(tight.blocks.size(), 32);
        QVERIFY(tight.streamedBlocks() > 0 && tight.streamedBlocks() < 32);
        QVERIFY(tight.batchRows > roomy.batchRows);
        QVERIFY(tight.batchRoom > roomy.batchRoom && roomy.batchRoom < 25 * gigabyte);
    }

    void aListedNameMatchesInAnyCase() {
        QCOMPARE(findKnownModel("mistral-7b"), findKnownModel("mistralai/Mistral-7B-v0.1"));
        QVERIFY(findKnownModel("mistral-7b") != nullptr && findKnownModel("mistral") == nullptr);
    }

    void theGroundedSetIsLeftMoreRoom() {
        const ModelConfig& shape = findKnownModel("Mistral-7B")->shape;
        QCOMPARE_GT(batchBytes(shape, 1300, 262'500, true), batchBytes(shape, 1300, 262'500));
        const Hardware hardware{64 * gigabyte, {12 * gigabyte}};
        QCOMPARE_GT(place("Mistral-7B", hardware, {.grounded = true}).batchRoom,
                    place("Mistral-7B", hardware).batchRoom);
    }

    void aFullGpuIsPassedOverUnlessItWasAskedFor() {
        const Hardware hardware{16 * gigabyte, {gigabyte / 10}};
        QVERIFY(place("SmolLM2-1.7B", hardware).onCpu());
        VERIFY_CONTAINS(errorOf([&] { place("SmolLM2-1.7B", hardware, {DeviceChoice::Cuda}); }), "100 MB is free");
    }

    void theImpossibleGetsAdvice() {
        VERIFY_CONTAINS(errorOf([] { place("Llama-3.1-70B", {2 * gigabyte}); }), "choose a smaller model");
        VERIFY_CONTAINS(errorOf([] { place("SmolLM2-135M", {8 * gigabyte}, {DeviceChoice::Cuda}); }), "No CUDA device");
        VERIFY_CONTAINS(
            errorOf([] { place("SmolLM2-135M", {gigabyte, {gigabyte}}, {DeviceChoice::Cuda, Precision::Int8}); }),
            "CPU only");
    }
};

QTEST_GUILESS_MAIN(PlacementTest)
#include "placement_test.moc"
