#include "core/nn/kernels/cpu/cpu_kernels.h"
#include "core/nn/kernels/distribution_summary.h"

#include <ATen/Context.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/randn.h>
#include <hwy/targets.h>

#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// The largest difference, beside the value's size plus the mean size.
double difference(const at::Tensor& actual, const at::Tensor& expected) {
    return actual.sub(expected).abs().div(expected.abs().add(expected.abs().mean())).max().item<double>();
}

at::Tensor product(Kernels& kernels, const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias = {}) {
    const at::Tensor output = at::empty({input.size(0), weight.size(0)});
    const auto linear = kernels.prepare({"matrix", weight.size(0), weight.size(1), [&] { return weight; }, bias});
    linear->apply(input, output);
    linear->apply(input, output, Linear::Output::Add);
    return output;
}

} // namespace

/// Each fused kernel against libtorch's operators, on sizes that fill no vector or tile evenly.
class KernelsTest : public QObject {
    Q_OBJECT

    Kernels plain_{at::kFloat};
    CpuKernels fused_{Precision::Float32, {}};

    template <typename Run>
    double disagreement(const Run& run) {
        return difference(run(fused_), run(plain_));
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<qint64>("withheld");
        QTest::newRow("best") << qint64{0};
        // Highway gives better instruction sets lower bits.
        QTest::newRow("AVX2") << qint64{HWY_AVX2 - 1};
        QTest::newRow("SSE2") << qint64{HWY_SSE2 - 1};
    }

    void init() {
        QFETCH_GLOBAL(qint64, withheld);
        hwy::DisableTargets(withheld);
        at::manual_seed(1);
    }

    void rowKernelsMatch() {
        const at::Tensor heads = at::randn({37, 5, 38});
        const at::Tensor angles = at::randn({37, 19});
        const at::Tensor wide = at::randn({37, 2 * 53}).mul(30);
        QCOMPARE_LT(disagreement([&](Kernels& kernels) {
                        const at::Tensor all = heads.clone();
                        kernels.normalize(all.slice(1, 0, 3), heads[0][0], 1e-5, all.slice(1, 0, 3));
                        kernels.rotate(all.slice(1, 0, 4), angles.cos(), angles.sin());
                        return all.clone();
                    }),
                    1e-5);
        QCOMPARE_LT(disagreement([&](Kernels& kernels) {
                        at::Tensor gated = at::empty({37, 53});
                        kernels.gate(wide, gated);
                        return gated;
                    }),
                    1e-5);
    }

