#include "core/evidence/decoder/forced_passes.h"
#include "core/evidence/decoder/framing.h"
#include "core/research/baselines/attention_scores.h"
#include "core/research/baselines/catalogue.h"
#include "core/research/baselines/entropy_probes.h"
#include "core/research/baselines/generating.h"
#include "tests/support/models.h"

#include <nlohmann/json.hpp>

using namespace revprobe;
using namespace revprobe::test;

namespace {

Reader reader(int context = 1024) {
    ModelConfig config = readModelConfig(smallModel("smollm") / "config.json");
    config.context = context;
    return {LanguageModel::load(smallModel("smollm"), config, placeModel(config, {DeviceChoice::Cpu})),
            Tokenizer(smallModel("smollm") / "tokenizer.json")};
}

float largestGap(const TokenRows& actual, const TokenRows& expected) {
    float gap = actual.size() == expected.size() ? 0 : INFINITY;
    for (std::size_t row = 0; row < actual.size() && gap < INFINITY; ++row) {
        gap = actual[row].size() == expected[row].size() ? gap : INFINITY;
        for (std::size_t i = 0; i < actual[row].size() && gap < INFINITY; ++i) {
            gap = std::isnan(actual[row][i]) ? INFINITY : std::max(gap, std::abs(actual[row][i] - expected[row][i]));
        }
    }
    return gap;
}

SourceWork workOf(const Reader& with, const std::string& source, const std::vector<std::string>& summaries) {
    SourceWork work{source};
    for (const std::string& text : summaries) {
        const std::vector<Token> tokens = tokensOf(with.tokenizer, text);
        work.summaries.push_back({text, tokens, std::vector(tokens.size(), 0.5F)});
    }
    return work;
}

} // namespace

class BaselinesTest : public QObject {
    Q_OBJECT

private slots:
    void thePassesMatchTransformers() {
        const auto expected = nlohmann::json::parse(readFile(repositoryFile("tests/research/expected.json")));
        const LanguageModel model = reader().model;
        const std::vector<int> summary = expected["summary"];
        const Prompt one{expected["prefixes"][0], {3, 20}, {summary}};
        // Behind another summary of the same source.
        const std::vector<Prompt> two{{one.prefix, {}, {{4, 5, 6}, summary}},
                                      {expected["prefixes"][1], {}, {{4, 5, 6}, summary}}};
        const AttentionReading reading = readAttention(model, two[0]).at(1);
        const EnsembleEntropy ensemble = readEnsemble(model, two).at(1);
        for (const auto& [name, actual] :
             std::map<std::string, TokenRows>{{"to_previous", reading.toPrevious},
                                              {"focus", reading.focus},
                                              {"cosines", reading.cosines},
                                              {"source", readSourceAttention(model, one)},
                                              {"ensemble", {ensemble.total, ensemble.model}},
                                              {"states", readStates(model, one, {5})}}) {
            QVERIFY2(largestGap(actual, expected[name]) < 5e-4, name.c_str());
        }
        const std::vector<Question> questions(200, {{summary.begin(), summary.begin() + 3}, 10, 11});
        const auto answers = ask(model, one.prefix, questions);
        QCOMPARE(answers.size(), questions.size());
        QCOMPARE_LT(std::abs(answers.back().entropy - readEnsemble(model, {&one, 1})[0].total[3]), 1e-4);
    }

    void theLogitBaselinesFollowTheirFormulas() {
        Blocks probed{{block::paper, FeatureTable(11)}, {block::baselines, FeatureTable(11)}};
        probed[block::paper].compute("entropy", [](int row) { return 2 * row; });
        probed[block::baselines].compute("token_logit", [](int row) { return row - 3; });
        probed[block::baselines].compute("top20_entropy", [](int row) { return row == 0 ? 45 : 0; });
        QCOMPARE(findBaseline("token_entropy")->score(probed, {})[4], 8);
        QCOMPARE(findBaseline("semantic_energy")->score(probed, {})[1], 2);
        const std::vector<float> sliding = findBaseline("sliding_window_entropy")->score(probed, {});
        QCOMPARE((std::array{sliding[0], sliding[4], sliding[5]}), (std::array{9.F, 5.F, 0.F}));
        QCOMPARE(baselinesNamed("cheap").size(), 5);
        QCOMPARE(baselinesNamed("all").size(), 8);
        VERIFY_CONTAINS(errorOf([] { baselinesNamed("entropy"); }), "cheap, all, token_entropy");
    }

    void doubtCarriesOverAsFarAsAHeadAttends() {
        const std::vector<float> scores =
            recurrentUncertainty({.toPrevious = {{0, 1, 0.5}, {0, 0.25, 1}}}, std::vector{0.5F, 0.1F, 1.F});
        // The second block's confidences are 0.5, 0.12 and 0.296; the first's 0.5, 0.42 and 0.368.
        QCOMPARE_LT(largestGap({scores}, {{-std::log(0.5F), -std::log(0.12F), -std::log(0.296F)}}), 1e-6);
    }

