#include "core/evidence/decoder/framing.h"
#include "core/evidence/decoder/masking.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/evidence/decoder/window_merge.h"
#include "core/nn/decoder/decoder.h"
#include "core/text/offsets.h"
#include "tests/oracle/tolerance.h"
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
    std::int64_t rowsRun = 0;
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
    outcome.rowsRun = prober.prober().model().decoder().rowsRun();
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

    void aQuestionHidesItsTokenAndShowsTheRestOfItsSentence() {
        for (const char* family : {"llama31", "biomistral"}) {
            const Tokenizer words(smallModel(family) / "tokenizer.json");
            const std::string summary = "Rest. Go home now.\nGo home.";
            const std::vector<Token> tokens = tokensOf(words, summary);
            const MaskQuestions questions = maskQuestions(words, summary, tokens);
            QCOMPARE(questions.size(), tokens.size());
            const auto askedAt = [&](int character) {
                const auto token =
                    std::ranges::find_if(tokens, [&](const Token& each) { return each.span.contains(character); });
                return QString::fromStdString(words.decode(questions.at(token - tokens.begin())));
            };
            QVERIFY2(askedAt(26).startsWith("[MASK]\n\nWith [MASK] filled in: ..."), qPrintable(askedAt(26)));
            QVERIFY2(askedAt(26).endsWith("home"), qPrintable(askedAt(26)));
            QVERIFY2(askedAt(8).startsWith(" [MASK]"), qPrintable(askedAt(8)));
            QVERIFY2(askedAt(8).contains(" now.\n\n\nWith [MASK] filled in: ..."), qPrintable(askedAt(8)));
        }
    }

    void aQuestionDoesNotGrowWithItsSentence() {
        const Tokenizer words = tokenizer();
        const auto longest = [&](int length) {
            const std::string summary = QString("and on ").repeated(length).toStdString();
            return std::ranges::max(maskQuestions(words, summary, tokensOf(words, summary)), {},
                                    &std::vector<int>::size)
                .size();
        };
        QCOMPARE(longest(400), longest(100));
    }

    void maskedFeaturesDoNotDependOnTheirBatches() {
        const SourceIds sources{source_id::paper, source_id::masked};
        const std::string summary = "You had a fever. Take 40 mg twice a day. Rest.";
        const Outcome whole = probe(1024, "Stable overnight.", {"Go home.", summary}, INT64_MAX, sources);
        const std::int64_t room = batchBytes(readModelConfig(smallModel("llama31") / "config.json"), 600, 6000, false);
        const Outcome inParts = probe(1024, "Stable overnight.", {summary}, room, sources);
        QCOMPARE(inParts.refusals, QStringList());
        QVERIFY(inParts.rowsRun > probe(1024, "Stable overnight.", {summary}, INT64_MAX, sources).rowsRun);
        const FeatureTable& expected = whole.measured.at(1).blocks.at(block::masked);
        const FeatureTable& actual = inParts.measured.at(0).blocks.at(block::masked);
        QCOMPARE(actual.names(), expected.names());
        for (const std::string& name : expected.names()) {
            const auto column = expected.column(name);
            QVERIFY2(shareAgreeing(actual.column(name), {column.begin(), column.end()}, 0) == 1, name.c_str());
        }
    }

    void theSourceIsRunOnceForAllQuestions() {
        const auto rowsWith = [](int sentences) {
            const std::string source = QString("Stable. ").repeated(sentences).toStdString();
            const Outcome outcome =
                probe(1024, source, {"Take 40 mg twice a day."}, INT64_MAX, {source_id::paper, source_id::masked});
            return std::pair{outcome.rowsRun, std::ssize(outcome.prompts.at(0).prefix)};
        };
        const auto [fewRows, shortPrefix] = rowsWith(1);
        const auto [manyRows, longPrefix] = rowsWith(30);
        // Once for each protocol.
        QCOMPARE(manyRows - fewRows, 2 * (longPrefix - shortPrefix));
    }

    void windowsLeaveRoomForTheQuestions() {
        constexpr int context = 200;
        const Outcome outcome = probe(context, QString("Stable. ").repeated(60).toStdString(), {"Take 40 mg. Rest."},
                                      INT64_MAX, {source_id::paper, source_id::masked});
        const Measurement& measured = outcome.measured.at(0);
        QVERIFY(measured.windows > 1);
        QCOMPARE(measured.blocks.at(block::masked).rows(), measured.tokens.size());
        for (const Prompt& prompt : outcome.prompts) {
            for (std::size_t token = 0; const std::vector<int>& question : prompt.questions.at(0)) {
                QVERIFY(prompt.prefix.size() + token++ + question.size() <= context);
            }
        }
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
