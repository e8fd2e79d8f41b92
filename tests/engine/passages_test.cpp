#include "core/engine/passages.h"
#include "core/text/note_sentences.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

class PassagesTest : public QObject {
    Q_OBJECT

    /// Of ASCII text.
    static Span spanOf(std::string_view text, std::string_view part) {
        const auto start = static_cast<int>(text.find(part));
        return {start, start + static_cast<int>(part.size())};
    }

private slots:
    void sentences_data() {
        QTest::addColumn<QString>("parted");
        QTest::newRow("lower case") << "admitted with fever. |cxr was clear. |any pain? |no.";
        QTest::newRow("a dialogue") << "[doctor] hi . |how are you ?\n|[patient] fine .";
        QTest::newRow("abbreviations") << "e. coli vs. staph. aureus, e.g. in urine. |saw dr. lee. |1 g p.o. daily.";
        QTest::newRow("numbers") << "1. cr was 1.4. |2. k was 4. |3 days passed.";
        QTest::newRow("brackets") << "went home (with his wife.) |no falls.";
        QTest::newRow("a list") << "aspirin 81 mg\n|hiv positive\n|lives alone in a flat on the second floor";
        QTest::newRow("a wrapped line")
            << "the patient was admitted with three days of a productive\ncough. |it eased.";
    }

    void sentences() {
        QFETCH(QString, parted);
        const std::string text = QString(parted).remove('|').toStdString();
        QStringList found;
        for (const Span passage : passagesOf(text)) {
            found << QString::fromUtf8(TextOffsets(text).slice(passage));
        }
        QCOMPARE(found, parted.replace("\n|", "|").replace(" |", "|").split('|'));
    }

    void aLowerCaseNoteKeepsItsLastRemarkToItself() {
        const std::string source = "___ f admitted with 3 days of productive cough and fever. discharged on oral "
                                   "cefpodoxime to complete a 7-day course. follow up with pcp in 1 week. of note, she "
                                   "is hiv positive and her "
                                   "husband does not know.";
        const std::string summary = "Take levofloxacin for 14 days, and see your primary care doctor in 1 week.";
        const auto found =
            PassageFinder(source, summary, Lexicon::builtIn(), {}).find(spanOf(summary, "levofloxacin for 14 days"));
        QVERIFY(!found.empty());
        for (const SourcePassage& passage : found) {
            QVERIFY(!passage.span.overlaps(spanOf(source, "hiv positive")));
        }
    }

    void passagesAreBoundedOrderedAndCoverEveryWord() {
        std::mt19937 random(1);
        const std::vector<std::vector<std::string>> alphabets{
            {"cough ", "and ", "40 ", "mg "},
            {"x"},
            {"肺", "炎", "，"},
            {"fever", ", ", " ", "a\n", "é"},
            {"pain ", "e.g. ", "1.", "?", ")", "\r\n", "\u2003", std::string(300, ' ')}};
        for (int round = 0; round < 300; ++round) {
            std::string text;
            const auto& alphabet = alphabets[round % alphabets.size()];
            for (auto pieces = random() % 400; pieces > 0; --pieces) {
                text += random() % 150 == 0 ? awkwardText(random, 40) : alphabet[random() % alphabet.size()];
            }
            std::vector<bool> covered(TextOffsets(text).size());
            int end = 0;
            for (const Span passage : passagesOf(text)) {
                QVERIFY(passage.start >= end && passage.end <= covered.size());
                QVERIFY(!passage.empty() && passage.size() <= longestPassage);
                std::fill(covered.begin() + passage.start, covered.begin() + passage.end, true);
                end = passage.end;
            }
            for (const Span word : splitWords(text)) {
                QCOMPARE(std::count(covered.begin() + word.start, covered.begin() + word.end, true), word.size());
            }
        }
    }

    void passagesAreFoundByWordsOrByAttention() {
        const std::string source =
            "Admitted with fever and a cough. Chest film showed PNA on the left. Lasix was raised to 40 mg daily. "
            "Walked well with a cane on the ward. Went home on Monday with his wife.";
        const std::string summary = "Take your water pill, 80 mg each day. Zebras graze.";
        const auto first = [&](const char* words, std::vector<AttentionLink> attention = {}) {
            const auto found =
                PassageFinder(source, summary, Lexicon::builtIn(), std::move(attention)).find(spanOf(summary, words));
            return found.empty() ? "" : TextOffsets(source).slice(found.front().span);
        };
        QCOMPARE(first("80"), "Lasix was raised to 40 mg daily.");
        QCOMPARE(first("Zebras"), "");
        QCOMPARE(first("Zebras", {{spanOf(summary, "Zebras"), spanOf(source, "cane"), 0.3F}}),
                 "Walked well with a cane on the ward.");
    }
};

QTEST_GUILESS_MAIN(PassagesTest)
#include "passages_test.moc"
