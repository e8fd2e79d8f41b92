#include "core/evaluation/metrics.h"
#include "tests/support/support.h"

#include <cmath>

using namespace revprobe;
using namespace revprobe::test;

namespace {

using Items = std::vector<Scored>;

Items itemsOf(const std::vector<float>& scores, std::string_view labels) {
    Items items(scores.size());
    for (std::size_t at = 0; at < items.size(); ++at) {
        items[at] = {scores[at], labels[at] == '1'};
    }
    return items;
}

Confusion countedAt(const Items& items, float threshold) {
    Confusion confusion;
    for (const Scored item : items) {
        confusion.add(item.label, item.score >= threshold);
    }
    return confusion;
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    // From scikit-learn 1.9.1: average_precision_score, roc_auc_score, and the best F1 of precision_recall_curve.
    void agreesWithScikitLearn_data() {
        QTest::addColumn<Items>("items");
        QTest::addColumn<double>("precisionArea");
        QTest::addColumn<double>("rocArea");
        QTest::addColumn<double>("bestF1");
        QTest::newRow("distinct") << itemsOf({0.1F, 0.4F, 0.35F, 0.8F}, "0011") << 0.8333333333333333 << 0.75 << 0.8;
        QTest::newRow("ties") << itemsOf({0.9F, 0.9F, 0.9F, 0.5F, 0.5F, 0.2F, 0.2F, 0.2F}, "10101001")
                              << 0.6083333333333334 << 0.65625 << 0.6666666666666666;
        QTest::newRow("all tied") << itemsOf(std::vector(5, 0.3F), "10000") << 0.2 << 0.5 << 0.33333333333333337;
        QTest::newRow("backwards") << itemsOf({-1, -2, 3, 4}, "1100") << 0.41666666666666663 << 0.0
                                   << 0.6666666666666666;
        Items many;
        for (int i = 0; i < 1000; ++i) {
            const bool label = i * 7 % 11 == 0;
            many.push_back({static_cast<float>(i * 37 % 23 + (label ? 6 : 0)), label});
        }
        QTest::newRow("many ties") << many << 0.39275293133776595 << 0.7292097341602293 << 0.4173913043478261;
    }

    void agreesWithScikitLearn() {
        QFETCH(Items, items);
        QTEST(averagePrecision(items).value(), "precisionArea");
        QTEST(auroc(items).value(), "rocArea");
        QTEST(countedAt(items, bestF1Threshold(items)).f1(), "bestF1");
    }

    void areasNeedBothClasses() {
        for (const Items& items : {Items{}, itemsOf({1, 2}, "00"), itemsOf({1, 2}, "11")}) {
            QVERIFY(!averagePrecision(items));
            QVERIFY(!auroc(items));
        }
    }

    void ratiosAreZeroWhenUndefined() {
        const Confusion some{3, 1, 2, 10};
        QCOMPARE(some.precision(), 0.75);
        QCOMPARE(some.recall(), 0.6);
        QCOMPARE(some.f1(), 2.0 / 3);
        const Confusion none{.trueNegatives = 4};
        QCOMPARE(none.precision() + none.recall() + none.f1(), 0.0);
    }

    void theThresholdLiesHalfwayWhereAFloatDoes() {
        QCOMPARE(bestF1Threshold(itemsOf({0.25F, 0.75F, 1}, "011")), 0.5F);
        QCOMPARE(bestF1Threshold(itemsOf({0.25F, 0.75F}, "11")), 0.25F);
        const float above = std::nextafter(0.5F, 1.0F);
        QVERIFY(bestF1Threshold(itemsOf({0.5F, above}, "01")) == above);
    }

    void withoutPositivesNothingIsFlagged() {
        QVERIFY(bestF1Threshold(itemsOf({0.25F, 0.75F}, "00")) > 0.75F);
        QCOMPARE(bestF1Threshold({}), 0.5F);
        QVERIFY(ThresholdSweep().empty());
        QCOMPARE(ThresholdSweep().at(0), Confusion{});
    }

    void aScoreThatIsNotANumberIsRefused() {
        VERIFY_CONTAINS(errorOf([] { auroc(itemsOf({NAN, 1}, "01")); }), "not a number");
    }

    void theSweepAndTheThresholdAgreeWithCounting() {
        std::mt19937 random(1);
        for (int size = 1; size < 200; ++size) {
            Items items(size);
            for (Scored& item : items) {
                item = {static_cast<float>(random() % 12), random() % 4 == 0};
            }
            const ThresholdSweep sweep(items);
            const double best = countedAt(items, bestF1Threshold(items)).f1();
            for (int half = -1; half <= 24; ++half) {
                const float threshold = static_cast<float>(half) / 2;
                QCOMPARE(sweep.at(threshold), countedAt(items, threshold));
                QVERIFY(sweep.at(threshold).f1() <= best);
            }
        }
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "metrics_test.moc"
