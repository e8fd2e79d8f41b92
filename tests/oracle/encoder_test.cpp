#include "core/engine/models.h"
#include "core/evidence/encoder/encoder_pass.h"
#include "tests/oracle/tolerance.h"
#include "tests/support/models.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// As record_encoder.py has it.
constexpr std::size_t recordedStep = 64;

QJsonArray readExpected() {
    const std::string text = readFile(repositoryFile("tests/oracle/expected/encoder.json"));
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).array();
}

std::vector<double> numbersOf(const QJsonValue& list) {
    std::vector<double> numbers;
    for (const auto& value : list.toArray()) {
        numbers.push_back(value.toDouble());
    }
    return numbers;
}

std::vector<EncoderInput> inputsOf(const QJsonArray& records) {
    std::vector<EncoderInput> inputs;
    for (const auto& each : records) {
        const QJsonObject record = each.toObject();
        const std::vector<double> ids = numbersOf(record["ids"]);
        const int end = 1 + record["premise"].toInt();
        inputs.push_back({{ids.begin(), ids.end()}, {1, end}, {end + 1, static_cast<int>(ids.size()) - 1}});
    }
    return inputs;
}

std::vector<float> recordedPartOf(const StateTable& states) {
    std::vector<float> values;
    for (std::size_t at = 0; at < states.values.size(); at += recordedStep) {
        values.push_back(toFloat(states.values[at]));
    }
    return values;
}

EncoderPass load(Precision precision, bool portable) {
    const Placement placement{.precision = precision, .blocks = {{"cpu"}}, .portableKernels = portable};
    return {fetchModel(encoderFor(testModel)).folder, placement, {}, {}};
}

double cosine(const std::vector<float>& one, const std::vector<double>& other) {
    const auto dot = [](const auto& left, const auto& right) {
        return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
    };
    return dot(one, other) / std::sqrt(dot(one, one) * dot(other, other));
}

} // namespace

class EncoderTest : public QObject {
    Q_OBJECT

private slots:
    void itMatchesTransformers_data() {
        QTest::addColumn<bool>("portable");
        QTest::newRow("the CPU's kernels") << false;
        QTest::newRow("a GPU's kernels") << true;
    }

    void itMatchesTransformers() {
        QFETCH(bool, portable);
        const QJsonArray expected = readExpected();
        const std::vector<EncoderReading> readings = load(Precision::Float32, portable).read(inputsOf(expected), {});
        QCOMPARE(readings.size(), 3);
        for (int i = 0; i < readings.size(); ++i) {
            QCOMPARE(shareAgreeing(readings[i].verdicts, numbersOf(expected[i]["verdicts"]), 0), 1);
            for (int slot = 0; slot < readings[i].states.size(); ++slot) {
                const std::vector<double> states = numbersOf(expected[i]["states"][slot]);
                const std::vector<float> own = recordedPartOf(readings[i].states[slot]);
                QCOMPARE(own.size(), states.size());
                QCOMPARE_GE(shareAgreeing(own, states, 0), 0.99);
            }
        }
    }

    void aLowerPrecisionStaysClose_data() {
        QTest::addColumn<Precision>("precision");
        QTest::newRow("int8") << Precision::Int8;
        QTest::newRow("bfloat16") << Precision::BFloat16;
    }

    void aLowerPrecisionStaysClose() {
        QFETCH(Precision, precision);
        const QJsonArray expected = readExpected();
        const std::vector<EncoderInput> inputs = inputsOf(expected);
        const EncoderReading reading = load(precision, false).read(std::span(inputs).first(1), {}).front();
        // The note stops what the letter continues.
        QCOMPARE_GT(reading.verdicts[0], std::log(0.9));
        QCOMPARE_GT(cosine(recordedPartOf(reading.states[1]), numbersOf(expected[0]["states"][1])), 0.95);
    }
};

QTEST_GUILESS_MAIN(EncoderTest)
#include "encoder_test.moc"
