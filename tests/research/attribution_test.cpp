#include "core/research/attribution_check.h"
#include "core/research/score_sources.h"
#include "core/research/what_if.h"
#include "core/store/label_store.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <numeric>

using namespace revprobe;
using namespace revprobe::test;

/// Why a token has its score: by features, by passages, by an edit, and against another detector.
class AttributionTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Project sample(const char* name) const {
        return Project::open(scratch_.write(name, readFile(repositoryFile("resources/sample/sample.revprobe"))));
    }

    Project small(const char* name) const {
        Project project = imported(scratch_, labelledPairs(8), name);
        probeProject(engine, project, {.model = smallModel("qwen3").string(), .featureSet = "paper-93"});
        trainProject(engine, project, {.classifier = "logistic"});
        return project;
    }

private slots:
    void measuredFeaturesAddUpToTheMargin() {
        const Project project = sample("sum");
        const Scorer scorer = Scorer::require(project);
        const DocumentResult result = DocumentResult::load(project, project.documents().all().front());
        const auto explainer = scorer.explainerOf(result);
        const Attribution& attribution = explainer->attribution();
        QCOMPARE(std::ranges::count_if(attribution.columns(),
                                       [](const std::string& name) { return name.starts_with("probe_"); }),
                 0);
        QCOMPARE(std::ranges::count(attribution.columns(), "decoder_state"), 1);
        QCOMPARE(std::ranges::count(attribution.columns(), "encoder_state"), 1);
        std::vector<int> tokens(result.tokens.size());
        std::iota(tokens.begin(), tokens.end(), 0);
        const std::vector<float> margins = attribution.margins(tokens);
        const Matrix shap = attribution.shap();
        for (const int token : tokens) {
            QCOMPARE_LT(std::abs(std::reduce(shap.row(token).begin(), shap.row(token).end()) - margins[token]), 1e-3);
        }
        const std::vector<float> gains = attribution.gains();
        QCOMPARE_LT(std::abs(std::reduce(gains.begin(), gains.end()) - 1), 1e-3);
    }

    void contributionsMatchShapleyAndDeletion() {
        const AttributionCheck check = AttributionCheck::of(sample("exact"), 2);
        QCOMPARE_GT(check.tokens, 1);
        QCOMPARE_GT(check.movedByTop, 3 * check.movedByRandom);
        QCOMPARE_GT(check.correlation, 0.95);
        QCOMPARE_LT(check.relativeError, 0.25);
    }

    void anEditIsScoredAsThePairWasAndSavedAsATwin() {
        const Project project = small("twin");
        const DocumentResult result = DocumentResult::load(project, 1);
        const Document& pair = result.document.content;
        const Rescorer rescorer(engine, project, result, {});
        const ScoredPair same = rescorer.score(pair.source, pair.summary, {});
        for (std::size_t token = 0; token < result.scores.size(); ++token) {
            QCOMPARE_LT(std::abs(same.scores.at(token) - result.scores[token]), 1e-3);
        }
        const std::string longer = "Dear all. " + pair.summary;
        const std::vector<int> matches = matchTokens(same, rescorer.score(pair.source, longer, {}));
        QCOMPARE(matches.front(), -1);
        QCOMPARE(matches.back(), std::ssize(same.tokens) - 1);

        const PassageEffects effects = PassageEffects::of(rescorer, pair, {});
        QCOMPARE(effects.removals.size(), 2);
        QCOMPARE(effects.removals[1].scores.size(), effects.scores.size());
        QCOMPARE_NE(effects.removals[1].scores, effects.scores);

        VERIFY_CONTAINS(errorOf([&] { saveTwin(project, 1, pair); }), "Edit the source");
        QCOMPARE(saveTwin(project, 1,
                          {.source = "Seen in clinic.", .summary = longer, .labels = carriedLabels(pair, longer)}),
                 "pair-0 (twin)");
        const Document twin = project.documents().load(project.documents().all().back()).content;
        const Document original = project.documents().load(1).content;
        QCOMPARE(twin.summary.substr(twin.labels->at(0).span.start, 8), "warfarin");
        QCOMPARE(twin.group, original.group);
        QVERIFY(!twin.group.empty());
        QCOMPARE(original.labels->size(), 1);
        QVERIFY(DocumentResult::load(project, 1).checked());
    }

    void anEarlierDetectorIsKeptAndCompared() {
        const Project project = small("two");
        trainProject(engine, project, {.classifier = "xgboost"});
        const std::vector<ScoreSource> sources = scoreSourcesOf(project);
        QCOMPARE(sources.size(), 2);
        const ScoredDocuments first = scoresOf(project, sources[0], 1);
        QCOMPARE(first.at(1).scores, DocumentResult::load(project, 1).scores);
        QCOMPARE(scoresOf(project, sources[1], 1).size(), 8);
        QVERIFY(disagreementsOf(first, first).empty());

        ScoredDocuments silent = first;
        ScoredDocuments one = first;
        for (ScoredDocuments* each : {&silent, &one}) {
            for (auto& [key, pair] : *each) {
                std::ranges::fill(pair.scores, 0.0F);
                pair.threshold = 0.5F;
            }
        }
        one.at(2).scores.front() = 1;
        const std::vector<Disagreement> differences = disagreementsOf(silent, one);
        QCOMPARE(differences.size(), 1);
        QCOMPARE(differences[0].id + " " + differences[0].words, "pair-1 You");
        QVERIFY(!differences[0].byFirst);
    }

    void aLabelIsChangedWithItsHistory() {
        const Project project = imported(scratch_, labelledPairs(1), "labels");
        const Key version = project.documents().load(1).version;
        project.labels().change(version, {.name = "A", .span = {0, 3}, .after = "word_unsupported"});
        project.labels().change(version, {.name = "B", .span = {0, 3}, .after = "name_unsupported"});
        QCOMPARE(project.documents().load(1).content.labels->size(), 2);
        project.labels().change(version, {.name = "B", .span = labelledPair(0).labels->at(0).span});
        const std::vector<Label> labels = *project.documents().load(1).content.labels;
        QCOMPARE(labels.size(), 1);
        QCOMPARE(labels[0].type, "name_unsupported");
        const std::vector<LabelEvent> history = project.labels().historyOf(version);
        QCOMPARE(history.size(), 3);
        QCOMPARE(history[1].before, "word_unsupported");
        QCOMPARE(history[2].after, std::nullopt);
    }
};

QTEST_GUILESS_MAIN(AttributionTest)
#include "attribution_test.moc"
