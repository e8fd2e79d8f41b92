#include "core/lexicon/lexicon.h"
#include "core/text/offsets.h"
#include "tests/support/support.h"

#include <set>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// Each term's text and entity code, as "aspirin=2|fever=3".
QString tagged(const std::string& text, const Lexicon& lexicon = Lexicon::builtIn()) {
    const TextOffsets offsets(text);
    QStringList terms;
    for (const Term& term : lexicon.tag(text)) {
        terms << QString::fromUtf8(offsets.slice(term.span)) + "=" + QString::number(static_cast<int>(term.type));
    }
    return terms.join('|');
}

Lexicon withConcepts(std::string_view text, std::string_view listed = "") {
    return {listed, std::array{Lexicon::ConceptFile{"concepts.txt", text}}};
}

QString mentioned(const std::string& text, const Lexicon& lexicon) {
    const TextOffsets offsets(text);
    QStringList found;
    for (const Mention& mention : lexicon.mentions(text)) {
        found << QString::fromUtf8(offsets.slice(mention.span)) + "=" + QString::number(mention.sense);
    }
    return found.join('|');
}

} // namespace

class LexiconTest : public QObject {
    Q_OBJECT

private slots:
    void tags_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("terms");
        const auto row = [](const char* name, const char* text, const char* terms) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(terms);
        };
        row("nothing", "", "");
        row("codes", "biopsy, aspirin, fever, BRCA1, lymphoma, platelet, liver, tendon, urine, sodium, abscess",
            "biopsy=1|aspirin=2|fever=3|BRCA1=4|lymphoma=5|platelet=6|liver=7|tendon=8|urine=9|sodium=10|abscess=11");
        row("code points and case", "💊é ASPIRIN/Plavix", "ASPIRIN=2|Plavix=2");
        row("whole words", "painting a delivery, éheart, heart2", "");
        row("abbreviations", "SOB, two TIAs, Copd; a sob, a cap, a pad, Tia", "SOB=3|TIAs=3|Copd=3");
        row("plurals", "kidneys, arteries, abscesses, stitches, metastases, vertebrae, blood thinners",
            "kidneys=7|arteries=7|abscesses=11|stitches=1|metastases=5|vertebrae=7|blood thinners=2");
        row("longest", "congestive heart failure and lung cancer", "congestive heart failure=3|lung cancer=5");
        row("wrapped", "heart \r\n  attack, hyper-\ntension", "heart \r\n  attack=3|hyper-\ntension=3");
        row("hyphens", "x-ray, x ray, xray, blood-thinner", "x-ray=1|x ray=1|xray=1|blood-thinner=2");
        row("breaks", "chest\n\npain, chest\n- pain, chest. Pain, chest - pain",
            "chest=7|pain=3|chest=7|pain=3|chest=7|Pain=3|chest=7|pain=3");
        row("a space is not inside a word", "no se, in fusion", "");
        row("possessives", "Crohn’s disease, Parkinson disease", "Crohn’s disease=3|Parkinson disease=3");
        row("a bare apostrophe", "Graves' disease, 'kidneys'", "Graves' disease=3|kidneys=7");
        row("initials", "C. diff and E.coli", "C. diff=3|E.coli=1");
        row("stems", "Quinapril, esmolol, nivolumab, cefotaxime", "Quinapril=2|esmolol=2|nivolumab=2|cefotaxime=2");
        row("not stems", "In April Tanvir and Caine left a nib in Cefalu", "");
    }

    void tags() {
        QFETCH(QString, text);
        QFETCH(QString, terms);
        QCOMPARE(tagged(text.toStdString()), terms);
    }

    void confidenceSaysHowATermWasFound() {
        const std::vector<Term> terms = Lexicon::builtIn().tag("lisinopril, quinapril, biopsy, chronic");
        QCOMPARE(terms.size(), 4);
        QCOMPARE(terms[0].confidence, 1.0F);
        QCOMPARE(terms[1].confidence, 0.85F);
        QCOMPARE(terms[2].confidence, 1.0F);
        QCOMPARE(terms[3].confidence, 0.6F);
        QCOMPARE(terms[3].type, EntityType::Other);
    }

    void anAccentMatchesInEitherForm() {
        QCOMPARE(Lexicon("[disease]\nm\u00E9ni\u00E8re").tag("Me\u0301nie\u0300re").size(), 1);
    }

    void aLongerTermWinsOverAnEarlierOne() {
        const Lexicon lexicon("[organ]\nchest\n[disease]\nchest pain\n[drug]\npain medicine");
        QCOMPARE(tagged("chest pain medicine", lexicon), "chest=7|pain medicine=2");
    }

    void identityFollowsOnlyTheContent() {
        const std::string identity = Lexicon("[drug]\na, b").identity();
        QCOMPARE(Lexicon("# A note\r\n[drug]\r\nb\r\na\r\n").identity(), identity);
        QVERIFY(Lexicon("[drug]\na, c").identity() != identity);
        QVERIFY(Lexicon("[gene]\na, b").identity() != identity);
    }

    void aBadDefinitionIsRefused() {
        VERIFY_CONTAINS(errorOf([] { Lexicon("aspirin").identity(); }), "line 1: expected a known heading");
        VERIFY_CONTAINS(errorOf([] { Lexicon("\n[drugs]").identity(); }), "line 2: expected a known heading");
        VERIFY_CONTAINS(errorOf([] { Lexicon("[drug]\na\n[gene]\na").identity(); }), "line 4");
    }

    void mentionsGiveEveryConceptOfEveryTerm() {
        const Lexicon lexicon = withConcepts("[disease]\npneumonia, PNA, lung infection\ninfection\n"
                                             "multiple sclerosis, MS\n[drug]\nmorphine, MS",
                                             "[organ]\nlung\n[disease]\npneumonia\n[drug stem]\n-pril");
        QCOMPARE(mentioned("é PNA, pna, Pneumonia, lung infections; MS; quinapril", lexicon),
                 "PNA=0|Pneumonia=0|lung=4|lung infections=0|infections=1|MS=2|MS=3");
        QCOMPARE(tagged("MS", lexicon), "MS=3");
    }

    void builtInParaphrasesShareAConcept() {
        const auto senses = [](std::string_view text) {
            std::set<int> found;
            for (const Mention& mention : Lexicon::builtIn().mentions(text)) {
                found.insert(mention.sense);
            }
            return found;
        };
        QVERIFY(!senses("PNA").empty());
        QCOMPARE(senses("PNA"), senses("pneumonia"));
        QCOMPARE(senses("Lasix"), senses("furosemide"));
        const std::vector<int> broader = Lexicon::builtIn().broader(*senses("Lasix").begin());
        QVERIFY(std::ranges::any_of(broader, [&](int sense) { return senses("water pill").contains(sense); }));
    }

    void shorthandIsMentionedButNotTagged() {
        const Lexicon lexicon = withConcepts("[wording]\nweek, wk\nfollow-up, f/u\nstopped, d/c'd\nheadache, ha\n"
                                             "[disease]\nT2DM, dm2");
        const std::string text = "F/U x2wks, f / u, d/c’d, has T2DM, DM2";
        QCOMPARE(mentioned(text, lexicon), "F/U=1|wks=0|d/c’d=2|T2DM=4|DM2=4");
        QCOMPARE(mentioned("I'd wait 3d", withConcepts("[wording]\nday, d")), "d=0");
        QCOMPARE(tagged(text, lexicon), "T2DM=3|DM2=3");
    }

    void broaderConceptsComeNearestFirst() {
        const Lexicon lexicon = withConcepts("[drug]\ndrug > loop\ndiuretic > drug\nloop > diuretic\nlasix > loop");
        QCOMPARE(lexicon.parents(3), std::vector{2});
        QCOMPARE(lexicon.broader(3), (std::vector{2, 1, 0}));
        QCOMPARE(lexicon.broader(2), (std::vector{1, 0}));
        QVERIFY(lexicon.broader(99).empty());
    }

    void identityFollowsTheConcepts() {
        const std::string identity = withConcepts("[drug]\na, b > c\nc").identity();
        QCOMPARE(withConcepts("[drug]\nc\nb, a > c").identity(), identity);
        QVERIFY(withConcepts("[drug]\na, b\nc").identity() != identity);
        QVERIFY(withConcepts("[drug]\na > c\nc, b").identity() != identity);
    }

    void badConceptsAreRefused() {
        VERIFY_CONTAINS(errorOf([] { withConcepts("[drug]\na > b"); }), "concepts.txt, line 2: no line starts with");
        VERIFY_CONTAINS(errorOf([] { withConcepts("[drug]\na; b"); }), "line 2: \"a; b\" is malformed");
    }

    void termsStayInOrderAmidAwkwardText() {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            std::string text;
            for (int piece = 0; piece < 5; ++piece) {
                text += awkwardText(random, round % 6) + " heart failure " + awkwardText(random, 2);
            }
            QCOMPARE(tagged(text), QStringList(5, "heart failure=3").join('|'));
        }
    }

    void longRunsAreHandled() {
        const QByteArray text = QByteArray("a-").repeated(50'000) + QByteArray(100'000, 'x') +
                                QByteArray(100'000, ' ') + QByteArray("heart-").repeated(50'000);
        QCOMPARE(Lexicon::builtIn().tag(text.toStdString()).size(), 50'000);
    }
};

QTEST_GUILESS_MAIN(LexiconTest)
#include "lexicon_test.moc"
