#include "core/workflow/export/export.h"
#include "core/workflow/review/editor.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <iostream>
#include <sstream>

using namespace revprobe;
using namespace revprobe::test;
namespace fs = std::filesystem;

namespace {

enum Stage { Importing, Probing, Learning, Reviewing, Done };

constexpr int pairCount = 30;
constexpr int importedCount = 3000;
constexpr Span drug{25, 30};

void acknowledge(Key document) {
    std::cout << document << '\n' << std::flush;
}

bool isDecided(const Project& project, Key key) {
    return !ReviewEditor(project, key, "A").review().findings.empty();
}

/// Does what is left of a stage. `onSaved` hears of each document that a user would see as saved.
void work(Stage stage, const fs::path& file, const std::function<void(Key)>& onSaved) {
    if (stage == Importing) {
        importPairs(file, {file.parent_path().parent_path() / "many.jsonl"});
        return;
    }
    const Project project = Project::open(file);
    const RuntimeOptions runtime{.device = DeviceChoice::Cpu, .threads = 1};
    if (stage == Probing) {
        probeProject(engine, project,
                     {.model = smallModel("qwen3").string(), .featureSet = "paper-93", .runtime = runtime}, {},
                     onSaved);
    } else if (stage == Learning) {
        trainProject(engine, project, {.runtime = runtime});
    }
    for (Key key = 1; stage == Reviewing && key <= pairCount; ++key) {
        if (!isDecided(project, key)) {
            ReviewEditor(project, key, "A").record(project, ReviewAction::Mark, {{drug, Verdict::Confirmed}});
            onSaved(key);
        }
    }
}

/// What the stage leaves, as a user can see it.
std::string outcomeOf(Stage stage, const fs::path& file) {
    const Project project = Project::open(file);
    std::ostringstream out;
    exportProject(project, {stage == Importing ? "jsonl" : "tokens"}, out);
    for (Key key = 1; stage == Reviewing && key <= pairCount; ++key) {
        out << ReviewEditor(project, key, "A").review().findings.size();
    }
    return out.str();
}

} // namespace

/// REVPROBE_KILLS sets how many times a process is killed, and REVPROBE_SEED when.
class KillTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    std::array<std::string, Done> outcomes_;
    std::array<qint64, Done> microseconds_{};

    fs::path startOf(int stage) const { return scratch_.path("before-" + std::to_string(stage)); }

    /// A project as it is before the stage.
    fs::path prepare(Stage stage) const {
        const fs::path file = scratch_.path("trial/project");
        fs::remove_all(file.parent_path());
        fs::create_directory(file.parent_path());
        if (stage != Importing) {
            fs::copy(startOf(stage), file);
        }
        return file;
    }

    /// Returns once the child is about to work.
    static void start(QProcess& child, Stage stage, const fs::path& file) {
        child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        child.start(QCoreApplication::applicationFilePath(),
                    {"--work", QString::number(stage), QString::fromStdString(file.string())});
        QVERIFY(child.waitForReadyRead(-1));
        QCOMPARE(child.readLine(), "0\n");
    }

    static void verifyAfterKill(Stage stage, const fs::path& file, const QByteArrayList& acknowledged) {
        if (stage == Importing && !fs::exists(file)) {
            return;
        }
        const Project project = Project::open(file);
        QCOMPARE(Database(file, false).run("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"),
                 0);
        const int documents = project.documents().count();
        QVERIFY(stage == Importing ? documents == 0 || documents == importedCount : documents == pairCount);
        for (const QByteArray& number : acknowledged) {
            const Key key = number.toInt();
            QVERIFY(stage == Reviewing ? isDecided(project, key) : !DocumentResult::load(project, key).tokens.empty());
        }
        for (Key key = 1; stage == Learning && key <= pairCount; ++key) {
            QCOMPARE(DocumentResult::load(project, key).scores.empty(), !project.detectors().active());
        }
    }

private slots:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", scratch_.path("cache").string());
        scratch_.write("many.jsonl", labelledPairs(importedCount));
        importPairs(startOf(Probing), {scratch_.write("few.jsonl", labelledPairs(pairCount))});
        for (const Stage stage : {Importing, Probing, Learning, Reviewing}) {
            const fs::path file = prepare(stage);
            QProcess child;
            start(child, stage, file);
            QElapsedTimer timer;
            timer.start();
            while (!child.readAll().contains("done") && child.waitForReadyRead(-1)) {
            }
            microseconds_[stage] = timer.nsecsElapsed() / 1000;
            child.waitForFinished(-1);
            QCOMPARE(child.exitCode(), 0);
            outcomes_[stage] = outcomeOf(stage, file);
            if (stage != Importing) {
                fs::copy(file, startOf(stage + 1));
            }
        }
    }

    void theProjectOpensAndWorkResumes() {
        const int kills =
            qEnvironmentVariableIsSet("REVPROBE_KILLS") ? qEnvironmentVariableIntValue("REVPROBE_KILLS") : 12;
        std::mt19937 random(qEnvironmentVariableIntValue("REVPROBE_SEED"));
        int acknowledgements = 0;
        for (int killed = 0; killed < kills;) {
            const auto stage = static_cast<Stage>(killed % Done);
            const fs::path file = prepare(stage);
            QProcess child;
            start(child, stage, file);
            QThread::usleep(random() % microseconds_[stage]);
            child.kill();
            child.waitForFinished(-1);
            QByteArrayList acknowledged = child.readAll().split('\n');
            acknowledged.removeLast();
            // One that had finished is checked too, but does not count.
            killed += acknowledged.removeOne("done") ? 0 : 1;
            acknowledgements += static_cast<int>(acknowledged.size());

            verifyAfterKill(stage, file, acknowledged);
            work(stage, file, [&](Key key) { QVERIFY(!acknowledged.contains(QByteArray::number(key))); });
            QVERIFY2(outcomeOf(stage, file) == outcomes_[stage], qPrintable(QString("stage %1").arg(stage)));
        }
        qInfo("%d kills, after %d acknowledgements", kills, acknowledgements);
    }
};

int main(int count, char** arguments) { // NOLINT(bugprone-exception-escape): it fails the test
    const QCoreApplication application(count, arguments);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--work") {
        acknowledge(0);
        work(static_cast<Stage>(words[2].toInt()), words[3].toStdString(), acknowledge);
        std::cout << "done\n" << std::flush;
        return 0;
    }
    KillTest test;
    return QTest::qExec(&test, count, arguments);
}

#include "kill_test.moc"
