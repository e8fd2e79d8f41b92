#include "core/facts/comparison.h"
#include "core/facts/reading/word_lists.h"
#include "core/lexicon/lexicon.h"
#include "core/lexicon/vocabulary/vocabulary.h"
#include "core/text/offsets.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

class FactsTest : public QObject {
    Q_OBJECT

    static Comparison compare(const QString& note, const QString& letter, const Lexicon& lexicon = Lexicon::builtIn()) {
        return compareFacts(note.toStdString(), letter.toStdString(), lexicon);
    }

    /// "words -> suggestion", for each conflict.
    static QString conflictsOf(const QString& note, const QString& letter,
                               const Lexicon& lexicon = Lexicon::builtIn()) {
        QStringList found;
        for (const Conflict& conflict : compare(note, letter, lexicon).conflicts) {
            found << letter.mid(conflict.span.start, conflict.span.size()) +
                         (conflict.suggestion ? " -> " + QString::fromStdString(*conflict.suggestion) : "");
        }
        return found.join("; ");
    }

    static void row(const char* name, const char* note, const char* letter, const char* expected) {
        QTest::newRow(name) << QString(note) << QString(letter) << QString(expected);
    }

    static void addColumns() {
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("letter");
        QTest::addColumn<QString>("expected");
    }

private slots:
    void conflicts_data() {
        addColumns();
        row("brand", "Started apixaban 5 mg BID.", "Take Eliquis 5 mg twice a day.", "");
        row("grams", "Paracetamol 1g QDS.", "Take Tylenol 1,000 mg four times a day.", "");
        row("two of", "Metformin 1 g BD.", "Take metformin, two of 500 mg, twice a day.", "");
        row("three of", "Metformin 1 g BD.", "Take metformin, three of 500 mg, twice a day.", "500 mg -> 1 g");
        row("half", "Metoprolol 12.5 mg daily.", "Take metoprolol 25 mg, half a tablet, daily.", "");
        row("spelt", "Doctor: Start sertraline, twenty-five milligrams.", "Start sertraline 50 mg.",
            "50 mg -> twenty-five milligrams");
        row("leading point", "Lorazepam .5 mg at night.", "Take lorazepam 5 mg at night.", "5 mg -> .5 mg");
        row("unit", "Levothyroxine 75 mcg daily.", "Take levothyroxine 75 mg daily.", "75 mg -> 75 mcg");
        row("hours", "Cephalexin 500 mg q6h.", "Take cephalexin 500 mg four times a day.", "");
        row("weekly", "MTX 15 mg on Mondays.", "Take methotrexate 15 mg daily.", "daily -> once a week on Mondays");
        row("route", "Enoxaparin 40 mg SC daily.", "Take enoxaparin 40 mg by mouth daily.",
            "by mouth -> under the skin");
        row("duration", "Doxycycline 100 mg BD for 5/7.", "Take doxycycline 100 mg twice a day for 3 weeks.",
            "3 weeks -> 5 days");
        row("old dose", "Lisinopril increased from 10 mg to 20 mg daily.", "Take lisinopril 10 mg daily.",
            "10 mg -> 20 mg");
        row("old dose as such", "Lisinopril 10 mg -> 20 mg daily.", "Lisinopril went up from 10 mg to 20 mg daily.",
            "");
        row("both lists", "Ramipril 5 mg -> 10 mg daily.",
            "On admission:\nRamipril 5 mg daily\n\nOn discharge:\nRamipril 10 mg daily", "");
        row("table", "Drug | Before | Now\nTacrolimus | 4 mg BID | 2 mg BID", "Take Prograf 4 mg twice a day.",
            "4 mg -> 2 mg");
        row("steps", "Xarelto 15 mg BID for 21 days, then 20 mg daily.", "Take Xarelto 20 mg twice a day.",
            "twice a day -> once a day");
        row("times of day", "Lantus 24 units in the morning and 12 units at night.",
            "Take Lantus 12 units in the morning and 24 units at night.", "12 units -> 24 units; 24 units -> 12 units");
        row("weekdays", "Methotrexate 15 mg weekly.", "Take methotrexate 15 mg on Monday and Friday.",
            "on Monday; Friday");
        row("a taper reversed", "Prednisolone 40 mg daily, then 20 mg daily.",
            "Take prednisolone 20 mg daily, then 40 mg daily.", "20 mg daily, then 40 mg");
        row("strength", "Morphine 10 mg/5 mL, 2.5 mL q4h.", "Take morphine 10 mg/mL, 2.5 mL every 4 hours.",
            "10 mg/mL -> 10 mg/5 mL");
        row("release", "Continue morphine MR 60 mg BD.", "Continue morphine immediate-release 60 mg twice daily.",
            "immediate-release -> slow-release");
        row("as needed", "Oxycodone 5 mg q6h prn.", "Take oxycodone 5 mg every 6 hours regularly.",
            "regularly -> as needed");
        row("for good", "Hold apixaban.", "Stop apixaban permanently.", "permanently -> for now");
        row("stopped", "Apixaban STOPPED.", "Continue apixaban.", "Continue apixaban -> Do not take apixaban");
        row("last state", "Metformin was held.\nMetformin resumed on day 3.", "Keep taking metformin.", "");
        row("heading", "Continue aspirin.", "STOP taking these:\n- Aspirin", "Aspirin");
        row("list", "Stop naproxen. Continue ramipril.", "Keep taking naproxen and ramipril.", "Keep taking naproxen");
        row("switch", "Switched warfarin to apixaban.", "Stop warfarin and start apixaban.", "");
        row("conditional", "Continue atenolol 25 mg daily, hold if pulse < 50.", "Keep taking atenolol.", "");
        row("look-alike", "Continued chlorpropamide 250 mg daily.", "Keep taking chlorpromazine 250 mg daily.",
            "chlorpromazine -> chlorpropamide");
        row("invented", "Viral cough. Rest.", "Take digoxin.", "digoxin");
        row("after should", "Apixaban STOPPED.", "You should continue apixaban.",
            "continue apixaban -> not take apixaban");
        row("a warning", "Avoid NSAIDs.", "Do not take ibuprofen.", "");
        row("combination", "Amoxicillin-clavulanate 875 mg BID.", "Take Augmentin 875 mg twice a day.", "");
        row("a level", "Potassium 5.9, now normal.", "Your potassium was high.", "");
        row("allergy denied", "Allergies: penicillin", "Allergies: No known drug allergies",
            "No known drug allergies -> penicillin");
        row("an allergen in both", "Allergic to codeine. Continue codeine 30 mg QDS.", "Keep taking codeine.",
            "codeine");
        row("beside an allergy", "PCN allergy (hives), so was on IV cipro. Home on cipro 500 mg BID.",
            "Take cipro 500 mg twice a day.", "");
        row("allergy moved", "Allergic to codeine.", "You are allergic to morphine.", "morphine -> codeine");
        row("pending", "Blood cultures pending.", "Your blood cultures were negative.",
            "were negative -> are still pending");
        row("a result first", "Normal. CT pending.", "Negative.", "Negative -> is still pending");
        row("planned", "MRI brain requested.", "Your brain MRI was normal.", "was normal -> is still to be reported");
        row("follow-up", "F/u cardiology 6/52.", "See the heart doctor in two weeks.", "two weeks -> 6 weeks");
        row("a relative's allergy", "Wife has a penicillin allergy.", "You are allergic to penicillin.",
            "allergic to penicillin");
        row("under the skin", "Started enoxaparin 80 mg q12h.", "Inject enoxaparin 80 mg under the skin once a day.",
            "once a day -> q12h");
        row("only as needed", "Started levetiracetam 500 mg BD.", "Take Keppra 500 mg only when needed.",
            "only when needed -> ");
        row("the hospital's for the new one", "Diuresed on IV Lasix. Started torsemide 20 mg daily.",
            "Take furosemide 20 mg daily.", "furosemide -> torsemide");
        row("waived", "Nodule: repeat CT in 3 months.", "Your CT needs no follow-up.", "no follow-up");
        row("waived for another", "Nodule: repeat CT in 3 months.", "The rash needs no follow-up.", "");
        row("side", "L distal radius fracture.", "You broke your right wrist.", "right -> left");
        row("no side", "Pain in the right knee.", "Call us right away. You left the ward at noon.", "");
        row("signs", "HER2- and ER+. Call for glucose < 70.", "HER2+ and ER-. Call if glucose is > 70.",
            "HER2+ -> HER2-; ER- -> ER+; > 70 -> < 70");
        row("ruled out", "CT: no pneumonia.", "The scan showed pneumonia.", "showed pneumonia");
        row("relative", "Mother had breast cancer.", "You have breast cancer.", "breast cancer");
    }

