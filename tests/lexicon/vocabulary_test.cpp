#include "core/lexicon/vocabulary/vocabulary.h"
#include "core/text/offsets.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// A line for each concept, as "fever,pyrexia=3 > sign". The confidence follows the type unless it is 1.
QString described(const Vocabulary& vocabulary) {
    std::map<int, QStringList> names;
    std::map<int, QString> facts;
    for (const Vocabulary::Entry& term : vocabulary.terms) {
        names[term.sense] << QString::fromStdString(term.text);
        facts[term.sense] = "=" + QString::number(static_cast<int>(term.type)) +
                            (term.confidence == 1 ? "" : "@" + QString::number(term.confidence));
    }
    for (const auto& [sense, parent] : vocabulary.parents) {
        facts[sense] += names.contains(parent) ? " > " + names[parent][0] : "";
    }
    QStringList lines;
    for (const auto& [sense, terms] : names) {
        lines << terms.join(',') + facts[sense];
    }
    return lines.join('\n');
}

QString tagged(const std::string& text, const Lexicon& lexicon) {
    const TextOffsets offsets(text);
    QStringList terms;
    for (const Term& term : lexicon.tag(text)) {
        terms << QString::fromUtf8(offsets.slice(term.span)) + "=" + QString::number(static_cast<int>(term.type));
    }
    return terms.join('|');
}

std::string atom(const std::string& cui, const std::string& text, const char* language = "ENG", char suppress = 'N') {
    return cui + "|" + language + "|P|L1|PF|S1|Y|A1||||SRC|PT|1|" + text + "|0|" + suppress + "|256|\n";
}

} // namespace

class VocabularyTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    QStringList warnings_;
    Job job_{{}, [this](const Message& warning) { warnings_ << QString::fromStdString(warning.text()); }, {}};

    Vocabulary read(std::string_view content) { return readVocabulary(scratch_.write("own.txt", content), job_); }

