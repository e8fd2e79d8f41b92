#include "core/detector/heads/network_fit.h"
#include "core/nn/hardware.h"
#include "tests/support/support.h"

#include <numeric>
#include <thread>

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr int outputs = 11;

/// Enough of them that libtorch would share a batch's sums among threads.
Samples randomSamples() {
    constexpr std::size_t width = 20;
    std::mt19937 random(1);
    Samples samples{.width = width, .steps = std::vector(width, 0.03F)};
    for (int row = 0; row < 12000; ++row) {
        std::generate_n(std::back_inserter(samples.values), width,
                        [&] { return static_cast<int>(random() % 201) - 100; });
        samples.targets.push_back(static_cast<int>(random() % outputs));
        samples.weights.push_back(static_cast<float>(row % 2));
    }
    return samples;
}

/// All the weights of the fitted network.
std::vector<float> fit(const Samples& samples, unsigned seed) {
    const HeadRecipe recipe{.rate = 1e-2, .decay = 0.1, .epochs = 1};
    std::vector<int> rows(samples.targets.size());
    std::iota(rows.begin(), rows.end(), 0);
    NetworkFit fitting(samples, rows, recipe, outputs, seed);
    fitting.runEpoch();
    const Network& network = fitting.network();
    std::vector<float> weights = network.first;
    weights.insert(weights.end(), network.second.begin(), network.second.end());
    weights.insert(weights.end(), network.biases.begin(), network.biases.end());
    return weights;
}

} // namespace

class NetworkFitTest : public QObject {
    Q_OBJECT

    const Samples samples_ = randomSamples();

private slots:
    void onlyTheSeedDecidesTheNetwork() {
        useThreads(1);
        const std::vector<float> expected = fit(samples_, 1);
        QVERIFY(fit(samples_, 2) != expected);

        const int threads = useThreads(3);
        QVERIFY(fit(samples_, 1) == expected);
        QCOMPARE(useThreads(0), threads);

        std::array<std::vector<float>, 3> atOnce;
        std::vector<std::jthread> workers;
        workers.reserve(atOnce.size());
        for (std::vector<float>& result : atOnce) {
            workers.emplace_back([&] { result = fit(samples_, 1); });
        }
        workers.clear();
        QCOMPARE(std::ranges::count(atOnce, expected), atOnce.size());
    }

    void aSampleWithoutWeightTeachesNothing() {
        const std::vector<float> expected = fit(samples_, 1);
        Samples changed = samples_;
        changed.targets[0] = (changed.targets[0] + 1) % outputs;
        QVERIFY(fit(changed, 1) == expected);
        changed.targets[1] = (changed.targets[1] + 1) % outputs;
        QVERIFY(fit(changed, 1) != expected);
    }
};

QTEST_GUILESS_MAIN(NetworkFitTest)
#include "network_fit_test.moc"