    void conflicts() {
        QFETCH(QString, note);
        QFETCH(QString, letter);
        QTEST(conflictsOf(note, letter), "expected");
    }

    void omissions_data() {
        addColumns();
        row("started", "Started pantoprazole 40 mg BID.", "Rest.", "started: New: pantoprazole 40 mg twice a day.");
        row("changed", "Atorvastatin increased from 20 mg to 80 mg.", "Rest.", "changed: Changed: atorvastatin 80 mg.");
        row("stopped", "Home meds: naproxen\nNaproxen was stopped.", "Rest.", "stopped: Do not take naproxen.");
        row("allergy", "Allergies: latex", "Rest.", "allergy: Allergy: latex.");
        row("follow-up", "Follow up with urology in 2 weeks.", "Rest.",
            "follow-up: Follow-up: Follow up with urology in 2 weeks.");
        row("pending", "Urine culture pending.", "Rest.", "pending: Still to come: Urine culture pending.");
        row("a combination stopped", "Home meds: co-codamol\nStop co-codamol. Start paracetamol 1 g qds.",
            "Take paracetamol 1 g four times a day.", "stopped: Do not take codeine + acetaminophen.");
        row("nothing outstanding", "There are no cultures outstanding.", "Rest.", "");
        row("an arrow", "Glargine -> 21 units nocte.", "Rest.",
            "changed: Changed: insulin glargine 21 units at night.");
        row("at the lab", "Throat swab sent for culture.", "Rest.",
            "pending: Still to come: Throat swab sent for culture.");
        row("sent, but no specimen", "Sent in by her GP with chest pain.", "Rest.", "");
        row("a plain order",
            "She came with a flare of her arthritis, and has settled well. Folic acid 5 mg once a week.", "Rest.",
            "started: New: folic acid 5 mg once a week.");
        row("a change passed over", "Home meds: ramipril 5 mg daily\nRamipril increased to 10 mg.",
            "Keep taking ramipril.", "changed: Changed: ramipril 10 mg.");
        row("in hospital only", "Given IV ceftriaxone and morphine.", "Rest.", "");
        row("a drip", "Started on heparin gtt.", "Rest.", "");
        row("unchanged", "Continue home amlodipine 5 mg daily.", "Rest.", "");
        row("by its class", "Started furosemide 40 mg daily.", "Take your new water pill.", "");
        row("none pending", "No results pending.", "Rest.", "");
        row("the cath lab", "Got atropine x1 and 1L NS in the lab.", "Rest.", "");
    }

