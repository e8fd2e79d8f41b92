#include "core/nn/hub/model_source.h"
#include "core/nn/known_models.h"
#include "core/text/offsets.h"
#include "tests/tokenizer/recorded.h"

using namespace revprobe;
using namespace revprobe::test;

class RealVocabulariesTest : public QObject {
    Q_OBJECT

private slots:
    void smolLm2MatchesTheLibrary() {
        const LocalModel model = fetchModel({.name = testModel, .files = ModelRequest::Files::Tokenizer});
        compareWithRecorded(Tokenizer(model.folder / "tokenizer.json"), "smollm2");
    }

    void theEncodersMatchesTheLibrary() {
        const LocalModel model = fetchModel({encoderModel, encoderRevision, ModelRequest::Files::Tokenizer});
        const Tokenizer tokenizer(model.folder / "tokenizer.json");
        compareWithRecorded(tokenizer, "deberta");
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            const std::string text = awkwardText(random, 12);
            const std::vector<Span> offsets = tokenizer.encode(text).offsets;
            QVERIFY(std::ranges::is_sorted(offsets, {}, &Span::start));
            QVERIFY(offsets.empty() || offsets.back().end <= TextOffsets(text).size());
        }
    }

    void convertedVocabulariesMatchTheLibrary_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"mistral-legacy", "mistral-metaspace", "llama3"}) {
            QTest::newRow(name) << name;
        }
    }

    void convertedVocabulariesMatchTheLibrary() {
        QFETCH(QString, name);
        const std::filesystem::path folder = userCacheFolder() / "revprobe" / "test-vocabularies";
        const std::filesystem::path file = folder / (name.toStdString() + ".json");
        if (!exists(file)) {
            const std::filesystem::path note = folder / "unavailable.txt";
            const std::string reason =
                exists(note) ? readFile(note) : "fetch_vocabularies.py has not run; CTest runs it if it finds Python 3";
            QSKIP(qPrintable(QString::fromStdString(reason)));
        }
        compareWithRecorded(Tokenizer(file), name);
    }
};

QTEST_GUILESS_MAIN(RealVocabulariesTest)
#include "real_vocabularies_test.moc"
