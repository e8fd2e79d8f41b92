#include "core/engine/models.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/reader.h"
#include "tests/oracle/tolerance.h"
#include "tests/support/models.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

QStringList linesOf(const std::string& name) {
    return QString::fromStdString(readFile(repositoryFile("tests/oracle/expected/" + name)))
        .split('\n', Qt::SkipEmptyParts);
}

/// The recorded columns of each document.
std::map<std::string, std::map<std::string, std::vector<double>>> readExpected(const QString& name) {
    const QStringList lines = linesOf(name.toStdString() + ".csv");
    const QStringList header = lines.first().split(',');
    std::map<std::string, std::map<std::string, std::vector<double>>> expected;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(',');
        for (int column = 1; column < cells.size(); ++column) {
            expected[cells[0].toStdString()][header[column].toStdString()].push_back(cells[column].toDouble());
        }
    }
    return expected;
}

std::map<std::string, Measurement> measure(const LocalModel& model, bool portableKernels, const std::string& source,
                                           const std::vector<Record>& records) {
    std::map<std::string, Measurement> results;
    std::map<std::string, std::vector<PairProber::Summary>> bySource;
    for (const Record& record : records) {
        bySource[record.document.source].push_back({record.document.summary, [&](Measurement measured) {
                                                        results[record.document.id] = std::move(measured);
                                                    }});
    }
    const ModelConfig config = readModelConfig(model.folder / "config.json");
    Placement placement = placeModel(config, {DeviceChoice::Cpu, Precision::Float32}, detectHardware(false));
    placement.portableKernels = portableKernels;
    PairProber prober(LanguageModel::load(model.folder, config, placement), Tokenizer(model.folder / "tokenizer.json"));
    prober.start({source_id::paper, source}, {});
    for (const auto& [note, summaries] : bySource) {
        prober.add(note, summaries);
    }
    prober.flush();
    return results;
}

} // namespace

class OracleTest : public QObject {
    Q_OBJECT

private slots:
    void featuresMatchTheReference_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("portable");
        for (const char* name : {"smollm", "llama31", "openbiollm", "biomistral", "qwen2", "qwen3", "smollm2-135m",
                                 "llama31-masked", "qwen2-masked", "smollm2-135m-masked"}) {
            QTest::addRow("%s, the CPU's kernels", name) << QString(name) << false;
            QTest::addRow("%s, a GPU's kernels", name) << QString(name) << true;
        }
    }

    void featuresMatchTheReference() {
        QFETCH(QString, name);
        QFETCH(bool, portable);
        const bool masked = name.endsWith("-masked");
        const std::string source = masked ? source_id::masked : source_id::paper;
        const bool real = name.startsWith("smollm2-135m");
        const ModelRequest request =
            real ? ModelRequest{testModel} : ModelRequest{smallModel(name.section('-', 0, 0).toStdString()).string()};
        const char* ofRealModel = masked ? "masked_pairs.jsonl" : "smollm2_pairs.jsonl";
        const auto actual = measure(fetchModel(request, {}), portable, source,
                                    readCorpus(repositoryFile("tests/oracle") / (real ? ofRealModel : "pairs.jsonl")));

        auto expected = readExpected(name);
        QCOMPARE(actual.size(), expected.size());
        QStringList differing;
        for (auto& [id, columns] : expected) {
            const Measurement& measured = actual.at(id);
            const auto ids = columns.extract("token_id").mapped();
            QVERIFY2(std::ranges::equal(measured.tokens, ids, {}, &Token::id), id.c_str());
            const FeatureTable& table = measured.blocks.at(source);
            QCOMPARE(table.names().size(), columns.size());
            for (const auto& [column, values] : columns) {
                // After a one-word source, rollout has one weight next to 1 and an entropy of 0.00005. That weight's
                // last few bits, which vary with the CPU in the reference too, are then over 0.5% of it.
                const double noise =
                    column.find("rollout_entropy") != std::string::npos ? 5 * std::numeric_limits<float>::epsilon() : 0;
                if (shareAgreeing(table.column(column), values, noise) < 0.99) {
                    differing << QString::fromStdString(id) + ":" + QString::fromStdString(column);
                }
            }
        }
        QCOMPARE(differing.join(' '), "");
    }

    void setsHoldTheReferencesColumns() {
        const QRegularExpression fromText("^(medical_|is_medical|ner_|freq|idf|rarity|cpmi)");
        const QStringList lines = linesOf("sets.txt");
        QCOMPARE(lines.size(), 16);
        for (const QString& line : lines) {
            const QStringList words = line.split(' ');
            QStringList actual;
            for (const std::string& name : columnsOf(words[0].toStdString(), {words[1].toInt(), words[2].toInt()})) {
                actual << QString::fromStdString(name);
            }
            actual.removeIf([&](const QString& name) { return name.contains(fromText); });
            QStringList expected = words.mid(3);
            actual.sort();
            expected.sort();
            QCOMPARE(actual, expected);
        }
    }
};

QTEST_GUILESS_MAIN(OracleTest)
#include "oracle_test.moc"