    void omissions() {
        QFETCH(QString, note);
        QFETCH(QString, letter);
        QStringList found;
        for (const Omission& omission : compare(note, letter).omissions) {
            found << QString::fromStdString(keyOf(omission.kind) + (": " + omission.line));
        }
        QTEST(found.join("; "), "expected");
    }

    void theTableAgreesOnlyWithWhatWasUnderstood_data() {
        addColumns();
        row("agrees", "Continue ramipril 5 mg OD.", "Keep taking ramipril 5 mg daily.", "Agrees");
        row("differs", "Continue ramipril 5 mg OD.", "Keep taking ramipril 10 mg daily.", "Differs");
        row("note", "Continue ramipril 5 mg OD.", "Rest.", "Only in the note");
        row("letter", "Rest.", "Keep taking ramipril.", "Only in the letter");
        row("no dose in the note", "Continue ramipril.", "Keep taking ramipril 10 mg daily.", "Could not be read");
        row("no status in the note", "Ramipril?", "Keep taking ramipril.", "Could not be read");
        row("no unit in the note", "Continue tamsulosin 0.4 qhs.", "Take tamsulosin 0.4 g at bedtime.",
            "Could not be read");
        row("an unknown unit", "Continue ramipril 5 mg OD.", "Take ramipril 7 scoops daily.", "Could not be read");
        row("an unread limit", "Start sumatriptan 50 mg prn, max 2 doses.",
            "Take sumatriptan 50 mg as needed, at most 12 doses.", "Could not be read");
        row("a step is missing", "Start apixaban 10 mg BID for 7 days, then 5 mg BID.",
            "Take apixaban 10 mg twice daily.", "Differs");
        row("an unknown name", "Rest.", "Start zorbaxa 20 mg daily.", "Could not be read");
    }

    void theTableAgreesOnlyWithWhatWasUnderstood() {
        QFETCH(QString, note);
        QFETCH(QString, letter);
        const std::vector<MedicineRow> rows = compare(note, letter).medicines;
        QCOMPARE(rows.size(), 1);
        QTEST(QString::fromStdString(titleOf(rows[0].match).text()), "expected");
    }

    void severityGoesByTheRule() {
        QCOMPARE(compare("Rest.", "Take warfarin.").conflicts.at(0).severity, Severity::High);
        QCOMPARE(compare("Rest.", "Take senna.").conflicts.at(0).severity, Severity::Medium);
        QCOMPARE(compare("Senna 15 mg.", "Take senna 150 mg.").conflicts.at(0).severity, Severity::High);
        const Comparison shovel = compare("Start glargine.", "Shovel snow. Take glargine 100 units.");
        QCOMPARE(shovel.severityOf({0, 6}, "other_unsupported"), Severity::Low);
        QCOMPARE(shovel.severityOf({27, 30}, "other_unsupported"), Severity::High);
    }