    void aChainFollowsAttentionBackwards() {
        constexpr int count = 12;
        AttentionReading reading{
            {}, TokenRows(count, std::vector(count, 0.F)), TokenRows(count, std::vector(count, 1.F))};
        for (int token = 1; token < count; ++token) {
            reading.focus[token][token - 1] = 0.4F;
        }
        std::vector<bool> eligible(count, true);
        const auto links = [&] {
            return std::lround(chainSurprisal(reading, std::vector(count, std::exp(-1.F)), eligible).back()) - 1;
        };
        QCOMPARE(links(), 5); // Past five, a vote of 0.4 is too weak.
        reading.focus[6][5] = 0.5F;
        QCOMPARE(links(), 6);
        reading.cosines[11][9] = -0.1F;
        QCOMPARE(links(), 5);
        eligible[8] = false;
        QCOMPARE(links(), 1);
        reading.focus[11] = {.9F, .8F, .7F, .6F, 0, 0, 0, 0, 0, 0, 0, 0};
        QCOMPARE(links(), 3);
    }

    void meaningsAreClusteredByEntailmentBothWays() {
        const auto holdsItsLetters = [](const std::vector<Inference>& asked) {
            std::vector<bool> answers;
            answers.reserve(asked.size());
            for (const auto& [premise, conclusion] : asked) {
                answers.push_back(conclusion.find_first_not_of(premise) == std::string_view::npos);
            }
            return answers;
        };
        QCOMPARE_LT(
            largestGap({clusterEntropies({{"ab", "a", "ba", "aa"}, {"x", "x"}, {"p", "q", "r"}}, holdsItsLetters)},
                       {{std::log(2.F), 0, std::log(3.F)}}),
            1e-4);
    }

    void aProbeLearnsHighEntropyFromStates() {
        QCOMPARE(leastErrorCut({2.0F, 0.1F, 0.3F, 2.3F, 1.7F}), 1.0F);
        QVERIFY(!leastErrorCut({1, 1}));
        std::mt19937 random(1);
        std::vector<EntropyProbe::Summary> summaries(9, {{{0, 2}, {2, 3}}, {0.2F, 0.2F, 2}});
        std::vector<const EntropyProbe::Summary*> training;
        for (auto& summary : summaries) {
            // More columns than there are sentences, as with real states.
            for (int i = 0; i < 80; ++i) {
                summary.states.push_back(static_cast<float>(random() % 100) + (i >= 60 ? 150.F : 0));
            }
            training.push_back(&summary);
        }
        training.pop_back();
        const std::vector<float> scores = EntropyProbe(training, {}).score(summaries.back());
        QVERIFY(scores[0] == scores[1] && scores[1] < 0.1 && scores[2] > 0.9);
        QCOMPARE(EntropyProbe({}, {}).score(summaries.back()), std::vector(3, 0.5F));
    }

    void aSummarysValuesDoNotDependOnItsCompany() {
        const Reader with = reader();
        const std::string summary = "You had pain. Take 2.5 mg 💊.";
        for (const char* key :
             {"attention_chain", "semantic_entropy", "decomposing_uncertainty", "token_entropy_cloze"}) {
            const auto run = findBaseline(key)->passes.front()->run;
            const SourceWork alone = workOf(with, "Admitted with chest pain.", {summary});
            const auto values = run(with, alone);
            QVERIFY2(!values[0].empty() && values[0].size() % alone.summaries[0].tokens.size() == 0, key);
            QVERIFY2(largestGap({run(with, workOf(with, alone.source, {"a", summary}))[1]}, values) < 1e-3, key);
        }
    }

    void aLongSourceIsCutToTheWindowOfItsSummary() {
        const Reader with = reader(320);
        std::string source;
        for (int i = 0; i < 150; ++i) {
            source += i == 140 ? "quixotic " : "pain ";
        }
        const SourceWork work = workOf(with, source, {"quixotic"});
        VERIFY_CONTAINS(
            QString::fromStdString(with.tokenizer.decode(with.frame(source, work.summaries[0].ids(), 200).ids)),
            "quixotic");
        QCOMPARE(decomposedUncertainties(with, work)[0].size(), 2 * work.summaries[0].tokens.size());
        QVERIFY_THROWS_EXCEPTION(NoRoomForSource, with.frame(source, {}, 300));
    }

    void decodingUndoesEncoding() {
        std::mt19937 random(7);
        for (const auto& [family, special] : {std::pair{"llama31", 286}, {"biomistral", 312}}) {
            const Tokenizer tokenizer(smallModel(family) / "tokenizer.json");
            for (int round = 0; round < 200; ++round) {
                std::string text = "x" + awkwardText(random, 12);
                std::erase(text, 'g'); // "mg" is an added token, after which SentencePiece puts a space.
                const std::string decoded = tokenizer.decode(tokenizer.encode(text).ids);
                QVERIFY2(decoded == text || decoded == " " + text, decoded.c_str());
            }
            QCOMPARE(tokenizer.decode(std::array{tokenizer.encode("💊").ids.back(), 1'000'000}), "\uFFFD");
            QVERIFY(tokenizer.isSpecial(special) && tokenizer.decode(std::array{special}).empty());
            QVERIFY(!tokenizer.isSpecial(tokenizer.encode("a").ids.back()));
        }
    }
};

QTEST_GUILESS_MAIN(BaselinesTest)
#include "baselines_test.moc"
