#include "core/base/digest.h"
#include "core/text/offsets.h"
#include "core/text/sentences.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void offsetsAgreeWithQString() {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            const std::string text = awkwardText(random, round % 30);
            const TextOffsets offsets(text);
            const QString utf16 = QString::fromStdString(text);
            QCOMPARE(offsets.size(), utf16.toUcs4().size());
            for (int at = 0; at <= offsets.size(); ++at) {
                QCOMPARE(offsets.fromByte(offsets.toByte(at)), at);
                QCOMPARE(offsets.fromUtf16(offsets.toUtf16(at)), at);
                QCOMPARE(utf16.left(offsets.toUtf16(at)).toStdString(), std::string(offsets.slice({0, at})));
            }
        }
    }

    void anOffsetInsideACharacterGivesThatCharacter() {
        const TextOffsets offsets("a💊b");
        QCOMPARE(offsets.fromByte(3), 1);
        QCOMPARE(offsets.fromUtf16(2), 1);
        QCOMPARE(offsets.at(1), U'💊');
    }

    void trimmingRemovesUnicodeSpace() {
        const TextOffsets offsets(" \u00A0dose\r\n");
        QCOMPARE(offsets.trimmed({0, 8}), (Span{2, 6}));
        QVERIFY(offsets.trimmed({6, 8}).empty());
    }

    void invalidUtf8IsLocated() {
        QVERIFY(!findInvalidUtf8("é💊"));
        QCOMPARE(findInvalidUtf8("ab\xE9z"), std::optional<std::size_t>(2));
        QCOMPARE(findInvalidUtf8("\xED\xA0\x80"), std::optional<std::size_t>(0));
    }

    void sentencesSurviveTitlesAndWrappedLines() {
        const std::string text = "See Dr. X about\nthe 💊. Take 2.5 mg.\n- Rest";
        const TextOffsets offsets(text);
        QStringList sentences;
        for (const Span span : splitSentences(text)) {
            sentences << QString::fromUtf8(offsets.slice(span));
        }
        QCOMPARE(sentences, (QStringList{"See Dr. X about\nthe 💊. ", "Take 2.5 mg.\n", "- Rest"}));
    }

    void argumentsStayText() {
        const Message message("%1: %2", "100%2.jsonl", Message("line %1", 3));
        QCOMPARE(message.text(), "100%2.jsonl: line 3");
        const auto german = [](const char* pattern) {
            return pattern == std::string("line %1") ? "Zeile %1" : pattern;
        };
        QCOMPARE(message.text(german), "100%2.jsonl: Zeile 3");
    }

    void sizesAreRounded() {
        QCOMPARE(formatBytes(861), "861 bytes");
        QCOMPARE(formatBytes(269'060'552), "269 MB");
        QCOMPARE(formatBytes(999'900'000), "1.0 GB");
    }

    void hashesMatchThePublishedVector() {
        QCOMPARE(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    void aFailedWriteKeepsTheOldFile() {
        const Scratch scratch;
        const auto file = scratch.write("out.csv", "old");
        VERIFY_CONTAINS(errorOf([&] {
                            replaceFile(file, [](std::ostream& out) {
                                out << "half";
                                throw Error("stopped");
                            });
                        }),
                        "stopped");
        QCOMPARE(readFile(file), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