    void attentionMatches_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("past");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("window");
        QTest::newRow("one row") << 1 << 0 << 64 << 0;
        QTest::newRow("a trunk of several tiles") << 611 << 0 << 64 << 0;
        QTest::newRow("a branch") << 53 << 131 << 20 << 0;
        QTest::newRow("a sliding window") << 317 << 95 << 128 << 70;
    }

    void attentionMatches() {
        QFETCH(int, rows);
        QFETCH(int, past);
        QFETCH(int, width);
        QFETCH(int, window);
        const auto parts = at::randn({past + rows, 10, width}).split_with_sizes({6, 2, 2}, 1);
        const Span own{past, past + rows};
        const auto attend = [&](Kernels& kernels) {
            const at::Tensor output = at::empty({rows, 6, width});
            const at::Tensor maps = at::empty({4, rows, own.end}).zero_();
            kernels.attend({rowsOf(parts[0], own),
                            rowsOf(parts[1], own),
                            rowsOf(parts[2], own),
                            rowsOf(parts[1], {0, past}),
                            rowsOf(parts[2], {0, past}),
                            output,
                            window,
                            {5, 0, 5},
                            [&](const AttentionTile& tile) {
                                const at::Tensor part =
                                    maps.slice(1, tile.rows.start, tile.rows.end).slice(2, 0, past + tile.rows.end);
                                part.slice(0, 0, 3).copy_(tile.heads);
                                part[3].copy_(tile.mean);
                            }});
            return std::pair(output, maps);
        };
        const auto [output, maps] = attend(fused_);
        const auto [expectedOutput, expectedMaps] = attend(plain_);
        QCOMPARE_LT(difference(output, expectedOutput), 1e-4);
        QCOMPARE_LT(difference(maps, expectedMaps), 1e-4);
    }

    void focusMatches_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("past");
        QTest::addColumn<int>("window");
        QTest::newRow("one row on one position") << 1 << 4 << 0;
        QTest::newRow("a branch") << 53 << 131 << 0;
        QTest::newRow("several tiles") << 611 << 131 << 0;
        QTest::newRow("a window that slides off position 0, then off the stretch") << 317 << 95 << 110;
        QTest::newRow("a window that starts inside the stretch") << 53 << 131 << 70;
    }

    void focusMatches() {
        QFETCH(int, rows);
        QFETCH(int, past);
        QFETCH(int, window);
        const auto parts = at::randn({past + rows, 10, 20}).split_with_sizes({6, 2, 2}, 1);
        const Span own{past, past + rows};
        const Span stretch{2, past - 1};
        const at::Tensor marks = at::randn({3, rows, stretch.size()}).abs();
        const auto focusOf = [&](Kernels& kernels, bool observed) {
            // As in a batch, the result is some columns of a wider tensor.
            at::Tensor all = at::empty({6, 5, rows + 7}).zero_();
            AttentionTask task{rowsOf(parts[0], own),
                               rowsOf(parts[1], own),
                               rowsOf(parts[2], own),
                               rowsOf(parts[1], {0, past}),
                               rowsOf(parts[2], {0, past}),
                               at::empty({rows, 6, 20}),
                               window};
            task.focus = {stretch, marks, all.slice(2, 3, 3 + rows)};
            if (observed) {
                task.observe = [](const AttentionTile&) {};
            }
            kernels.attend(task);
            return all;
        };
        const at::Tensor expected = focusOf(plain_, false);
        for (const bool observed : {false, true}) {
            const at::Tensor actual = focusOf(fused_, observed);
            for (int value = 0; value < 5; ++value) {
                QCOMPARE_LT(difference(actual.select(1, value), expected.select(1, value)), 1e-4);
            }
        }
    }

    void reductionsMatch() {
        const at::Tensor a = at::randn({3, 29, 83});
        const at::Tensor b = at::randn({3, 29, 83});
        const at::Tensor p = a.mul(9).softmax(-1);
        const at::Tensor q = b.mul(9).softmax(-1);
        QCOMPARE_LT(disagreement([&](Kernels& kernels) { return kernels.describeStates(a[0]); }), 1e-5);
        QCOMPARE_LT(disagreement([&](Kernels& kernels) { return kernels.compareStates(a[0], b[0]); }), 1e-5);
        QCOMPARE_LT(disagreement([&](Kernels& kernels) { return kernels.describeAttention(p, 21); }), 1e-5);
        QCOMPARE_LT(disagreement([&](Kernels& kernels) { return kernels.compareAttention(p, q); }), 1e-5);
        QCOMPARE_LT(disagreement([&](Kernels& kernels) {
                        at::Tensor sum = a[2].clone();
                        kernels.addProduct(a[0].slice(1, 7, 36), b[0], sum);
                        return sum;
                    }),
                    1e-5);
    }

    void logitsMatch() {
        // From almost flat to almost certain.
        const at::Tensor sharpness = at::arange(1, 25).unsqueeze(1).mul(0.4);
        const at::Tensor first = at::randn({24, 5003}).mul(sharpness);
        const at::Tensor second = first.add(at::randn({24, 5003}));
        const at::Tensor tokens = at::arange(24).mul(217);
        const at::Tensor actual = fused_.compareLogits(first, second, tokens);
        const at::Tensor expected = plain_.compareLogits(first, second, tokens);
        for (int column = 0; column + 1 < distributionPairValues; ++column) {
            QCOMPARE_LT(difference(actual.select(1, column), expected.select(1, column)), 1e-4);
        }
        // The expected rank, which comes from buckets.
        QCOMPARE_LT(actual.select(1, -1).div(expected.select(1, -1)).sub(1).abs().max().item<double>(), 0.002);
    }

    void linearsMatch() {
        CpuKernels int8(Precision::Int8, {});
        for (const int inputs : {50, 192, 1024}) {
            const at::Tensor input = at::randn({45, inputs});
            const at::Tensor weight = at::randn({77, inputs});
            const at::Tensor bias = at::randn({77}).mul(10);
            const at::Tensor expected = product(plain_, input, weight, bias);
            QCOMPARE_LT(difference(product(fused_, input, weight, bias), expected), 1e-4);
            QCOMPARE_LT(difference(product(int8, input, weight, bias), expected), 0.1);
        }
    }

    void int8SumsNeverOverflow() {
        // One channel spreads to equal values throughout, and its weights with it: the largest sums there can be.
        const at::Tensor spike = at::randn({5, 512}).mul(1e-3);
        spike.select(1, 0).fill_(9);
        CpuKernels int8(Precision::Int8, {});
        QCOMPARE_LT(product(int8, spike, spike).div(product(plain_, spike, spike)).sub(1).abs().max().item<double>(),
                    0.03);
    }

    void int8SurvivesOutliers() {
        // A huge first position, and a channel so large that one scale for a row would round the others away.
        const at::Tensor input = at::randn({16, 2048});
        input[0].mul_(1000);
        input.select(1, 7).fill_(200);
        const at::Tensor weight = at::randn({64, 2048});
        weight.select(1, 7).zero_();
        CpuKernels int8(Precision::Int8, {});
        const at::Tensor expected = product(plain_, input, weight);
        const auto worstRow = [&](const at::Tensor& actual) {
            return actual.sub(expected).square().sum(1).div(expected.square().sum(1)).sqrt().max().item<double>();
        };
        const at::Tensor steps = input.abs().amax(1, true).div(127);
        const double withRowScalesAlone = worstRow(product(plain_, input.div(steps).round().mul(steps), weight));
        QCOMPARE_LT(worstRow(product(int8, input, weight)), withRowScalesAlone / 3);
    }

    void int8WeightsAreCachedAndChecked() {
        const Scratch scratch;
        const at::Tensor input = at::randn({5, 64});
        const at::Tensor weight = at::randn({48, 64});
        CpuKernels kernels(Precision::Int8, scratch.path());
        const at::Tensor first = product(kernels, input, weight);
        QVERIFY(product(kernels, input, weight.neg()).equal(first));

        const auto file = std::filesystem::directory_iterator(scratch.path())->path();
        std::string bytes = readFile(file);
        bytes[100] = static_cast<char>(~bytes[100]);
        scratch.write(file.filename().string(), bytes);
        QVERIFY(product(kernels, input, weight.neg()).equal(first.neg()));
    }
};

QTEST_GUILESS_MAIN(KernelsTest)
#include "kernels_test.moc"
