#include "core/document/error_types.h"
#include "core/evaluation/word_flags.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "core/evidence/token_groups.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "tests/support/evidence.h"
#include "tests/support/support.h"

#include <set>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// Cuts a text anywhere, as a tokenizer may.
std::vector<Token> piecesOf(std::string_view text, int size) {
    std::vector<Token> tokens;
    const int length = TextOffsets(text).size();
    for (int start = 0; start < length; start += size) {
        tokens.push_back({0, {start, std::min(length, start + size)}});
    }
    return tokens;
}

FeatureTable wordingOf(const std::string& source, const std::string& summary, int tokenSize = 1) {
    return evidenceOf("wording", {.source = source, .summary = summary}, piecesOf(summary, tokenSize));
}

QStringList textsOf(std::string_view text, const std::vector<Flag>& flags) {
    QStringList texts;
    for (const Flag& flag : flags) {
        texts << QString::fromUtf8(TextOffsets(text).slice(flag.span));
    }
    return texts;
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void aWordIsLookedUpInTheSource_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("summary"); // The word in question follows a caret.
        QTest::addColumn<QString>("feature");
        QTest::addColumn<bool>("expected");
        QTest::newRow("abbreviation") << "Treated for PNA." << "You had a ^lung infection." << "word_missing" << false;
        QTest::newRow("brand to class") << "Home on Lasix." << "Take your ^water pill." << "meaning_in_source" << true;
        QTest::newRow("class to drug") << "Got a diuretic." << "Take ^furosemide." << "word_missing" << true;
        QTest::newRow("spelled number") << "Prednisone x3d." << "For ^three days." << "word_in_source" << true;
        QTest::newRow("trailing zero") << "Warfarin 2.50mg" << "Take ^2.5 mg." << "word_in_source" << true;
        QTest::newRow("part of a number") << "Warfarin 12.5 mg" << "Take ^2.5 mg." << "number_missing" << true;
        QTest::newRow("inflection") << "He vomited." << "You were ^vomiting." << "stem_in_source" << true;
        QTest::newRow("look-alike") << "On hydroxyzine." << "Take ^hydroxychloroquine." << "word_missing" << true;
        QTest::newRow("other side") << "L knee effusion." << "Your ^right knee." << "only_rival_in_source" << true;
        QTest::newRow("ruled out") << "No pneumonia." << "You had ^pneumonia." << "negation_differs" << true;
        QTest::newRow("both deny") << "No pneumonia." << "You did not have ^pneumonia." << "negation_differs" << false;
    }

    void aWordIsLookedUpInTheSource() {
        QFETCH(QString, source);
        QFETCH(QString, summary);
        QFETCH(QString, feature);
        QFETCH(bool, expected);
        const auto at = summary.indexOf('^');
        const FeatureTable table = wordingOf(source.toStdString(), summary.remove('^').toStdString());
        QCOMPARE(table.column(feature.toStdString())[at], expected ? 1.0F : 0.0F);
    }

    void anotherDrugsDoseIsOutOfPlace() {
        const std::string source = "Lisinopril 10 mg was continued. She walked well, ate well, slept well and had no "
                                   "further trouble of any kind. Atorvastatin 80 was begun.";
        const FeatureTable right = wordingOf(source, "Lisinopril 10 mg");
        const FeatureTable wrong = wordingOf(source, "Lisinopril 80 mg");
        constexpr int dose = 11;
        QCOMPARE(wrong.column("word_in_source")[dose], 1.0F);
        QCOMPARE_GT(right.column("word_in_place")[dose], 0.8F);
        QCOMPARE_LT(wrong.column("word_in_place")[dose], 0.2F);
        QCOMPARE_GT(wrong.column("rival_lead")[dose], 0.6F);
    }

    void anyTextGivesFiniteFeaturesAndSoundGroups() {
        std::mt19937 random(5);
        for (int round = 0; round < 150; ++round) {
            const std::string summary = awkwardText(random, 1 + round % 40);
            const int size = 1 + round % 4;
            const FeatureTable table = wordingOf(awkwardText(random, round % 50), summary, size);
            QVERIFY(std::ranges::all_of(table.values(), [](float value) { return std::isfinite(value); }));
            const TokenGroups groups(summary, piecesOf(summary, size));
            for (int token = 0; token < table.rows(); ++token) {
                for (const Reach reach : {Reach::Word, Reach::Window, Reach::Sentence}) {
                    const Span span = groups.around(token, reach);
                    QVERIFY(span.contains(token) && span.start >= 0 && span.end <= table.rows());
                }
            }
        }
    }

    void valuesArePooledWithinTheSentence() {
        const std::vector<Token> tokens{{0, {0, 3}}, {0, {3, 8}}, {0, {8, 9}}, {0, {9, 14}}};
        const TokenGroups groups("Warfarin. Rest", tokens);
        const std::array values{1.0F, 3.0F, 5.0F, 9.0F};
        QCOMPARE(groups.means(values, Reach::Word), (std::vector{2.0F, 2.0F, 5.0F, 9.0F}));
        QCOMPARE(groups.means(values, Reach::After), (std::vector{5.0F, 5.0F, 5.0F, 9.0F}));
        QCOMPARE(groups.maxima(values, Reach::Sentence), (std::vector{5.0F, 5.0F, 5.0F, 9.0F}));
    }

    void flagsJoinWordsButNotSentencesOrLines() {
        const std::string text = "Take 2.5 mg twice-daily. Don't stop\nnow, 💊";
        const std::vector<Token> tokens = piecesOf(text, 1);
        QCOMPARE(textsOf(text, WordFlags(text, tokens, std::vector(tokens.size(), 1.0F), {}).at(0.5)),
                 (QStringList{"Take 2.5 mg twice-daily", "Don't stop", "now"}));

        std::vector<float> scores(tokens.size());
        std::vector<float> types(tokens.size() * errorTypes.size());
        scores[7] = 0.75F;
        types[7 * errorTypes.size() + *findErrorType("number_unsupported")] = 1;
        const std::vector<Flag> flags = WordFlags(text, tokens, scores, types).at(0.5);
        QCOMPARE(textsOf(text, flags), QStringList{"2.5"});
        QCOMPARE(flags[0].score, 0.75);
        QCOMPARE(flags[0].type, "number_unsupported");
    }

    void aFlagNeverSplitsAWordAndMissesNoFlaggedOne() {
        std::mt19937 random(6);
        for (int round = 0; round < 200; ++round) {
            const std::string text = awkwardText(random, 30);
            const std::vector<Token> tokens = piecesOf(text, 1 + round % 3);
            std::vector<float> scores(tokens.size());
            std::ranges::generate(scores, [&] { return random() % 4 == 0 ? 1.0F : 0.0F; });
            const std::vector<Flag> flags = WordFlags(text, tokens, scores, {}).at(0.5);
            for (const Span word : splitWords(text)) {
                bool flagged = false;
                for (std::size_t token = 0; token < tokens.size(); ++token) {
                    flagged = flagged || (scores[token] > 0 && tokens[token].span.overlaps(word));
                }
                const auto flag =
                    std::ranges::find_if(flags, [&](const Flag& each) { return each.span.overlaps(word); });
                QCOMPARE(flag != flags.end(), flagged);
                QVERIFY(!flagged || (flag->span.start <= word.start && word.end <= flag->span.end));
            }
        }
    }

    void everyGroundedFeatureHasAMeaningOfItsOwn() {
        std::set<std::string> names;
        for (const char* set : {"grounded", "source-blind"}) {
            for (const auto& columns : {columnsOf(set, {24, 32}), headsOf(set, {24, 32}).columns}) {
                names.insert(columns.begin(), columns.end());
            }
        }
        std::set<std::string> meanings;
        for (const std::string& name : names) {
            meanings.insert(describeFeature(name).meaning.text());
        }
        QCOMPARE(meanings.size(), names.size());
    }
};

QTEST_GUILESS_MAIN(WordingTest)
#include "wording_test.moc"
