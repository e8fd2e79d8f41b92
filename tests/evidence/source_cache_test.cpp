#include "core/evidence/decoder/benchmark.h"
#include "core/evidence/decoder/device_pass.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/evidence/decoder/source_cache.h"
#include "core/nn/decoder/guard.h"

#include "tests/support/models.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr std::int64_t ampleRoom = 100'000'000;

SourceIds allSources() {
    return {source_id::paper, source_id::grounded};
}

ModelConfig configOf(std::string_view family = "llama31") {
    return readModelConfig(smallModel(family) / "config.json");
}

Placement onCpu(const ModelConfig& config, Precision precision = Precision::Float32) {
    return placeModel(config, {DeviceChoice::Cpu, precision}, {.memory = 8'000'000'000});
}

std::string note(int days) {
    std::string text;
    for (int day = 1; day <= days; ++day) {
        text += "Day " + std::to_string(day) + ": afebrile, on ceftriaxone. ";
    }
    return text;
}

/// Runs jobs on one loaded model, as an Engine does.
class Checker {
public:
    explicit Checker(const ModelConfig& config = configOf(), std::int64_t batchRoom = INT64_MAX)
        : prober_(load(config, batchRoom), Tokenizer(smallModel("llama31") / "tokenizer.json")) {
        // The first job also runs the row that gives the prior.
        rowsFor({"Stable."}, 0);
    }

    /// The rows that a job ran, which has the same summary for each source.
    std::int64_t rowsFor(const std::vector<std::string>& sources, std::int64_t room = ampleRoom, const Job& job = {}) {
        const Decoder& decoder = prober_.prober().model().decoder();
        const std::int64_t before = decoder.rowsRun();
        prober_.start(allSources(), job, room);
        for (const std::string& source : sources) {
            prober_.add(source, {{"You had no fever.", [](const Measurement&) {}}});
        }
        prober_.flush();
        return decoder.rowsRun() - before;
    }

    std::int64_t cachedBytes() const { return prober_.prober().cachedBytes(); }

private:
    static LanguageModel load(const ModelConfig& config, std::int64_t batchRoom) {
        Placement placement = onCpu(config);
        placement.batchRoom = batchRoom;
        return LanguageModel::load(smallModel("llama31"), config, placement);
    }

    PairProber prober_;
};

class StopInFirstBlock final : public Observer {
public:
    explicit StopInFirstBlock(std::stop_source stop) : stop_(std::move(stop)) {}

    void afterAttention(int /*block*/) override { stop_.request_stop(); }

private:
    std::stop_source stop_;
};

} // namespace

class SourceCacheTest : public QObject {
    Q_OBJECT

private slots:
    void anotherSummaryMatchesAFreshProbe_data() {
        QTest::addColumn<QString>("family");
        QTest::addColumn<Precision>("precision");
        QTest::addColumn<bool>("portable");
        for (const char* name : {"smollm", "llama31", "openbiollm", "biomistral", "qwen2", "qwen3"}) {
            QTest::addRow("%s, float32", name) << QString(name) << Precision::Float32 << false;
            QTest::addRow("%s, int8", name) << QString(name) << Precision::Int8 << false;
            QTest::addRow("%s, a GPU's kernels", name) << QString(name) << Precision::Float32 << true;
        }
    }

    void anotherSummaryMatchesAFreshProbe() {
        QFETCH(QString, family);
        QFETCH(Precision, precision);
        QFETCH(bool, portable);
        const ModelConfig config = configOf(family.toStdString());
        Placement placement = onCpu(config, precision);
        placement.portableKernels = portable;
        const LanguageModel model = LanguageModel::load(smallModel(family.toStdString()), config, placement);
        Prober prober(model, {0, 1, 2});

        // The longest source has several tiles of attention.
        for (const int sourceTokens : {0, 1, 700}) {
            prober.read(std::array{randomPrompt(config.vocabulary, sourceTokens, {12}, 1)}, {source_id::paper}, {},
                        ampleRoom);
            std::array corrected{randomPrompt(config.vocabulary, sourceTokens, {}, 1)};
            corrected[0].summaries = randomPrompt(config.vocabulary, 0, {30, 1}, 2).summaries;
            const std::int64_t before = model.decoder().rowsRun();
            const std::vector<Reading> actual = prober.read(corrected, allSources(), {}, ampleRoom);
            // Each summary and its filler in both passes, and the two rows before those without the source.
            QCOMPARE(model.decoder().rowsRun() - before, 2 * (31 + 2) + 2);

            const std::vector<Reading> expected = Prober(model, {0, 1, 2}).read(corrected, allSources());
            QCOMPARE(actual.size(), 2);
            for (std::size_t i = 0; i < actual.size(); ++i) {
                const Agreement agreement = agreementOf(actual[i], expected[i], 0.001);
                QCOMPARE(agreement.size(), 4);
                for (const auto& [table, share] : agreement) {
                    QVERIFY2(share == 1, qPrintable(QString("%1: %2").arg(table.c_str()).arg(share)));
                }
            }
        }
    }

    void theLowerLayersGiveWhatTheWholeModelDoes() {
        const ModelConfig config = configOf("smollm");
        const LanguageModel model = LanguageModel::load(smallModel("smollm"), config, onCpu(config), {}, {}, 1);
        const std::array prompts{randomPrompt(config.vocabulary, 90, {20}, 1)};
        const SourceIds everything{source_id::paper, source_id::grounded, source_id::lower};
        Prober prober(model, {0, 1, 2});
        const Reading fresh = prober.read(prompts, {source_id::lower}, {}, ampleRoom).front();
        const std::int64_t before = model.decoder().rowsRun();
        const Reading again = prober.read(prompts, {source_id::lower}, {}, ampleRoom).front();
        QCOMPARE(model.decoder().rowsRun() - before, 21);
        // What was kept of the lower layers must not serve a pass through them all.
        const Reading whole = prober.read(prompts, everything, {}, ampleRoom).front();
        QVERIFY(whole.blocks.at(block::paper).values() ==
                Prober(model, {0, 1, 2}).read(prompts, everything).front().blocks.at(block::paper).values());
        const auto close = [](float one, float other) { return std::abs(one - other) < 1e-3; };
        for (const Reading& lower : {fresh, again}) {
            QCOMPARE(lower.blocks.size(), 2);
            QCOMPARE(lower.hiddenStates.size(), 1);
            for (const auto& [name, table] : lower.blocks) {
                QVERIFY2(std::ranges::equal(table.values(), whole.blocks.at(name).values(), close), name.c_str());
            }
        }
    }

    void onlyTheLastSourceIsKept() {
        Checker checker;
        const std::int64_t first = checker.rowsFor({note(9)});
        const std::int64_t again = checker.rowsFor({note(9)});
        QCOMPARE_LT(again, first / 3);
        QCOMPARE_GT(checker.rowsFor({note(10)}), first);
        QCOMPARE(checker.rowsFor({note(10)}), again);
        QCOMPARE(checker.rowsFor({note(9)}), first);
    }

    void aSourceWithOneTokenChangedIsRunAgain() {
        Checker checker;
        const std::int64_t first = checker.rowsFor({"Take 4 mg. " + note(5)});
        QCOMPARE(checker.rowsFor({"Take 5 mg. " + note(5)}), first);
    }

    void aJobOfSeveralSourcesKeepsNone() {
        Checker checker;
        // The short ones share a batch, and the long ones do not.
        for (const int days : {2, 25}) {
            checker.rowsFor({note(9)});
            QCOMPARE_GT(checker.cachedBytes(), 0);
            checker.rowsFor({note(days), note(days + 1)});
            QCOMPARE(checker.cachedBytes(), 0);
        }
    }

    void aSourceInWindowsIsNotKept() {
        ModelConfig config = configOf();
        config.context = 700;
        Checker checker(config);
        QCOMPARE_GT(checker.rowsFor({note(60)}), 2 * config.context);
        QCOMPARE(checker.cachedBytes(), 0);
    }

    void aSourceThatOutgrowsItsRoomIsNotKept() {
        Checker checker;
        const std::int64_t first = checker.rowsFor({note(9)});
        const std::int64_t bytes = checker.cachedBytes();
        QCOMPARE(checker.rowsFor({note(9)}, bytes - 1), first);
        QCOMPARE(checker.cachedBytes(), 0);

        Checker cramped(configOf(), bytes + 1);
        QCOMPARE(cramped.rowsFor({note(9)}), first);
        QCOMPARE(cramped.cachedBytes(), 0);
    }

    void theRoomFollowsTheMemory() {
        const ModelConfig config = configOf();
        Placement placement = onCpu(config);
        QCOMPARE(sourceCacheRoom(config, placement, 0), 2'000'000'000);
        placement.batchRoom = 600'000'000;
        QCOMPARE(sourceCacheRoom(config, placement, 0), 300'000'000);
        const std::int64_t needed = memoryNeeded(config, placement.precision, false);
        QCOMPARE(sourceCacheRoom(config, placement, needed + 1000), 1000);
        QCOMPARE(sourceCacheRoom(config, placement, needed - 1000), 0);
        placement.blocks.back().streamed = true;
        QCOMPARE(sourceCacheRoom(config, placement, 0), 0);
    }

    void aStoppedPassLeavesNothing() {
        const LanguageModel model = LanguageModel::random(configOf(), onCpu(configOf()));
        Layout layout(std::array{randomPrompt(model.config().vocabulary, 40, {9}, 1)}, {0, 1, 2}, allSources());
        SourceCache cache;
        const std::stop_source stop;
        Observers observers;
        observers.push_back(cache.prepare(layout, model.decoder(), ampleRoom));
        QVERIFY(observers.back());
        observers.push_back(std::make_unique<StopInFirstBlock>(stop));
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, runGuarded([&] { model.decoder().run(layout.batch, observers, {.stop = stop.get_token()}); }));
        QCOMPARE(cache.bytes(), 0);
        QVERIFY(cache.prepare(layout, model.decoder(), ampleRoom));
        QVERIFY(layout.batch.keptTrunk == nullptr);
    }

    void aStoppedSecondCheckKeepsTheSource() {
        Checker checker;
        checker.rowsFor({note(9)});
        const std::int64_t again = checker.rowsFor({note(9)});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, checker.rowsFor({note(9)}, ampleRoom, {.stop = stop.get_token()}));
        QCOMPARE(checker.rowsFor({note(9)}), again);
    }

    /// A meta tensor has no values, so any read on the host, and any tensor left on the CPU, fails here.
    void aKeptSourceStaysOnItsDevice() {
        const ModelConfig config = configOf();
        const Placement meta{Precision::BFloat16, std::vector<Placement::Block>(config.blocks, {"meta"})};
        const LanguageModel model = LanguageModel::random(config, meta);
        Decoder& decoder = model.decoder();
        SourceCache cache;
        for (const bool again : {false, true}) {
            Layout layout(std::array{randomPrompt(config.vocabulary, 40, {9}, 1)}, {0, 1, 2}, allSources());
            std::unique_ptr<Observer> recorder = cache.prepare(layout, decoder, ampleRoom);
            QCOMPARE(layout.batch.keptTrunk != nullptr, again);
            DevicePass pass;
            runGuarded([&] { pass = runPasses(decoder, layout, runPrior(decoder, {}), {}, std::move(recorder)); });
            QVERIFY(pass.values.is_meta());
        }
    }
};

QTEST_GUILESS_MAIN(SourceCacheTest)
#include "source_cache_test.moc"
