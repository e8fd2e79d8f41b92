#include "core/evaluation/curves.h"
#include "core/evaluation/intervals.h"
#include "tests/support/support.h"

using namespace revprobe;

namespace {

using Points = QList<QPointF>;

std::vector<Scored> tied() {
    return {{.9F, true},   {.9F, false},  {.9F, true},  {.5F, false}, {.5F, true},
            {.25F, false}, {.25F, false}, {.25F, true}, {.05F, false}};
}

bool near(const std::vector<CurvePoint>& curve, const Points& expected) {
    return std::ranges::equal(curve, expected, [](const CurvePoint& point, QPointF wanted) {
        return (QPointF(point.x, point.y) - wanted).manhattanLength() < 1e-6;
    });
}

/// The tokens of a source are copies of each other, so that they say no more than one does.
std::vector<Judged> sample(int sources, int copies, float signal, int seed) {
    std::mt19937 random(seed);
    std::vector<Judged> items;
    for (int source = 0; source < sources; ++source) {
        const bool label = source % 3 == 0;
        const float score = static_cast<float>(random() % 20) + (label ? signal : 0);
        items.insert(items.end(), copies, {score, label, score >= 12, 7 * source});
    }
    return items;
}

double widthOf(const Estimate& estimate) {
    return estimate.interval->back() - estimate.interval->front();
}

} // namespace

class IntervalsTest : public QObject {
    Q_OBJECT

private slots:
    // From scikit-learn 1.9.1, less the end points that it adds.
    void curvesAndMetricsAgreeWithScikitLearn() {
        QVERIFY(near(precisionRecallCurve(tied()), {{0.5, 2 / 3.0}, {0.75, 0.6}, {1, 0.5}, {1, 4 / 9.0}}));
        QVERIFY(near(rocCurve(tied()), {{0.2, 0.5}, {0.4, 0.75}, {0.8, 1}, {1, 1}}));
        QVERIFY(near(calibrationCurve(tied(), 4), {{0.2, 0.25}, {0.5, 0.5}, {0.9, 2 / 3.0}}));
        std::vector<Judged> items;
        for (const auto [score, label] : tied()) {
            items.push_back({score, label, score >= 0.5, static_cast<int>(items.size())});
        }
        const Metrics all = estimate(items, 0);
        QCOMPARE(*all.auprc.value, 0.6083333333333334);
        QCOMPARE(*all.auroc.value, 0.725);
        QCOMPARE(*all.precision.value, 0.6);
        QCOMPARE(*all.recall.value, 0.75);
        QCOMPARE(*all.f1.value, 0.6666666666666666);
    }

    void sourcesAreResampledWhole() {
        const Metrics once = estimate(sample(40, 1, 6, 1), 5);
        QCOMPARE(widthOf(estimate(sample(40, 30, 6, 1), 5).auprc), widthOf(once.auprc));
        QCOMPARE_NE(widthOf(estimate(sample(40, 1, 6, 1), 6).auprc), widthOf(once.auprc));
        QVERIFY(!estimate(sample(1, 5, 6, 1), 5).f1.interval);
        QVERIFY(!estimate(sample(1, 5, 6, 1), 5).auprc.value);
    }

    void intervalsCoverTheTruthNineteenTimesInTwenty() {
        // Of two scores from 0 to 19, one raised by 6 is higher in 295 of 400 cases, and ties in 14.
        constexpr double truth = (295 + 7) / 400.0;
        int covered = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const auto [low, high] = *estimate(sample(120, 1, 6, seed), seed).auroc.interval;
            covered += low <= truth && truth <= high ? 1 : 0;
        }
        QVERIFY2(covered >= 180 && covered <= 198, qPrintable(QString::number(covered)));
    }

    void pairingRemovesWhatTwoRunsShare() {
        const auto better = sample(60, 1, 8, 1);
        const auto worse = sample(60, 1, 6, 1);
        const Estimate gain = estimateDifference(better, worse, 0).auroc;
        QCOMPARE(*gain.value, *estimate(better, 0).auroc.value - *estimate(worse, 0).auroc.value);
        QCOMPARE_GT(gain.interval->front(), 0);
        QCOMPARE_LT(widthOf(gain), widthOf(estimate(worse, 0).auroc) / 2);
        QCOMPARE(widthOf(estimateDifference(worse, worse, 0).auprc), 0);
    }
};

QTEST_GUILESS_MAIN(IntervalsTest)
#include "intervals_test.moc"
