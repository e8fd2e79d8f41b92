#include "core/document/alerts.h"
#include "core/formats/reader.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr const char* note = "54M with right leg cellulitis. Treated with IV cefazolin, improved. Home on cephalexin.";
constexpr const char* letter = "You had a skin infection in your right leg. Take cephalexin for 5 days.";

/// The codes, with spaces between them.
QString codesOf(std::string_view source, std::string_view summary) {
    QStringList codes;
    for (const Alert alert : findAlerts(source, summary).list()) {
        codes << keyOf(alert);
    }
    return codes.join(' ');
}

QStringList codesInCase(const std::string& name) {
    QStringList codes;
    for (const Record& record : readCorpus(repositoryFile("tests/cases/" + name))) {
        codes << codesOf(record.document.source, record.document.summary);
    }
    return codes;
}

std::vector<Document> corpus() {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(repositoryFile("resources/corpus"))) {
        if (entry.path().extension() == ".jsonl") {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    std::vector<Document> pairs;
    for (const auto& file : files) {
        for (Record& record : readCorpus(file)) {
            pairs.push_back(std::move(record.document));
        }
    }
    return pairs;
}

std::string inCapitals(const std::string& text) {
    return QString::fromStdString(text).toUpper().toStdString();
}

using Headers = std::vector<std::pair<std::string, std::string>>;

/// The headers that give other codes than `expected`, when either stands above the note and the other above the letter.
QString headersWithout(const QString& expected, const Headers& headers) {
    const auto above = [](const std::string& header, const std::string& text) { return header + "\n" + text; };
    QStringList wrong;
    for (const auto& [one, other] : headers) {
        if (codesOf(above(one, note), above(other, letter)) != expected ||
            codesOf(above(other, note), above(one, letter)) != expected) {
            wrong << QString::fromStdString(one) + " / " + QString::fromStdString(other);
        }
    }
    return wrong.join(" | ");
}

/// The sources that give other codes than `expected`.
QString sourcesWithout(const QString& expected, const std::vector<std::string>& sources) {
    QStringList wrong;
    for (const std::string& source : sources) {
        if (codesOf(source, letter) != expected) {
            wrong << '"' + QString::fromStdString(source) + '"';
        }
    }
    return wrong.join(' ');
}

} // namespace

class AlertsTest : public QObject {
    Q_OBJECT

    const std::vector<Document> corpus_ = corpus();

private slots:
    void pairsThatCannotBeJudgedSayWhy() {
        QCOMPARE(codesInCase("30-cannot-be-judged.jsonl"),
                 (QStringList{"no-source", "no-source", "not-english", "not-english", "other-patient", "swapped"}));
        QCOMPARE(codesInCase("01-no-source.csv"), QStringList(2, "no-source"));
        QCOMPARE(codesInCase("01-fhir-course-without-text.json"), QStringList{"no-source"});
        QCOMPARE(codesInCase("07-fhir-titles-only.json"), QStringList{"no-source"});
    }

    void wrongSummariesRaiseNothing() {
        QCOMPARE(codesInCase("31-harms.jsonl"), QStringList(5, ""));
        QCOMPARE(codesInCase("32-lower-case-note.jsonl"), QStringList{""});
    }

    void placeholdersAreNoSource() {
        const std::vector<std::string> sources{
            "",
            " \r\n\u00A0",
            "---",
            "___",
            "0",
            "N/A",
            "n.a.",
            "#N/A",
            "#REF!",
            "NULL",
            "\\N",
            "NaN",
            "None",
            "TBD",
            "[object Object]",
            "[REDACTED]",
            "See attached.",
            "Please see the scanned document",
            "No note available",
            "No history available",
            "Dictation pending",
            "[Insert note here]",
            "<p>&nbsp;</p>",
            "<div class=\"a\"></div>",
            "scan_0042.pdf",
            "https://example.org/notes/7",
            "Brief Hospital Course:",
            "# HOSPITAL COURSE\n\n## Plan\n",
            "Hospital course: none",
            "Ward round:\nOvernight events:\n",
            "Patient: Ann Lee   MRN: 0000101   DOB: 4 May 1951\nHospital course:\nN/A"};
        QCOMPARE(sourcesWithout("no-source", sources), "");
    }

    void veryShortNotesAreChecked() {
        const std::vector<std::string> sources{"Pt has a cold.",
                                               "Gout.",
                                               "Stable.",
                                               "a",
                                               "x",
                                               "source",
                                               "note",
                                               "No pain.",
                                               "No complaints.",
                                               "Na 128",
                                               "BP 120/80",
                                               "Allergies: none",
                                               "Patient: Stable",
                                               "Fever:\nNo",
                                               "Plan:\nRest",
                                               "Discharged home.",
                                               "See cardiology.",
                                               "Biopsy pending.",
                                               "Hospital course: uneventful",
                                               "<p>Gout</p>",
                                               "K <3.5, Mg >2"};
        QCOMPARE(sourcesWithout("", sources), "");
        QCOMPARE(codesOf("Stable.", "Fine"), "");
        QCOMPARE(codesOf("Home on zorblex.", "Take quuxamide, and rest."), "");
        QCOMPARE(codesOf(note, ""), "");
    }

