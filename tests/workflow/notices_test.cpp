#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/reviewers.h"

using namespace revprobe;
using namespace revprobe::test;

/// No export lets a pair look clean that was not checked like any other.
class NoticesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    std::optional<Project> project_;

    /// The lines that name the document.
    QString about(const char* id, const char* format) const {
        return exported(*project_, format).replace("\n<passage", "<passage").split('\n').filter(id).join('\n');
    }

private slots:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", scratch_.path("cache").string());
        const auto model = copyOfModel(scratch_, "qwen3");
        const QString config = QString::fromStdString(readFile(model / "config.json"));
        scratch_.write("qwen3/config.json", QString(config)
                                                .replace(QRegularExpression(R"("max_position_embeddings": *\d+)"),
                                                         R"("max_position_embeddings": 512)")
                                                .toStdString());
        project_ = imported(scratch_, labelledPairs(4));
        const Document plain = labelledPair(9);
        addPair(*project_, {"empty", "N/A", plain.summary});
        addPair(*project_, {"mixed", "MRN: 1234567. " + plain.source, "MRN: 7654321. " + plain.summary});
        addPair(*project_, {"long", QByteArray("He had chest pain. ").repeated(200).toStdString(), plain.summary});
        probeProject(engine, *project_, {.model = model.string(), .runtime = {DeviceChoice::Cpu}});
        trainProject(engine, *project_, {});
        addPair(*project_, {"waiting", plain.source, plain.summary});
        for (const Key key : project_->documents().all()) {
            std::vector<Finding> certain = ReviewEditor(*project_, key, "A").items(1);
            for (Finding& finding : certain) {
                finding.verdict = Verdict::Dismissed;
            }
            say(*project_, "A", certain, key);
            sign(*project_, "A", key);
        }
    }

    void aPairThatCannotBeJudgedHasNoScores() {
        QVERIFY(!DocumentResult::load(*project_, 5).checked());
        QVERIFY(!about("empty", "jsonl").contains("flags") && !about("waiting", "jsonl").contains("flags"));
        VERIFY_CONTAINS(about("empty", "jsonl"), R"("alerts":["no-source"])");
        VERIFY_CONTAINS(about("mixed", "jsonl"), R"("alerts":["other-patient"],"flags")");
        VERIFY_CONTAINS(about("long", "jsonl"), "read_in_windows");
    }

    void everyExportSaysIt_data() {
        QTest::addColumn<QByteArray>("format");
        for (const char* format : {"findings", "tokens", "reviewed", "corrected", "bioc", "label-studio", "doccano"}) {
            QTest::newRow(format) << QByteArray(format);
        }
    }

    void everyExportSaysIt() {
        QFETCH(QByteArray, format);
        const auto says = [&](const char* id) { return about(id, format.constData()).replace('_', '-'); };
        VERIFY_CONTAINS(says("empty"), "no-source");
        VERIFY_CONTAINS(says("empty"), "not-checked");
        VERIFY_CONTAINS(says("waiting"), "not-checked");
        VERIFY_CONTAINS(says("mixed"), "other-patient");
        VERIFY_CONTAINS(says("long"), "read-in-windows");
        QVERIFY(!says("mixed").contains("not-checked") && !says("pair-1").contains("not-checked"));
    }

    void featuresAndBratSayItToo() {
        QVERIFY(exported(*project_, "features").section('\n', 0, 0).endsWith(",windows"));
        QVERIFY(about("waiting", "features").endsWith(",,0"));
        QCOMPARE_GT(about("long", "features").section(',', -1).toInt(), 1);
        std::ostringstream npz;
        exportProject(*project_, {"npz"}, npz);
        QVERIFY(npz.str().find("doc_notices.npy") != std::string::npos);
        QVERIFY(npz.str().find(Blob::of(std::u32string_view(U"waiting")).bytes) != std::string::npos);

        exportProject(*project_, {"brat"}, scratch_.path("brat"));
        VERIFY_CONTAINS(QString::fromStdString(readFile(scratch_.path("brat/NOTICES"))), "empty not-checked no-source");
    }

    void whatAnExportAddsIsNotImportedAgain() {
        for (const char* format : {"jsonl", "corrected", "bioc", "label-studio", "doccano"}) {
            for (const Record& record : readCorpusText(exported(*project_, format).toStdString(), format)) {
                QCOMPARE(record.document.metadata, "{}");
            }
        }
        const std::string own = R"({"alerts":["falls"],"review_status":"final"})";
        QCOMPARE(readCorpusText(
                     toNativeLine({.id = "a", .source = "Gout.", .summary = "Gout.", .metadata = own}, nullptr), "own")
                     .at(0)
                     .document.metadata,
                 own);
    }

    void featuresThatLearnedFromLabelsMustBeAskedFor() {
        QVERIFY(!exported(*project_, "features").contains("probe_"));
        std::ostringstream out;
        exportProject(*project_, {.format = "features", .withHeads = true}, out);
        QVERIFY(out.str().find("probe_all") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(NoticesTest)
#include "notices_test.moc"
#include <QRegularExpression>
