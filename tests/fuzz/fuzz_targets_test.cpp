#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

using namespace revprobe::test;

class FuzzTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreAcceptedAndDamageIsRefusedOrHarmless() {
        std::mt19937 random(4);
        for (const FuzzTarget& target : fuzzTargets()) {
            const std::vector<std::string> seeds = target.seeds();
            for (const std::string& seed : seeds) {
                QCOMPARE(errorOf([&] { target.run(seed); }), "");
            }
            int refused = 0;
            for (int round = 0; round < 100; ++round) {
                std::string input = seeds[random() % seeds.size()];
                input.replace(random() % input.size(), random() % 3, 1, static_cast<char>(random()));
                // Any other exception fails the test.
                refused += errorOf([&] { target.run(input); }).isEmpty() ? 0 : 1;
            }
            QVERIFY2(refused > 0, target.name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(FuzzTargetsTest)
#include "fuzz_targets_test.moc"