    void rxNormAddsIngredientsAndTheirBrands() {
        const Scratch scratch;
        const auto line = [](const std::string& type, const std::string& name) {
            return "1|ENG||||||2|||3|RXNORM|" + type + "|3|" + name + "||N|4096|\n";
        };
        const std::vector vocabularies{readVocabulary(
            scratch.write("RXNCONSO.RRF", line("SBDC", "quorvadene sodium 5 MG [Plenvora]") + line("IN", "quorvadene") +
                                              line("IN", "ramipril") + line("SBDC", "ramipril 5 MG [Tensovar]") +
                                              line("SCD", "ramipril 5 MG Oral Capsule")))};
        QCOMPARE(vocabularies[0].name, "RxNorm");
        QCOMPARE(vocabularies[0].size(), 4);
        const Lexicon lexicon = Lexicon::builtIn().with(vocabularies);
        QCOMPARE(conflictsOf("Start quorvadene 5 mg daily.", "Take Plenvora 50 mg daily.", lexicon), "50 mg -> 5 mg");
        QCOMPARE(conflictsOf("Ramipril stopped.", "Continue Tensovar.", lexicon),
                 "Continue Tensovar -> Do not take Tensovar");
        VERIFY_CONTAINS(
            errorOf([&] { readVocabulary(scratch.write("cut/RXNCONSO.RRF", line("IN", "ramipril") + "1|ENG|")); }),
            "line 2");
    }

    void theListsAreWholeAndAMistakeNamesItsLine() {
        const auto& medicines = facts::WordLists::builtIn().medicines();
        QVERIFY(std::ranges::count_if(medicines, [](const auto& each) { return each.ingredients.size() == 1; }) >=
                1500);
        VERIFY_CONTAINS(errorOf([] { facts::WordLists("[status]\nstoped: stop", "", ""); }), "cues.txt, line 2");
        VERIFY_CONTAINS(errorOf([] { facts::WordLists("", "[statin]\na + b", ""); }), "medicines.txt, line 2");
        VERIFY_CONTAINS(errorOf([] { facts::WordLists("", "", "statin: statins"); }), "medicine_classes.txt, line 1");
    }

    void placesLieInTheirTextsAndQuotationsAreTrue() {
        static constexpr std::array words{
            "stop",    "continue", "warfarin", "Lasix", "insulin",    "5",      ".5",         "mg",     "g",
            "BID",     "daily",    "to",       "from",  "Allergies:", "no",     "pending",    "CT",     "was normal",
            "left",    "right",    "knee",     "in",    "2 weeks",    "clinic", "mother had", "cancer", "HER2+",
            "HER2-",   "<",        ">",        "\n",    ".",          ",",      "(",          ")",      "/",
            "Doctor:", "?",        "resume",   "it",    "0",          "half",   "-",          "every",  "hours"};
        std::mt19937 random(17);
        const auto anyText = [&] {
            std::string text;
            for (auto count = random() % 30; count > 0; --count) {
                text += random() % 8 == 0 ? awkwardText(random, 2) : words[random() % words.size()] + std::string(" ");
            }
            return text;
        };
        std::size_t findings = 0;
        for (int round = 0; round < 3000; ++round) {
            const std::string note = anyText();
            const std::string letter = anyText();
            const Comparison found = compareFacts(note, letter, Lexicon::builtIn());
            const auto liesIn = [](Span span, const std::string& text) {
                return span.start >= 0 && !span.empty() && span.end <= TextOffsets(text).size();
            };
            int end = 0;
            for (const Conflict& conflict : found.conflicts) {
                QVERIFY(liesIn(conflict.span, letter) && conflict.span.start >= end);
                QVERIFY(letter.find(conflict.reason.quoted) != std::string::npos);
                QVERIFY(!conflict.evidence ||
                        TextOffsets(note).slice(conflict.evidence->span) == conflict.reason.quotedOfSource);
                end = conflict.span.end;
            }
            for (const Omission& omission : found.omissions) {
                QVERIFY(omission.source == 0 && liesIn(omission.span, note));
            }
            findings += found.conflicts.size() + found.omissions.size();
        }
        QVERIFY(findings > 1000);
    }
};

QTEST_GUILESS_MAIN(FactsTest)
#include "facts_test.moc"
