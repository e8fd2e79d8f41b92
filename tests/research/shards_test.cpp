#include "core/research/shards.h"
#include "core/workflow/export/export.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;

class ShardsTest : public QObject {
    Q_OBJECT

    Scratch cache_;

    static ProbeOptions withModel(const char* family = "qwen3") {
        return {.model = smallModel(family).string(), .runtime = {DeviceChoice::Cpu}};
    }

    /// Two summaries of each source.
    static std::string openPairs(int sources) {
        std::string lines;
        for (int number = 0; number < 2 * sources; ++number) {
            Document pair = labelledPair(100 + number);
            pair.source = labelledPair(100 + number % sources).source;
            pair.labels.reset();
            lines += toNativeLine(pair, nullptr) + "\n";
        }
        return lines;
    }

    static std::string exported(const Project& project, const char* format) {
        std::ostringstream out;
        exportProject(project, {format}, out);
        return out.str();
    }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().string()); }

    void shardsDifferByLessThanOneItem() {
        std::mt19937 random(6);
        for (int round = 0; round < 100; ++round) {
            std::vector<std::int64_t> costs(1 + random() % 200);
            std::ranges::generate(costs, [&] { return 1 + random() % 5000; });
            std::vector<std::int64_t> loads(1 + random() % 12);
            for (std::size_t item = 0; const int shard : divideEvenly(costs, static_cast<int>(loads.size()))) {
                loads.at(shard) += costs[item++];
            }
            QCOMPARE_LE(std::ranges::max(loads) - std::ranges::min(loads), std::ranges::max(costs));
        }
    }

    void mergedPartsEqualASingleRun_data() {
        QTest::addColumn<bool>("keepsStates");
        QTest::newRow("with hidden states") << true;
        QTest::newRow("condensed") << false;
    }

    void mergedPartsEqualASingleRun() {
        QFETCH(const bool, keepsStates);
        const Scratch scratch;
        const ProbeOptions options{.runtime = {DeviceChoice::Cpu},
                                   .keepStates = keepsStates ? KeepStates::Auto : KeepStates::Never};
        {
            const Project trained = imported(scratch, labelledPairs(6));
            probeProject(engine, trained, withModel());
            trainProject(engine, trained, {});
            imported(scratch, openPairs(7));
        }
        std::filesystem::copy(scratch.path("project"), scratch.path("single"));
        const Project single = Project::open(scratch.path("single"));
        probeProject(engine, single, options);

        const Project project = Project::open(scratch.path("project"));
        std::vector<std::filesystem::path> parts;
        int probed = 0;
        for (const int index : {3, 1, 2}) {
            parts.push_back(scratch.path(std::to_string(index)));
            const int count = probeShard(engine, project, {index, 3}, parts.back(), options).probed;
            QVERIFY(count > 0 && count % 2 == 0);
            probed += count;
        }
        QCOMPARE(probed, 14);
        QCOMPARE(probeShard(engine, project, {2, 3}, parts.back(), options).probed, 0);
        QCOMPARE(project.measurements().countProbed(1), 6);
        QCOMPARE(mergeParts(project, parts).scored, 20);
        QCOMPARE(project.measurements().hasStates(1, 20, {"state_l"}), keepsStates);
        QVERIFY(exported(project, "tokens") == exported(single, "tokens"));
        QVERIFY(exported(project, "features") == exported(single, "features"));
        QCOMPARE(probeProject(engine, project, options).probed, 0);
    }

    void whatDoesNotBelongIsRefusedAndWhatIsMissingNamed() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(4));
        const auto part = [&](const char* name, Shard shard, const ProbeOptions& options) {
            probeShard(engine, project, shard, scratch.path(name), options);
            return scratch.path(name);
        };
        const auto refusal = [&](const std::vector<std::filesystem::path>& parts) {
            return errorOf([&] { mergeParts(project, parts); });
        };
        const auto first = part("first", {1, 2}, withModel());
        VERIFY_CONTAINS(refusal({}), "no part in it");
        VERIFY_CONTAINS(refusal({first}), "missing or not finished: 2.");
        VERIFY_CONTAINS(refusal({first, first}), "both shard 1");
        VERIFY_CONTAINS(refusal({first, project.file()}), "a project, not a part");
        VERIFY_CONTAINS(refusal({first, part("third", {2, 3}, withModel())}), "do not belong together");
        VERIFY_CONTAINS(refusal({first, part("other", {2, 2}, withModel("smollm"))}), "was probed with");
        VERIFY_CONTAINS(errorOf([&] { part("first", {2, 2}, withModel()); }), "another shard");
        VERIFY_CONTAINS(errorOf([&] { part("project", {2, 2}, withModel()); }), "a project, not a part");

        const std::stop_source stop;
        const Job stopping{.onProgress =
                               [&](const Progress& progress) {
                                   if (progress.stage.text() == "Checking") {
                                       stop.request_stop();
                                   }
                               },
                           .stop = stop.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 probeShard(engine, project, {2, 2}, scratch.path("second"), withModel(), stopping));
        VERIFY_CONTAINS(refusal({first, scratch.path("second")}), "not finished: 2.");
        QVERIFY(!project.measurements().last());

        const auto second = part("second", {2, 2}, withModel());
        VERIFY_CONTAINS(errorOf([&] { mergeParts(imported(scratch, labelledPairs(8), "foreign"), {first, second}); }),
                        "none of its documents");
        imported(scratch, labelledPairs(1));
        QString warnings;
        QCOMPARE(mergeParts(project, {first, second}, collecting(warnings)).probed, 8);
        VERIFY_CONTAINS(warnings, "still not probed");
    }
};

QTEST_GUILESS_MAIN(ShardsTest)
#include "shards_test.moc"
