#include "core/detector/training_statistics.h"
#include "core/evaluation/token_labels.h"
#include "core/evaluation/word_flags.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "tests/support/evidence.h"
#include "tests/support/support.h"

#include <set>

using namespace revprobe;
using namespace revprobe::test;

namespace {

using Values = std::vector<float>;

Values valuesOf(const FeatureTable& table, const std::string& name) {
    return {table.column(name).begin(), table.column(name).end()};
}

/// "Take| war|far|in|\n|now"
std::vector<Token> tokens() {
    return {{1, {0, 4}}, {2, {4, 8}}, {3, {8, 11}}, {4, {11, 13}}, {5, {13, 14}}, {6, {14, 17}}};
}

constexpr const char* summary = "Take warfarin\nnow";

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void setsHaveThePapersSizes() {
        for (const LayerPlan plan : {LayerPlan{32, 32}, LayerPlan{80, 64}}) {
            QCOMPARE(columnsOf("paper-93", plan).size(), 93);
            QCOMPARE(columnsOf("paper-120", plan).size(), 120);
            QCOMPARE(columnsOf("paper-204", plan).size(), 204);
            QCOMPARE(columnsOf("paper-max", plan).size(), plan.blocks == 32 ? 454 : 886);
            QCOMPARE(columnsOf("paper-table-6", plan).size(), plan.blocks == 32 ? 408 : 840);
        }
    }

    void everyFeatureHasAMeaningOfItsOwn() {
        std::set<std::string> meanings;
        const auto names = columnsOf(allFeatureSets, {32, 32});
        for (const std::string& name : names) {
            meanings.insert(describeFeature(name).meaning.text());
        }
        QCOMPARE(meanings.size(), names.size());
        QCOMPARE(describeFeature("attn_drift_l3_l14_h8").meaning.text(),
                 "How much the attention of head 8 shifted from block 3 to 14");
    }

    void aTokenIsLabelledByItsVisibleCharacters() {
        const auto labelled = [](Span span) {
            return labelTokens({.summary = summary, .labels = {{{span}}}}, tokens());
        };
        QCOMPARE(labelled({5, 13}), (std::vector{false, true, true, true, false, false}));
        // The space is the next token's, and a line break is no token's text.
        QCOMPARE(labelled({0, 5}), (std::vector{true, false, false, false, false, false}));
        QCOMPARE(labelled({12, 15}), (std::vector{false, false, false, true, false, true}));
        QVERIFY(labelTokens({.summary = summary}, tokens()).empty());
    }

    void flagsJoinAcrossSpacesButNotLines() {
        const auto flags = WordFlags(summary, tokens(), Values{0.5F, 0.75F, 0.1F, 0.5F, 0.9F, 0.5F}, {}).at(0.5F);
        QCOMPARE(flags.size(), 2);
        QCOMPARE(flags[0].span, (Span{0, 13}));
        QCOMPARE(flags[0].score, 0.75);
        QCOMPARE(flags[1].span, (Span{14, 17}));
    }

    void aMisspeltFeatureIsAnError() {
        VERIFY_CONTAINS(errorOf([] { FeatureId("perplexty"); }), "perplexty");
        VERIFY_CONTAINS(errorOf([] { evidenceOf("terms", {.summary = summary}, tokens()).column("is_medicl"); }),
                        "is_medicl");
    }

    void onlyTheSourcesOfTheWantedFeaturesAreMeasured() {
        QCOMPARE(sourcesOf(std::vector<std::string>{"is_medical"}), SourceIds{"terms"});
        QCOMPARE(sourcesOfSet("paper-max"), (SourceIds{"paper", "terms"}));
        QVERIFY(!evidenceOf("terms", {.summary = summary}, tokens()).has("is_concept"));
    }

    void everyTokenOfATermIsTagged() {
        const FeatureTable table = evidenceOf("terms", {.summary = summary}, tokens());
        QCOMPARE(valuesOf(table, "ner_entity_type"), (Values{0, 2, 2, 2, 0, 0}));
        QCOMPARE(valuesOf(table, "ner_is_high_risk"), (Values{0, 1, 1, 1, 0, 0}));
        QCOMPARE(valuesOf(table, "medical_confidence"), (Values{0, 1, 1, 1, 0, 0}));
        QCOMPARE(valuesOf(table, "medical_density_w2"),
                 (Values{2.0F / 3, 2.0F / 4, 2.0F / 5, 2.0F / 5, 2.0F / 4, 1.0F / 3}));
    }

    void aTrainingTokenDoesNotCountItsOwnSource() {
        FeatureTable features(2);
        features.add("pmi", Values{1, 3});
        features.add("ner_entity_type", Values{0, 0});
        const std::vector<Token> own{{7}, {8}};
        TrainingStatistics statistics;
        statistics.add(own, features);
        statistics.add(std::vector<Token>{{7}, {7}}, features);
        TokenCounts ownSource;
        ownSource.add(own);

        QCOMPARE(valuesOf(statistics.describe(own, features), "freq"), (Values{3, 1}));
        const FeatureTable inTraining = statistics.describe(own, features, ownSource);
        QCOMPARE(valuesOf(inTraining, "freq"), (Values{2, 0}));
        QCOMPARE(valuesOf(inTraining, "freq_normalized"), (Values{1, 0}));
        QCOMPARE(valuesOf(inTraining, "idf"), (Values{std::log(0.5F), 0}));
        QCOMPARE(valuesOf(inTraining, "cpmi"), (Values{-1, 1}));
    }
};

QTEST_GUILESS_MAIN(FeaturesTest)
#include "features_test.moc"