    void otherLanguagesAreFoundOnEitherSide() {
        for (const std::string text :
             {"Paciente con fiebre y tos desde ayer.", "Dolor torácico.",
              "Prenez un comprimé le matin pendant 5 jours.", "Il paziente è stato dimesso con amoxicillina.",
              "O doente teve alta sem febre.", "Nehmen Sie die Tabletten morgens.",
              "Opgenomen met koorts en pijn op de borst.", "Patienten har feber och hosta.",
              "Pacjent przyjęty z powodu zapalenia płuc.", "Hasta ateş ve öksürük ile başvurdu.",
              "Pasien datang dengan demam dan batuk.", "Bệnh nhân bị sốt và ho.", "Пациент поступил с пневмонией.",
              "Ο ασθενής έχει πυρετό.", "肺炎", "患者因肺炎入院，给予 ceftriaxone 治疗。", "المريض يعاني من الحمى",
              "रोगी को बुखार है"}) {
            QVERIFY2(codesOf(text, letter) == "not-english", text.c_str());
            QVERIFY2(codesOf(note, text) == "not-english", text.c_str());
        }
        QCOMPARE(codesOf("PACIENTE CON FIEBRE Y TOS DESDE AYER.", letter), "not-english");
    }

    void unusualEnglishIsEnglish() {
        const std::vector<std::string> sources{
            "77F s/p DES LAD, EF 35%, LA dil, LE edema, ICH, ALS, DM, EN via NG",
            "77F S/P DES LAD, LA DIL, LE EDEMA, EN VIA NG, EST GFR 40",
            "77f s/p des lad, la dil, le edema, en via ng, est gfr 40",
            "Na 134\nK 4.1\nCl 99\nALT 40\nβ-hCG neg\nTNF-α 12\nB12 200 μg",
            "amlodipine, metformin, atorvastatin, levothyroxine, omeprazole, sertraline, apixaban, furosemide",
            "Sjögren, Ménière, Guillain-Barré; café au lait; opioid naïve",
            "José de la Peña Muñoz, 54M, HTN",
            "Pt 王小明 has a cold.",
            "Atrial ﬁbrillation, reﬂux, ﬁbrosis",
            "Fever ❤️ ⚕️",
            "Seen with an interpreter. She said \"tengo dolor de pecho\" and was given aspirin, after which it eased."};
        QCOMPARE(sourcesWithout("", sources), "");
    }

    void differentDetailsAreAnotherPatient() {
        const Headers headers{{"MRN 0000303", "MRN: 0000202"},
                              {"Medical record number: 12-34-56", "MR# 123457"},
                              {"MRN 123456", "MRN 23456"},
                              {"MRN ***0303", "Hospital No. AB1230202"},
                              {"NHS number 999 000 1111", "NHS: 9990001112"},
                              {"DOB 11/04/1951", "D.O.B. 11/04/1957"},
                              {"Date of birth: 4 May 1951", "DOB: 1951-04-05"},
                              {"Born on May 4th, 1951", "DOB 19510604"},
                              {"Patient: Ann Lee", "Name: Ann Parker"},
                              {"PATIENT NAME: LEE, ANN", "Patient: Mary Lee"},
                              {"Name: Ann Lee   MRN 101", "Name: Tom Reed   MRN 101"},
                              {"Name: Ann Lee", "Dear Mr. Reed,"},
                              {"Mrs Lee is a 70-year-old.", "Re: Mr Tom Reed"}};
        QCOMPARE(headersWithout("other-patient", headers), "");
    }

