#include "core/audit/audit_text.h"
#include "core/formats/note_dates.h"
#include "tests/support/support.h"

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;

namespace {

ErrorCounts errors(double count) {
    return {{0, static_cast<int>(Severity::High), static_cast<float>(count)}};
}

/// Letters whose errors are skewed, and which the detector foresees only in part.
std::vector<AuditLetter> population(int count, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<AuditLetter> letters;
    for (int number = 1; number <= count; ++number) {
        const double risk = std::gamma_distribution<double>(2, 1)(random) + 0.01;
        letters.push_back({.document = number,
                           .source = number,
                           .expected = errors(risk * std::uniform_real_distribution<double>(0.3, 1.3)(random)),
                           .confirmed = errors(std::poisson_distribution<int>(risk)(random))});
    }
    return letters;
}

bool isNear(double value, double wanted, double tolerance = 1e-3) {
    return std::abs(value - wanted) <= tolerance;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void studentsQuantilesAreThoseOfTheTables() {
        for (const auto& [freedom, quantile] :
             {std::pair{1, 12.706}, {6, 2.447}, {10, 2.228}, {30, 2.042}, {1000, 1.962}}) {
            QVERIFY(isNear(studentT(freedom), quantile));
        }
    }

    void aRateHasTheIntervalThatIsWorkedOutByHand() {
        std::vector<Observation> letters;
        for (int source = 0; const double count : {0, 1, 2, 3, 4, 8}) {
            letters.push_back({count, 1, source++});
        }
        // The mean is 3 and its standard error the root of 8/6, so the factor is exp(2.571 * 1.1547 / 3).
        const Rate rate = *meanRate(letters);
        QCOMPARE(rate.value, 3);
        QVERIFY(isNear(rate.interval->first, 1.115) && isNear(rate.interval->second, 8.070));

        const std::vector<Observation> copies = letters;
        letters.insert(letters.end(), copies.begin(), copies.end());
        QVERIFY(isNear(meanRate(letters)->interval->second, rate.interval->second));
        QVERIFY(!meanRate(std::span(letters).first(4))->interval);
    }

    void noErrorsAreNoCertainty() {
        std::vector<Observation> letters(10);
        for (int source = 0; Observation& letter : letters) {
            letter.source = source++;
        }
        QVERIFY(isNear(meanRate(letters)->interval->second, 0.369));
    }

    void samplesAreUnbiasedAndTheirIntervalsCover() {
        const std::vector<AuditLetter> letters = population(400, 1);
        for (const bool byRisk : {false, true}) {
            const Simulation result = simulateSampling(letters, {60, byRisk}, 3000);
            QVERIFY(isNear(result.meanEstimate, result.truth, 0.015));
            QVERIFY2(result.coverage >= 0.93 && result.coverage <= 0.97, qPrintable(QString::number(result.coverage)));
        }
    }

    void thePlannedSizeGivesTheWantedPrecision() {
        const std::vector<AuditLetter> truth = population(1000, 2);
        std::vector<AuditLetter> unread = truth;
        std::ranges::for_each(unread, [](AuditLetter& letter) { letter.confirmed.reset(); });
        const int size = lettersNeeded(unread, 0.3);
        QVERIFY(isNear(simulateSampling(truth, {size}, 200).meanHalfWidth, 0.3, 0.05));
        QCOMPARE(lettersNeeded(unread, 1e-6), 1000);
    }

    void aDrawHasItsSizeEvenWithOneOverwhelmingRisk() {
        for (unsigned seed = 0; seed < 50; ++seed) {
            std::vector<AuditLetter> letters = population(40, seed);
            std::ranges::for_each(letters, [](AuditLetter& letter) { letter.confirmed.reset(); });
            letters[0].expected = errors(1e4);
            letters[1].expected.reset();
            drawLots(letters, 1, {10, true, seed});
            QCOMPARE(SampleProgress::of(letters).waiting, 10);
            QVERIFY(letters[0].lot->drawn && letters[1].lot->probability > 0);
        }
    }

    void reviewsOfTheRiskiestLettersDoNotBiasTheEstimate() {
        const std::vector<AuditLetter> truth = population(300, 3);
        const double rate = Audit::of(truth, {}).overall.confirmed->value;
        constexpr int rounds = 200;
        double mean = 0;
        for (unsigned seed = 0; seed < rounds; ++seed) {
            std::vector<AuditLetter> letters = truth;
            const auto review = [&](const auto& chosen) {
                for (AuditLetter& letter : letters) {
                    letter.confirmed = chosen(letter) ? truth[letter.document - 1].confirmed : std::nullopt;
                }
            };
            review([](const AuditLetter& letter) { return sumOf(*letter.expected) > 3; });
            drawLots(letters, 1, {40, true, seed});
            const Audit unfinished = Audit::of(letters, {});
            QCOMPARE(unfinished.basis, Audit::Basis::ReviewedLetters);
            QCOMPARE_GT(unfinished.overall.confirmed->value, 1.5 * rate);
            review([](const AuditLetter& letter) { return letter.lot->counts() || sumOf(*letter.expected) > 2; });
            const Audit finished = Audit::of(letters, {});
            QCOMPARE(finished.basis, Audit::Basis::Sample);
            mean += finished.overall.confirmed->value / rounds;
        }
        QVERIFY(isNear(mean, rate, 0.04));
    }

    void summarisersAreComparedOnTheSourcesThatBothHave() {
        std::vector<AuditLetter> letters;
        for (int source = 0; source < 12; ++source) {
            letters.push_back(
                {.source = source, .keys = {{"model", "A"}}, .confirmed = errors(3 * source + 1 + source % 2)});
            if (source < 10) {
                letters.push_back({.source = source, .keys = {{"model", "B"}}, .confirmed = errors(3 * source)});
            }
        }
        const Audit audit = Audit::of(letters, {{"Model"}, std::pair("A", "B")});
        const Rate difference = *audit.comparison->confirmed;
        QCOMPARE(difference.letters, 10);
        QCOMPARE(difference.value, 1.5);
        QVERIFY(isNear(difference.interval->first, 1.123));
        QVERIFY(!audit.comparison->expected);
        VERIFY_CONTAINS(describe(*audit.comparison)[0].text().c_str(), "B has fewer");
        VERIFY_CONTAINS(errorOf([&] { Audit::of(letters, {{"ward"}}); }), "Their keys are: model");
        VERIFY_CONTAINS(errorOf([&] { Audit::of(letters, {{"model"}, std::pair("A", "C")}); }), "\"C\"");
    }

    void aWorseMonthSignalsAndNoLabelsAreNeeded() {
        std::vector<AuditLetter> letters = population(600, 4);
        for (AuditLetter& letter : letters) {
            const auto month = 1 + letter.document % 6;
            letter.keys = {{"date", "2026-0" + std::to_string(month) + "-15"}, {"ward", "=7"}};
            letter.expected = errors(sumOf(*letter.expected) + (month == 4 ? 0.8 : 0));
            letter.confirmed.reset();
        }
        addMonths(letters);
        const Audit audit = Audit::of(letters, {{"ward"}});
        QVERIFY(!audit.overall.confirmed && audit.confirmedByMonth.points.empty());
        QCOMPARE(audit.expectedByMonth.points.at(3).signal, ControlChart::Signal::Above);
        QCOMPARE(
            std::ranges::count(audit.expectedByMonth.points, ControlChart::Signal::None, &ControlChart::Point::signal),
            5);
        QCOMPARE(audit.months.at(3).documents.size(), 100);
        std::ostringstream csv;
        writeAuditCsv(audit, csv);
        VERIFY_CONTAINS(csv.str().c_str(), "group,'=7,600,nothing,0,,,,,,,600,");
    }

    void aMonthIsNeverGuessed() {
        using Texts = std::vector<std::string>;
        QCOMPARE(
            monthsOfDates(Texts{"2026-03-04T10:00Z", "4 Mar 2026", "March 4, 2026", "20260304", "2026-03", "03/03/26"}),
            Texts(6, "2026-03"));
        QCOMPARE(monthsOfDates(Texts{"03/04/2026", "4 Mar", "soon", "", "2026-13-01"}), Texts(5));
        QCOMPARE(monthsOfDates(Texts{"03/04/2026", "25/04/2026"}), Texts(2, "2026-04"));
        QCOMPARE(monthsOfDates(Texts{"03/04/2026", "03/25/2026"}), Texts(2, "2026-03"));
        QCOMPARE(monthsOfDates(Texts{"03/04/2026", "03/25/2026", "25/04/2026"}), (Texts{"", "2026-03", "2026-04"}));
    }
};

QTEST_GUILESS_MAIN(AuditTest)
#include "audit_test.moc"
