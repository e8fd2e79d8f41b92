#include "core/text/offsets.h"
#include "tests/tokenizer/recorded.h"

#include <QElapsedTimer>

#include <future>

using namespace revprobe;
using namespace revprobe::test;

namespace {

void addTokenizerRows(const QStringList& names) {
    QTest::addColumn<QString>("name");
    for (const QString& name : names) {
        QTest::newRow(qPrintable(name)) << "small-" + name;
    }
}

} // namespace

class TokenizerTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheLibrary_data() {
        addTokenizerRows(
            {"smollm", "llama3", "qwen", "trimmed", "legacy", "metaspace", "metaspace-split", "delimiters"});
    }

    void matchesTheLibrary() {
        QFETCH(QString, name);
        compareWithRecorded(Tokenizer(recordedFile(name)), name);
    }

    void offsetsCoverTheTextInOrder_data() { addTokenizerRows({"smollm", "llama3", "legacy", "metaspace"}); }

    void offsetsCoverTheTextInOrder() {
        QFETCH(QString, name);
        const Tokenizer tokenizer(recordedFile(name));
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const std::string text = awkwardText(random, round % 40);
            const Encoding encoding = tokenizer.encode(text);
            QCOMPARE(encoding.offsets.size(), encoding.ids.size());
            int covered = 0;
            for (const Span span : encoding.offsets) {
                // Neighbours may share one character, whose bytes they divide.
                QVERIFY(span.start == covered || span.start == covered - 1);
                QVERIFY(!span.empty() && span.start >= 0);
                covered = span.end;
            }
            QCOMPARE(covered, TextOffsets(text).size());
        }
    }

    void longRunsAreEncodedQuickly_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("character");
        QTest::newRow("letters") << "small-llama3" << "a";
        QTest::newRow("spaces") << "small-llama3" << " ";
        QTest::newRow("digits") << "small-smollm" << "1";
        QTest::newRow("marks") << "small-qwen" << "\u0301";
        QTest::newRow("replaced spaces") << "small-legacy" << " ";
    }

    void longRunsAreEncodedQuickly() {
        QFETCH(QString, name);
        QFETCH(QString, character);
        constexpr int length = 1'000'000;
        QElapsedTimer timer;
        timer.start();
        const Encoding encoding = Tokenizer(recordedFile(name)).encode(character.repeated(length).toStdString());
        QCOMPARE(encoding.offsets.back().end, length);
        // Loose enough for a sanitizer build: quadratic work would take many minutes.
        QCOMPARE_LT(timer.elapsed(), 120'000);
    }

    void threadsCanShareATokenizer() {
        const Tokenizer tokenizer(recordedFile("small-qwen"));
        std::mt19937 random(2);
        const std::string text = awkwardText(random, 20'000);
        const auto encode = [&] { return tokenizer.encode(text).ids; };
        auto first = std::async(std::launch::async, encode);
        auto second = std::async(std::launch::async, encode);
        const std::vector<int> concurrent = first.get();
        QCOMPARE(second.get(), concurrent);
        QCOMPARE(encode(), concurrent);
    }

    void invalidUtf8IsRefusedWithoutQuotingIt() {
        const Tokenizer tokenizer(recordedFile("small-llama3"));
        QCOMPARE(errorOf([&] { tokenizer.encode("Mr X \xE9"); }), "The text is not valid UTF-8 at byte 5.");
    }

    void unusableFilesAreRefused_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("reason");
        const auto model = [](const QString& members) {
            return "{'model': {'vocab': {'a': 0, 'aa': 1}, " + members + "}}";
        };
        const auto with = [](const QString& member) {
            return "{" + member + ", 'model': {'vocab': {'a': 0}, 'merges': []}}";
        };
        const auto splitBy = [&](const QString& regex) {
            return with("'pre_tokenizer': {'type': 'Split', 'behavior': 'Isolated', 'invert': false, 'pattern': " +
                        QString("{'Regex': '%1'}}").arg(regex));
        };
        QTest::newRow("empty") << "" << "not valid JSON";
        QTest::newRow("truncated") << "{'model': {'vocab': {'a" << "not valid JSON at byte";
        QTest::newRow("not an object") << "[1]" << "in 'model'";
        QTest::newRow("too deep") << QString(100'000, '[') << "nested too deeply";
        QTest::newRow("no vocabulary") << "{'model': {'merges': []}}" << "vocabulary or the merges are missing";
        QTest::newRow("word pieces") << "{'model': {'type': 'WordPiece', 'vocab': {'a': 0}}}" << "'WordPiece'";
        QTest::newRow("no unknown token")
            << "{'model': {'type': 'Unigram', 'unk_id': 4, 'vocab': [['a', -1.5]]}}" << "the unknown token";
        QTest::newRow("a damaged character map")
            << "{'model': {'type': 'Unigram', 'unk_id': 0, 'vocab': [['a', -1.5]]}, 'normalizer': {'type': "
               "'Precompiled', 'precompiled_charsmap': '////AAAA'}}"
            << "character map is damaged";
        QTest::newRow("negative id") << "{'model': {'vocab': {'a': -1}}}" << "entry 1 has no valid id";
        QTest::newRow("huge id") << "{'model': {'vocab': {'a': 4294967296}}}" << "entry 1 has no valid id";
        QTest::newRow("merge of one") << model("'merges': ['a a', 'aa']") << "merge 2 is not a pair";
        QTest::newRow("merge of three") << model("'merges': [['a', 'a', 'a']]") << "merge 1 is not a pair";
        QTest::newRow("merge to nothing") << model("'merges': ['a aa']") << "merge 1 needs a token";
        QTest::newRow("dropout") << model("'merges': [], 'dropout': 0.5") << "dropout 0.5 is not supported";
        QTest::newRow("suffix") << model("'merges': [], 'end_of_word_suffix': '</w>'") << "end_of_word_suffix";
        QTest::newRow("absent unknown") << model("'merges': [], 'unk_token': '?'") << "unknown token";
        QTest::newRow("normalizer") << with("'normalizer': {'type': 'Sequence', 'normalizers': [{'type': 'Nmt'}]}")
                                    << "in 'normalizer', type 'Nmt' is not supported";
        QTest::newRow("pre-tokenizer") << with("'pre_tokenizer': {'type': 'Whitespace'}") << "'Whitespace'";
        QTest::newRow("post-processor") << with("'post_processor': {'type': 'BertProcessing'}") << "BertProcessing";
        QTest::newRow("missing field") << with("'pre_tokenizer': {'type': 'Digits'}")
                                       << "in 'pre_tokenizer', a field is missing";
        QTest::newRow("added token") << with("'added_tokens': [{'content': 5}]") << "in 'added_tokens'";
        QTest::newRow("broken regex") << splitBy("(a") << "regular expression is not valid";
        QTest::newRow("ambiguous regex") << splitBy("a{1,3}+") << "regular expression syntax";
    }

    void unusableFilesAreRefused() {
        QFETCH(QString, content);
        QFETCH(QString, reason);
        // The rows use single quotes because moc loses its way in raw strings.
        content.replace('\'', '"');
        reason.replace('\'', '"');
        const Scratch scratch;
        const std::filesystem::path file = scratch.write("tokenizer.json", content.toStdString());
        const auto load = [&] { return Tokenizer(file); };
        VERIFY_CONTAINS(errorOf(load), QString::fromStdString(file.string()));
        VERIFY_CONTAINS(errorOf(load), reason);
    }

    void aMissingFileIsNamed() {
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { return Tokenizer(scratch.path("absent.json")); }), "absent.json");
    }
};

QTEST_GUILESS_MAIN(TokenizerTest)
#include "tokenizer_test.moc"
