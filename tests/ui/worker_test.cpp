#include "core/workflow/review/editor.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"
#include "ui/jobs/background.h"

#include <QSignalSpy>

using namespace revprobe;
using namespace revprobe::test;
using namespace revprobe::ui;
using namespace std::chrono_literals;

namespace {

[[noreturn]] Worker::Sequel untilStopped(const Job& job) {
    for (std::int64_t done = 0;; ++done) {
        job.report({Message("Counting"), done});
        std::this_thread::sleep_for(1ms);
    }
}

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void aSequelRunsInTheWindowsThreadAndMayStartAnother() {
        Worker worker;
        const QSignalSpy warned(&worker, &Worker::warned);
        std::vector<std::thread::id> threads;
        const auto note = [&] { threads.push_back(std::this_thread::get_id()); };
        worker.start("First", [&](const Job& job) {
            note();
            job.warn(Message("Careful"));
            return [&] { worker.start("Second", [&](const Job&) { return note; }); };
        });
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(warned.size(), 1);
        QVERIFY(threads.at(0) != std::this_thread::get_id() && threads.at(1) == std::this_thread::get_id());
    }

    void failingAndCancellingAreToldApart() {
        Worker worker;
        const QSignalSpy failed(&worker, &Worker::failed);
        const QSignalSpy cancelled(&worker, &Worker::cancelled);
        int otherwise = 0;
        worker.start("Fail", [](const Job&) -> Worker::Sequel { throw Error("No."); }, [&] { ++otherwise; });
        QTRY_VERIFY(!worker.busy());
        worker.start("Count", untilStopped, [&] { ++otherwise; });
        worker.cancel();
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(failed.at(0).at(0), "No.");
        QVERIFY(failed.size() == 1 && cancelled.size() == 1 && otherwise == 2);
    }

    void closingDownRunsNoSequel() {
        int sequels = 0;
        for (int round = 0; round < 20; ++round) {
            Worker worker;
            worker.start("Count", untilStopped, [&] { ++sequels; });
            QTest::qWait(round % 4);
        }
        QTest::qWait(10);
        QCOMPARE(sequels, 0);
    }

    void onlyTheNewestBackgroundTaskIsShown() {
        Background background;
        std::vector<int> shown;
        background.run(untilStopped);
        for (int number = 0; number < 50; ++number) {
            background.run([&, number](const Job&) { return [&, number] { shown.push_back(number); }; });
        }
        QTRY_COMPARE(shown, std::vector{49});
    }

    void aProjectIsReviewedWhileItIsProbedAndTrained() {
        const Scratch scratch;
        qputenv("XDG_CACHE_HOME", scratch.path().string());
        const Project project = imported(scratch, labelledPairs(12));
        Worker worker;
        const QSignalSpy failed(&worker, &Worker::failed);
        int reviewed = 0;
        const auto review = [&](Key key) {
            ReviewEditor(project, key, "A").record(project, ReviewAction::Mark, {{{0, 3}, Verdict::Confirmed}});
            reviewed += DocumentResult::load(project, key).tokens.empty() ? 0 : 1;
        };
        worker.start("Probe", [&, file = project.file()](const Job& job) -> Worker::Sequel {
            const Project own = Project::open(file);
            probeProject(engine, own, {.model = smallModel("qwen3").string(), .runtime = {DeviceChoice::Cpu}}, job,
                         [&](Key key) { worker.post([&, key] { review(key); }); });
            trainProject(engine, own, {}, job);
            return {};
        });
        QTRY_VERIFY_WITH_TIMEOUT(!worker.busy(), 300s);
        QCOMPARE(failed.size(), 0);
        QCOMPARE(reviewed, 12);
        QVERIFY(!DocumentResult::load(project, 12).scores.empty());
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "worker_test.moc"
