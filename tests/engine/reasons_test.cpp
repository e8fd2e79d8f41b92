#include "core/engine/reasons.h"
#include "core/evidence/catalogue.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "tests/support/evidence.h"
#include "tests/support/support.h"

#include <QRegularExpression>

using namespace revprobe;
using namespace revprobe::test;

class ReasonsTest : public QObject {
    Q_OBJECT

    static QString textOf(const std::vector<Reason>& reasons) {
        std::string text;
        for (const Reason& each : reasons) {
            text += each.text();
        }
        return QString::fromStdString(text);
    }

    /// Each word of the summary with its real wording features, all of which raise the score.
    static std::vector<Explanation> explain(const std::string& source, const std::string& summary) {
        std::vector<Token> tokens;
        for (const Span word : splitWords(summary)) {
            tokens.push_back({0, word});
        }
        Document document;
        document.source = source;
        document.summary = summary;
        const FeatureTable table = evidenceOf("wording", document, tokens);
        std::vector<Explanation> words(tokens.size());
        for (std::size_t at = 0; at < words.size(); ++at) {
            words[at].span = tokens[at].span;
            words[at].contributions.push_back({"is_medical", table.column("is_concept")[at], 0});
            for (const std::string& name : table.names()) {
                words[at].contributions.push_back({name, table.column(name)[at], 0.1F});
            }
        }
        return words;
    }

    /// As whole words and numbers, by other means than the product's.
    static bool has(const std::string& text, const std::string& words) {
        const QString wanted = QString::fromStdString(words);
        const bool number = wanted.front().isDigit() || wanted.front() == '.';
        const QString before = number ? R"((?<!\d)(?<![\d ]\.)(?<!^\.)(?<!\d,))" : R"((?<!\pL))";
        const QString after = wanted.back().isDigit() ? R"((?![.,]?\d))" : R"((?!\pL))";
        return QString::fromStdString(text).contains(QRegularExpression(
            before + QRegularExpression::escape(wanted) + after, QRegularExpression::CaseInsensitiveOption));
    }

private slots:
    void aReasonNeedsBothItsShapAndItsValue() {
        const auto reason = [](std::vector<Explanation::Contribution> contributions) {
            const Explanation word{.contributions = std::move(contributions), .span = {5, 7}};
            return textOf(reasonsFor(std::array{word}, "Took 40 mg", "Take 80 mg"));
        };
        QCOMPARE(reason({{"number_missing", 1, 0.8F}}), "The number “80” was not found in the note.");
        QCOMPARE(reason({{"number_missing", 0, 0.8F}}), "There is no single cause. Read these words against the note.");
        QCOMPARE(reason({{"number_missing", 1, -0.8F}}),
                 "There is no single cause. Read these words against the note.");
        QVERIFY(reason({{"probe_all", 2, 3}, {"word_missing", 1, 0.5F}, {"pmi", -3, 0.2F}})
                    .contains(QRegularExpression("^“80” was not found in the note.The language model[^.]*.$")));
    }

    void everyFeatureThatAStatementNamesExists() {
        QVERIFY(!errorOf([] { describeFeature("number_misssing"); }).isEmpty());
        // No statement holds, so each is tried, and an unknown name throws.
        const Explanation word{.contributions = {{"word_missing", 0, 1}, {"pmi", 0, 1}, {"is_content_word", 0, 0}},
                               .span = {0, 4}};
        QCOMPARE(textOf(reasonsFor(std::array{word}, "Rest.", "Take")),
                 "There is no single cause. Read these words against the note.");
    }

    void quotations_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("flagged");
        QTest::addColumn<QString>("feature");
        QTest::addColumn<QString>("start");
        QTest::newRow("another unit") << "25 mcg, and 5 mg" << "25 mg" << "rival_lead" << "The note has “25”,";
        QTest::newRow("the phrase") << "Took 25 MG." << "25 mg" << "rival_lead" << "The note has “25 MG”,";
        QTest::newRow("no space") << "Took 25mg." << "25 mg" << "rival_lead" << "The note has “25”,";
        QTest::newRow("part of a number") << "2.5 mg, 5 days" << "5 mg" << "rival_lead" << "The note has “5”,";
        QTest::newRow("a leading point") << "lorazepam .5 mg" << "5" << "rival_lead" << "There is no single cause";
        QTest::newRow("a leading zero") << "lorazepam 0.5 mg" << ".5" << "number_missing" << "There is no single cause";
        QTest::newRow("a synonym") << "Lasix" << "water pill" << "rival_lead"
                                   << "The note has something like “water pill”";
        QTest::newRow("there after all") << "On Lasix." << "lasix" << "word_missing" << "There is no single cause";
    }

    void quotations() {
        QFETCH(QString, source);
        QFETCH(QString, flagged);
        QFETCH(QString, feature);
        QFETCH(QString, start);
        std::vector<Explanation> words = explain(source.toStdString(), flagged.toStdString());
        for (Explanation& word : words) {
            std::erase_if(word.contributions, [](const auto& each) { return !each.feature.starts_with("is_"); });
            word.contributions.push_back({feature.toStdString(), 1, 1});
        }
        QCOMPARE(textOf(reasonsFor(words, source.toStdString(), flagged.toStdString())).left(start.size()), start);
    }

    void whatAReasonSaysOfATextIsTrue() {
        static constexpr std::array pieces{
            "25",    "125",     "2.5",   ".5",         "5",          "five",       "mg",           "mcg",  "µg",
            "g",     "25mg",    "Lasix", "water pill", "furosemide", "antibiotic", "cefazolin",    "left", "right",
            "no",    "stopped", "stop",  "daily",      "fever",      "FEVERS",     "heart attack", "MI",   "and",
            "pain.", "knee,",   "💊",    "É",          "é",          "B12"};
        std::mt19937 random(1);
        const auto anyText = [&](int size) {
            std::string text = "Note";
            for (int at = 0; at < size; ++at) {
                text.append(" ").append(pieces[random() % pieces.size()]);
            }
            return text;
        };
        std::map<std::string, int> seen;
        for (int round = 0; round < 400; ++round) {
            const std::string source = anyText(25);
            const std::string summary = anyText(12);
            std::vector<Explanation> words = explain(source, summary);
            for (Explanation& word : words) {
                word.score = static_cast<float>(random() % 100) / 100;
            }
            for (std::size_t first = 0; first + 3 <= words.size(); ++first) {
                for (const Reason& reason :
                     reasonsFor(std::span(words).subspan(first, 1 + random() % 3), source, summary)) {
                    const QString pattern = reason.pattern;
                    const std::string failure =
                        reason.text().append(" | ").append(source).append(" | ").append(summary);
                    if (pattern.startsWith("The note has “")) {
                        ++seen["has"];
                        QVERIFY2(source.find(reason.quoted) != std::string::npos && has(source, reason.quoted),
                                 failure.c_str());
                    } else if (pattern.contains("%1")) {
                        ++seen[pattern.contains("something like") ? "alike" : "lacks"];
                        QVERIFY2(summary.find(reason.quoted) != std::string::npos && !has(source, reason.quoted),
                                 failure.c_str());
                    }
                }
            }
        }
        QVERIFY(seen["has"] > 100 && seen["alike"] > 20 && seen["lacks"] > 100);
    }
};

QTEST_GUILESS_MAIN(ReasonsTest)
#include "reasons_test.moc"
