#include "core/evidence/decoder/framing.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/evidence/decoder/window_merge.h"
#include "core/text/offsets.h"
#include "tests/support/models.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

Tokenizer tokenizer() {
    return Tokenizer(smallModel("llama31") / "tokenizer.json");
}

struct Outcome {
    std::vector<Measurement> measured;
    QStringList refusals;
    std::vector<Prompt> prompts;
};

Outcome probe(int context, const std::string& source, const std::vector<std::string>& texts,
              std::int64_t batchRoom = INT64_MAX, const SourceIds& sources = {source_id::paper}) {
    ModelConfig config = readModelConfig(smallModel("llama31") / "config.json");
    config.context = context;
    Placement placement = placeModel(config, {DeviceChoice::Cpu});
    placement.batchRoom = batchRoom;
    PairProber prober(LanguageModel::load(smallModel("llama31"), config, placement), tokenizer());
    prober.start(sources, {});
    Outcome outcome;
    prober.onBatch = [&](std::span<const Prompt> batch) {
        std::ranges::copy(batch, std::back_inserter(outcome.prompts));
    };
    std::vector<PairProber::Summary> summaries;
    summaries.reserve(texts.size());
    for (const std::string& text : texts) {
        summaries.push_back({text, [&](Measurement measurement) { outcome.measured.push_back(std::move(measurement)); },
                             [&](const Message& cause) { outcome.refusals << QString::fromStdString(cause.text()); }});
    }
    prober.add(source, summaries);
    prober.flush();
    return outcome;
}

Blocks blocksWith(const std::vector<float>& pmi, float position) {
    const auto rows = static_cast<int>(pmi.size());
    Blocks blocks{{block::paper, FeatureTable(rows)}, {block::evidence, FeatureTable(rows)}};
    blocks[block::paper].add("pmi", pmi);
    for (int place = 0; place < evidencePlaces; ++place) {
        for (const char* part : {"start", "end", "weight"}) {
            blocks[block::evidence].compute(evidenceName(part, place), [&](int) { return position; });
        }
    }
    return blocks;
}

} // namespace

class PairProberTest : public QObject {
    Q_OBJECT

private slots:
    void aSourceIsRunOnceForItsSummaries() {
        const Outcome outcome = probe(1024, "Stable overnight.", {"You are well.", "Go home.", "Rest."});
        QCOMPARE(outcome.measured.size(), 3);
        QCOMPARE(outcome.prompts.size(), 1);
        QCOMPARE(outcome.measured[0].windows, 1);
    }

    void windowsOverlapAndLeaveNothingOut() {
        std::mt19937 random(1);
        const Tokenizer shared = tokenizer();
        for (int round = 0; round < 60; ++round) {
            const std::string source = "x" + awkwardText(random, 20 + 5 * round) + "x";
            const FramedSource whole = FramedSource::frame(shared, 1, source);
            const int size = 80 + static_cast<int>(random() % 100);
            int reached = 0;
            for (const FramedSource& window : whole.windows(size)) {
                QVERIFY(window.ids.size() <= size);
                QVERIFY(std::equal(whole.ids.begin(), whole.ids.begin() + whole.source.start, window.ids.begin()));
                QVERIFY(std::equal(whole.ids.begin() + whole.source.end, whole.ids.end(),
                                   window.ids.begin() + window.source.end, window.ids.end()));
                QVERIFY(window.offsets[window.source.start].start < std::max(reached, 1));
                reached = window.offsets[window.source.end - 1].end;
            }
            QCOMPARE(reached, TextOffsets(source).size());
        }
    }

    void aLongSourceIsReadInWindows() {
        std::mt19937 random(2);
        const std::string source = awkwardText(random, 400);
        const Outcome outcome = probe(200, source, {"You had a fever. Take 40 mg. Rest."});
        QCOMPARE(outcome.measured.size(), 1);
        const Measurement& measured = outcome.measured[0];
        QVERIFY(measured.windows > 2);
        QCOMPARE(measured.windows, outcome.prompts.size());
        QCOMPARE(measured.blocks.at(block::paper).rows(), measured.tokens.size());
        QVERIFY(std::ranges::max(measured.blocks.at(block::evidence).column(evidenceName("end", 0))) <=
                TextOffsets(source).size());
    }

    void theLowerLayersReadOneExcerptOfAChart() {
        std::string chart = "Furosemide was doubled.";
        for (int note = 0; note < 2000; ++note) {
            chart += " Slept through the night.";
        }
        const auto stenosis = static_cast<float>(chart.size());
        chart += " Echocardiogram showed aortic stenosis.";
        const Outcome outcome =
            probe(1024, chart, {"Furosemide was doubled for aortic stenosis."}, INT64_MAX, {source_id::lower});
        QCOMPARE(outcome.prompts.size(), 1);
        QCOMPARE(outcome.measured.at(0).windows, 1);
        std::vector<float> attended;
        for (int place = 0; place < evidencePlaces; ++place) {
            std::ranges::copy(outcome.measured[0].blocks.at(block::evidence).column(evidenceName("end", place)),
                              std::back_inserter(attended));
        }
        QVERIFY(std::ranges::any_of(attended, [](float end) { return end > 0 && end < 500; }));
        QVERIFY(std::ranges::any_of(attended, [&](float end) { return end > stenosis - 500; }));
    }

    void eachSentenceKeepsItsBestWindow() {
        WindowMerge merge("Go home. Take it.", {{1, {0, 2}}, {2, {2, 8}}, {3, {8, 13}}, {4, {13, 17}}});
        merge.add(blocksWith({5, -1, 0, 1}, 0), std::array{Span{10, 11}});
        merge.add(blocksWith({1, 2, 3, 0}, 1), std::array{Span{}, Span{70, 71}});
        QCOMPARE(merge.result().blocks[block::paper].values(), (std::vector<float>{5, -1, 3, 0}));
        QVERIFY(std::ranges::equal(merge.result().blocks[block::evidence].column(evidenceName("start", 0)),
                                   std::array{10, 10, 70, 70}));
    }

    void aSummaryThatCannotFitIsRefusedAndNotCut() {
        const Outcome outcome = probe(120, "Stable.", {std::string(600, 'z'), "Rest."});
        QCOMPARE(outcome.measured.size(), 1);
        VERIFY_CONTAINS(outcome.refusals.join(' '), "context of 120");
    }

    void aPairTooLargeForTheMemoryIsRefusedWithAdvice() {
        const Outcome outcome = probe(1024, "Stable.", {std::string(600, 'z'), "Rest."}, 1'000'000);
        QCOMPARE(outcome.measured.size(), 1);
        VERIFY_CONTAINS(outcome.refusals.join(' '), "1.0 MB is left");
    }

    void anEmptySourceGivesFiniteFeatures() {
        const Outcome outcome = probe(1024, "", {"a"});
        QVERIFY(std::ranges::all_of(outcome.measured.at(0).blocks.at(block::paper).values(),
                                    [](float value) { return std::isfinite(value); }));
    }
};

QTEST_GUILESS_MAIN(PairProberTest)
#include "pair_prober_test.moc"