private slots:
    void init() { warnings_.clear(); }

    void reads_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("concepts");
        const auto row = [](const char* name, const char* content, const char* concepts) {
            QTest::newRow(name) << QByteArray(content) << QString::fromUtf8(concepts);
        };
        row("list", "# Ours\nfull term\n\nLeukemia, Acute\n[18F]FDG",
            "full term=1@0.6\nAcute Leukemia=1@0.6\n[18F]FDG=1@0.6");
        row("no header", "fever\tdisease\tF\npyrexia\t\tF\nzorp\tDrugs\tNA\nblorp\tT191\tNA\nscan\t1\n",
            "fever,pyrexia=3\nzorp=2\nblorp=5\nscan=1");
        row("commas", "fever,disease\n\"ache, dull\",symptom\n", "fever=3\ndull ache=3");
        // A term with quotation marks is taken for a description, and must not swallow the next line.
        row("quotes within a term", "\"Boxer\" fracture\nague\n\"the \"\"blues\"\"\"\nchill",
            "ague=1@0.6\nchill=1@0.6");
        row("header",
            "Our terms\n\nID;Notes;Term;Synonyms;Parent;Obsolete\n1;\"a\nb\";ague;chill|Ague;2\n2;;sign\n3;;old;;;TRUE",
            "ague,chill=1@0.6 > sign\nsign=1@0.6");
        row("ontology",
            "id\tlabel\tsubClassOf\n\"DOID:9\"\t\"sarcoma\"\t\"cancer\"\nDOID:162\tcancer\tdisease\nDOID:4\tdisease\n",
            "sarcoma=5 > cancer\ncancer=5 > disease\ndisease=3");
        row("mesh",
            "mesh_id\tmesh_name\tmesh_tree_number\nD1\tLung Neoplasms\tC08.1\nD1\tLung Neoplasms\tC04.5\n"
            "D2\tNeoplasms\tC04\nD3\tFrance\tZ01.5\n",
            "Lung Neoplasms=5 > Neoplasms\nNeoplasms=5");
        row("obo",
            "format-version: 1.2\n"
            "[Term]\nid: HP:1\nname: Fever\\, low {source=\"x\"} ! a comment\nsynonym: \"raised\\Wtemp\\\"\" EXACT "
            "layperson []\nsynonym: \"warmth\" RELATED []\n! A comment.\nis_a: HP:2 {source=\"x\"} ! Sign\n"
            "[Term]\nid: HP:2\nname: Vital \\\nsign\n"
            "[Term]\nid: HP:3\nname: gone\nis_obsolete: true\n"
            "[Typedef]\nid: part_of\nname: part of\n",
            "low Fever,raised temp\"=3 > Vital sign\nVital sign=3");
        row("spacy",
            "{\"text\": \"💊 zorp {\\\" ague\", \"ents\": [{\"start\": 2, \"end\": 6, \"label\": \"CANCER\"}, "
            "{\"start\": 10, \"end\": 14, \"label\": \"DISEASE\", \"kb_id\": \"C1\"}], \"tokens\": [{\"id\": 0}]}\n"
            "{\"text\": \"Zorp zorp chill rest\", \"ents\": [{\"start\": 0, \"end\": 4, \"label\": \"CHEMICAL\"},\n"
            "  {\"start\": 5, \"end\": 9, \"label\": \"CHEMICAL\"}, {\"start\": 10, \"end\": 15, \"label\": "
            "\"ENTITY\", \"kb_id\": \"C1\"},\n"
            "  {\"start\": 16, \"end\": 20, \"label\": \"ENTITY\"}]}",
            "zorp=2@0.85\nague,chill=3@0.85\nrest=1@0.85");
    }

    void reads() {
        QFETCH(QByteArray, content);
        QFETCH(QString, concepts);
        QCOMPARE(described(read(content.toStdString())), concepts);
        QCOMPARE(described(read("\xEF\xBB\xBF" + QByteArray(content).replace("\n", "\r\n").toStdString())), concepts);
        QCOMPARE(described(read(QByteArray(content).replace("\n", "\r").toStdString())), concepts);
        const QString wide = QString::fromUtf8(content);
        QCOMPARE(described(read({reinterpret_cast<const char*>(wide.utf16()), 2 * std::size_t(wide.size())})),
                 concepts);
    }

    void readsWindows1252WithAWarning() {
        QCOMPARE(described(read("ague\nM\xE9ni\xE8re")), "ague=1@0.6\nMénière=1@0.6");
        QCOMPARE(warnings_.size(), 1);
        VERIFY_CONTAINS(warnings_[0], "own.txt: the text is not UTF-8, and was read as Windows-1252");
    }

    void aParentWithoutARowIsCounted() {
        QCOMPARE(described(read("term,id,parent,obsolete\nague,1,2.0|3,\nsign,2,,0.0\nchill,3,,\nzorp,4,,1.0")),
                 "ague=1@0.6 > chill\nsign=1@0.6\nchill=1@0.6");
        VERIFY_CONTAINS(warnings_.join(""), "own.txt: parents left out because no row has that id or term: 1");
    }

    void lineEndsMayBeMixed() {
        QCOMPARE(described(read("term,notes\rague,\"a\nb\"\rchill\r\nsign\n")), "ague=1@0.6\nchill=1@0.6\nsign=1@0.6");
    }

    void readsUmls() {
        const auto file =
            scratch_.write("umls/META/MRCONSO.RRF", atom("C1", "Pneumonia (disorder)") + atom("C1", "PNEUMONIA, NOS") +
                                                        atom("C1", "PNA") + atom("C1", "Pneumonie", "FRE") +
                                                        atom("C1", "Lung fever", "ENG", 'O') + atom("C2", "Insulin") +
                                                        atom("C3", "Tuesday"));
        QCOMPARE(described(readVocabulary(file, job_)), "Pneumonia,PNA=1@0.6\nInsulin=1@0.6\nTuesday=1@0.6");
        VERIFY_CONTAINS(warnings_.join(""), "MRSTY.RRF is not beside it");
        const auto types = scratch_.write("umls/META/MRSTY.RRF", "C1|T047|B|x|AT1||\nC2|T116|\nC2|T121|\nC3|T079|\n");
        for (const auto& path : {file, types, scratch_.path("umls")}) {
            QCOMPARE(described(readVocabulary(path)), "Pneumonia,PNA=3\nInsulin=2");
            QCOMPARE(readVocabulary(path).name, "UMLS");
        }
    }

    void readsMeddra() {
        scratch_.write("meddra/MedAscii/llt.asc", "1$Vertigo$1$$$$$$$Y$$\r\n2$M\xE9ni\xE8re$1$$$$$$$Y$$\r\n"
                                                  "3$Giddy$1$$$$$$$N$$\r\n4$Sarcoma$4$$$$$$$Y$$\r\n");
        scratch_.write("meddra/MedAscii/pt.asc", "1$Vertigo$$9$$$$$$$$\r\n4$Sarcoma$$10029104$$$$$$$$\r\n");
        scratch_.write("meddra/MedAscii/mdhier.asc", "1$7$8$9$Vertigo$Balance$Inner ear$Ear$Ear$$9$Y$\r\n");
        QCOMPARE(described(readVocabulary(scratch_.path("meddra"))),
                 "Vertigo,Ménière=3 > Balance\nSarcoma=5\nBalance=3 > Inner ear\nInner ear=3 > Ear\nEar=3");
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& content, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(content) << "own.txt" + QString(message);
        };
        row("empty", "", ": there is no usable term");
        row("zip", "PK\3\4", ": this is an archive");
        row("owl", "<?xml", ": unknown format");
        row("gzip", "\x1F\x8B\x08", ": this is an archive");
        row("two encodings", "café\r\nM\xE9ni\xE8re", ", line 2: the text is not valid UTF-8");
        row("half a character in UTF-16", std::string("a\0\n\0\x3D\xD8z\0\n\0", 10), ", line 2: the text is not valid");
        row("stray quote", "\"chill\nfever\n\"ague\"", ", line 1: a quote is not closed");
        row("endless row", "ague" + std::string(20'000, '\t'), ", line 1: the row has more than the limit of 16384");
        row("id first", "D1\tague", ", line 1: the second column is not a type");
        row("no terms", "id\ttype\n1\tdrug", ": the header has no column of terms");
        row("open quote", "ague\n\"chill\nfever", ", line 2: a quote is not closed");
        row("wide row", "id,term\n1,ache, dull", ", line 2: the row has more cells");
        row("umls", atom("C1", "ague") + "C2|ENG|P", ", line 2: expected the 18 fields");
        row("meddra", "1$Ague$1$$$$$$$Y$$\n2$Chill", ", line 2: expected a MedDRA code");
        row("obo id", "[Term]\nname: ague", ", line 1: the term has no id");
        row("obo synonym", "[Term]\nid: 1\nsynonym: \"ague EXACT", ", line 3: a synonym must be in double quotes");
        row("no entities", R"({"text": "ague"})", R"(, line 1: expected the keys "text" and "ents")");
        row("offsets", R"({"text": "ague", "ents": [{"start": 0, "end": 5}]})", ", line 1: an entity's");
        row("shifted", R"({"text": "ague", "ents": [{"start": 0, "end": 3}]})", ": there is no usable term");
        row("comment", "note\n{\"text\": 1}", ", line 1: expected a JSON object");
        row("cut short", "\n{\"text\": \"ag\n{}", ", line 2: broken JSON");
        row("deep", "{\"ents\":" + std::string(100'000, '[') + std::string(100'000, ']') + "}",
            ", line 1: expected the keys");
    }

    void refuses() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { read(content.toStdString()); }), message);
    }

    void aFolderMustHoldARelease() {
        VERIFY_CONTAINS(errorOf([&] { readVocabulary(scratch_.path()); }), "neither MRCONSO.RRF");
    }

    void commonWordsAreLeftOutWithAWarning() {
        QCOMPARE(described(read("WAS\nIn\nof the\n12\nX\nague")), "ague=1@0.6");
        VERIFY_CONTAINS(warnings_.join(""), "descriptions: 5");
    }

    void aLongFileIsStreamedAndCanBeStopped() {
        std::string content;
        for (int number = 0; number < 30'000; ++number) {
            content += atom("C" + std::to_string(number), "term" + std::to_string(number));
        }
        QCOMPARE(read(content).size(), 30'000);
        std::stop_source source;
        const Job job{[&](const Progress&) { source.request_stop(); }, {}, source.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, readVocabulary(scratch_.path("own.txt"), job));
    }

    void joinsALexicon() {
        const Lexicon base("[organ]\nkidney\n[drug stem]\n-pril");
        std::array own{read("Kidneys\tdisease\nSeizures\tdisease\nCAT\tgene\nquinapril\nxapapril\tgene\n"
                            "1,4-dioxane\tdrug\nague\n"),
                       read("term\ttype\tsynonyms\tparent\nague\tdisease\tchill\tsign\nsign\n")};
        const Lexicon lexicon = base.with(own);
        QCOMPARE(tagged("kidneys, a seizure, CAT, cat, quinapril, xapapril, 1,4-Dioxane, ague", lexicon),
                 "kidneys=7|seizure=3|CAT=4|quinapril=2|xapapril=4|1,4-Dioxane=2|ague=3");
        const std::vector<Mention> mentions = lexicon.mentions("chill, sign, ague");
        QCOMPARE(mentions.size(), 4);
        QCOMPARE(mentions[3].sense, mentions[0].sense);
        QCOMPARE(lexicon.broader(mentions[0].sense), std::vector{mentions[1].sense});
        QCOMPARE(tagged("ague", base), "");

        QCOMPARE(base.with({}).identity(), base.identity());
        QVERIFY(lexicon.identity() != base.identity());
        own[0].name = "renamed";
        QCOMPARE(base.with(own).identity(), lexicon.identity());
        own[1].parents.clear();
        QVERIFY(base.with(own).identity() != lexicon.identity());
    }

    void theFirstStoredVersionStaysReadable() {
        std::string bytes = "RPVOCAB\1\3own\2\4ague\3\x55\x81\1\4sign\1\x3C\2\1\x81\1\2";
        QCOMPARE(described(parseVocabulary(bytes, "a")), "sign=1@0.6\nague=3@0.85 > sign");
        bytes[7] = 2;
        VERIFY_CONTAINS(errorOf([&] { parseVocabulary(bytes, "a"); }), "a: a vocabulary was stored by a later release");
    }

    void anyTermIsFoundAndSurvivesStorage() {
        std::mt19937 random(1);
        const Lexicon empty("");
        for (int round = 0; round < 100; ++round) {
            std::string content = "ague\n";
            for (int line = 0; line < 10; ++line) {
                content += QByteArray::fromStdString("zz" + awkwardText(random, 4)).simplified().toStdString() + "\n";
            }
            const std::array own{read(content)};
            std::string bytes = serialize(own[0]);
            QVERIFY(parseVocabulary(bytes, "a") == own[0]);
            const Lexicon lexicon = empty.with(own);
            for (const Vocabulary::Entry& term : own[0].terms) {
                const std::vector<Mention> mentions = lexicon.mentions(term.text);
                QVERIFY2(std::ranges::count(mentions, term.sense, &Mention::sense) > 0, term.text.c_str());
            }
            VERIFY_CONTAINS(errorOf([&] { parseVocabulary(bytes.substr(0, random() % bytes.size()), "a"); }),
                            "damaged");
            // Any other damage gives an Error or other terms, and never a crash.
            bytes[random() % bytes.size()] = static_cast<char>(random());
            errorOf([&] { empty.with(std::array{parseVocabulary(bytes, "a")}).tag(content); });
        }
    }
};

QTEST_GUILESS_MAIN(VocabularyTest)
#include "vocabulary_test.moc"