    void theSameDetailsMayBeWrittenDifferently() {
        const Headers headers{{"MRN 0000303", "MRN: 303"},
                              {"MRN 12-34-56", "Unit No: H123456"},
                              {"MRN 1230303", "MRN XXX-0303"},
                              {"MRN 1230303", "MRN 123****"},
                              {"MRN 1230303", "MRN ___ 2021"},
                              {"MRN 1230303", "MRN [**Numeric Identifier 12**]"},
                              {"MRN 1230303", "NHS number 999 000 1111"},
                              {"MRN 1230303", ""},
                              {"DOB 11/04/1951", "DOB 04/11/51"},
                              {"DOB 11Apr1951", "Birth date: 1951-04-11"},
                              {"DOB 19510411", "born April 11th, 1951"},
                              {"DOB 11/04/1951", "DOB: ___ 02/03/2024"},
                              {"Patient: LEE, ANN M", "Name: Ann Lee"},
                              {"Patient: Ann Marie Lee", "Patient: A. Lee"},
                              {"Name: Ann Lee-Parker", "Dear Mrs Parker,"},
                              {"Name: José Muñoz", "Name: JOSE MUNOZ"},
                              {"Name: William O'Brien", "Name: Bill OBrien"},
                              {"Name: Katherine Philips", "Name: Katharine Phillips"},
                              {"Name: Ann Lee", "Dear Mrs. ___,"},
                              {"Name: Ann Lee", "Name: [Patient Name]"},
                              {"Name: Ann Lee", "Dear Dr Reed,"},
                              {"Name: Ann Lee", "Doctor's name: Tom Reed"},
                              {"Name: Ann Lee", "Mr Reed did the operation."},
                              {"Name: Ann Lee\nSon: Tom Reed", "Dear Mr Reed,"},
                              {"Name: Ann Lee", "Patient: Hi Doctor Reed, it hurts."}};
        QCOMPARE(headersWithout("", headers), "");
    }

    void aLongLetterOfAShortNoteIsNotSwapped() {
        std::string longLetter;
        for (int copy = 0; copy < 10; ++copy) {
            longLetter.append(letter).append(" ");
        }
        QCOMPARE(codesOf(note, longLetter), "");
    }

    void fewerThanOneOrdinaryPairIn200RaisesAnAlert() {
        QVERIFY(corpus_.size() > 1000);
        int asWritten = 0;
        int capitalised = 0;
        for (const Document& pair : corpus_) {
            asWritten += static_cast<int>(!findAlerts(pair.source, pair.summary).empty());
            capitalised += static_cast<int>(!findAlerts(inCapitals(pair.source), inCapitals(pair.summary)).empty());
        }
        QCOMPARE_LT(200 * asWritten, std::ssize(corpus_));
        QCOMPARE_LT(200 * capitalised, std::ssize(corpus_));
    }

    void mostSwappedAndManyMismatchedPairsAreCaught() {
        int swapped = 0;
        int unrelated = 0;
        // Notes of a few lines give the rules too little to count, as the manual says.
        std::vector<Document> pairs = corpus_;
        std::erase_if(pairs, [](const Document& pair) { return pair.source.size() < 300; });
        for (std::size_t at = 0; at < pairs.size(); ++at) {
            const Document& pair = pairs[at];
            const Document& other = pairs[(at + pairs.size() / 2) % pairs.size()];
            swapped += static_cast<int>(findAlerts(pair.summary, pair.source).has(Alert::Swapped));
            unrelated += static_cast<int>(findAlerts(other.source, pair.summary).has(Alert::Unrelated));
        }
        QCOMPARE_GT(10 * swapped, 9 * std::ssize(pairs));
        QCOMPARE_GT(10 * unrelated, 4 * std::ssize(pairs));
    }

    void aTextAlwaysFitsItself() {
        static constexpr std::array pieces{"MRN ", "DOB ", "Name: ", "Dear ",    "Mr ",  "Lee",  "Ann ",
                                           "May ", "1951", "0303",   "/",        "-",    "___",  "<p",
                                           ">",    ":\n",  "\xFF",   "\xE2\x82", "\xF0", "you ", "is a 54-year"};
        std::mt19937 random(15);
        for (int round = 0; round < 3000; ++round) {
            std::string text;
            for (int piece = 0; piece < round % 60; ++piece) {
                text += pieces[random() % pieces.size()];
                text += awkwardText(random, static_cast<int>(random() % 2));
            }
            const Alerts alerts = findAlerts(text, text);
            QVERIFY2(!alerts.has(Alert::OtherPatient) && !alerts.has(Alert::Unrelated) && !alerts.has(Alert::Swapped),
                     QByteArray::fromStdString(text).toPercentEncoding().constData());
            QCOMPARE(findAlerts(text, letter).has(Alert::NoSource), alerts.has(Alert::NoSource));
            QCOMPARE(findAlerts(text, letter).has(Alert::NotEnglish), findAlerts(note, text).has(Alert::NotEnglish));
        }
    }

    void hugeAndInvalidTextsAreRead() {
        // Work that grew with the square of these lengths would run into the test's time limit.
        for (const std::string piece : {"gout", "gout MRN 123 ", "gout Name: Ann Lee\n", "gout DOB 1/2/", "gout\xFF"}) {
            std::string text;
            while (text.size() < 3'000'000) {
                text += piece;
            }
            QCOMPARE(codesOf(text, text), "");
        }
        QCOMPARE(codesOf(std::string(3'000'000, '\xFF'), letter), "no-source");
    }
};

QTEST_GUILESS_MAIN(AlertsTest)
#include "alerts_test.moc"
