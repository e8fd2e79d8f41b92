#include "core/nn/known_models.h"
#include "tests/support/models.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// A small Llama's configuration, with some keys replaced.
ModelConfig configWith(const QByteArray& changes) {
    QJsonObject config = QJsonDocument::fromJson(readFile(smallModel() / "config.json").c_str()).object();
    const QJsonObject changed = QJsonDocument::fromJson("{" + changes + "}").object();
    for (const QString& key : changed.keys()) {
        config[key] = changed[key];
    }
    return readModelConfig(Scratch().write("config.json", QJsonDocument(config).toJson().toStdString()));
}

} // namespace

class ModelConfigTest : public QObject {
    Q_OBJECT

private slots:
    void refusals_data() {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* changes, const char* cause) {
            QTest::newRow(name) << QByteArray(changes) << QString(cause);
        };
        row("another family", "\"model_type\": \"gpt2\", \"architectures\": [\"GPT2LMHeadModel\"]",
            "\"GPT2LMHeadModel\" is not supported");
        row("another head", "\"architectures\": [\"LlamaForSequenceClassification\"]",
            "LlamaForSequenceClassification");
        row("activation", "\"hidden_act\": \"gelu\"", "\"gelu\"");
        row("rope", "\"rope_scaling\": {\"rope_type\": \"longrope\"}", "\"longrope\"");
        row("quantised", "\"quantization_config\": {}", "already quantised");
        row("no heads", "\"num_attention_heads\": 0", "\"num_attention_heads\" is missing or out of range");
        row("uneven heads", "\"num_key_value_heads\": 3", "do not fit together");
        row("wrong type", "\"hidden_size\": \"wide\"", "\"hidden_size\" has the wrong type");
        row("BOS outside the vocabulary", "\"bos_token_id\": 99999", "bos_token_id");
    }

    void refusals() {
        QFETCH(QByteArray, changes);
        QFETCH(QString, cause);
        const QString error = errorOf([&] { configWith(changes); });
        VERIFY_CONTAINS(error, "config.json: ");
        VERIFY_CONTAINS(error, cause);
    }

    void bosFallsBackToTheFirstEos() {
        QCOMPARE(configWith("\"bos_token_id\": null, \"eos_token_id\": [7, 9]").bos, 7);
    }

    void mistralSlidesUnlessItsWindowIsNull() {
        QCOMPARE(configWith("\"model_type\": \"mistral\"").windowOf(0), 4096);
        QCOMPARE(configWith("\"model_type\": \"mistral\", \"sliding_window\": null").windowOf(0), 0);
        QCOMPARE(configWith("\"model_type\": \"qwen2\", \"sliding_window\": 8, \"max_window_layers\": 0").windowOf(0),
                 0);
    }

    void listedShapesHaveTheSizeInTheirNames() {
        const QRegularExpression size("-([0-9.]+)([MB])$");
        QCOMPARE(knownModels().size(), 9);
        for (const KnownModel& model : knownModels()) {
            const auto named = size.match(QString::fromUtf8(model.name));
            const double ratio = static_cast<double>(model.shape.parameters()) /
                                 (named.captured(1).toDouble() * (named.captured(2) == "M" ? 1e6 : 1e9));
            QVERIFY2(ratio > 0.99 && ratio < 1.04, qPrintable(named.captured()));
        }
    }
};

QTEST_GUILESS_MAIN(ModelConfigTest)
#include "model_config_test.moc"
