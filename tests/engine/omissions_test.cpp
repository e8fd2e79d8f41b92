#include "core/engine/note_sentences.h"
#include "core/engine/omissions.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

class OmissionsTest : public QObject {
    Q_OBJECT

private slots:
    void omissions_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("listed");
        QTest::newRow("started and stopped")
            << "Started apixaban. Home aspirin was stopped." << "Rest." << "Started apixaban;Stopped or held aspirin;";
        QTest::newRow("a brand") << "Started apixaban." << "Take Eliquis." << "";
        QTest::newRow("a lay class") << "Lasix was increased." << "Take your water pill." << "";
        QTest::newRow("another of the class") << "Started apixaban." << "Take warfarin." << "Started apixaban;";
        QTest::newRow("only given") << "Got morphine in the ED." << "Rest." << "";
        QTest::newRow("not started") << "Heparin was not started." << "Rest." << "";
        QTest::newRow("another clause") << "Told to stop it, can use APAP." << "Rest." << "";
        QTest::newRow("once") << "Held metformin. Resumed metformin." << "Rest." << "Stopped or held metformin;";
        QTest::newRow("a service") << "F/u with cardiology." << "Rest." << "Follow-up cardiology;";
        QTest::newRow("its lay name") << "F/u with cardiology." << "See the heart doctor." << "";
        QTest::newRow("a test") << "Colonoscopy in 6 wk. Had a CT today." << "Rest." << "Follow-up Colonoscopy;";
        QTest::newRow("lower case") << "heparin was stopped. got morphine." << "Rest." << "Stopped or held heparin;";
    }

    void omissions() {
        QFETCH(QString, source);
        QFETCH(QString, summary);
        QString found;
        for (const Omission& each : findOmissions(source.toStdString(), summary.toStdString(), Lexicon::builtIn())) {
            found +=
                QString::fromStdString(each.title().text()) + " " + source.mid(each.span.start, each.span.size()) + ";";
        }
        QTEST(found, "listed");
    }

    void aNoteWithoutPunctuationLosesNoCueAndShowsOnlyAPassage() {
        std::string filler;
        for (int word = 0; word < 60; ++word) {
            filler += "slept ";
        }
        for (std::size_t before = 0; before < filler.size(); before += 6) {
            const auto found =
                findOmissions(filler.substr(0, before) + "started apixaban " + filler, "Rest.", Lexicon::builtIn());
            QCOMPARE(found.size(), 1);
            QVERIFY(found[0].passage.contains(found[0].span.start) && found[0].passage.size() <= longestPassage);
        }
    }
};

QTEST_GUILESS_MAIN(OmissionsTest)
#include "omissions_test.moc"
