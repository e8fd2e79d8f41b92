#include "core/document/alert_rules.h"

#include <algorithm>
#include <array>

namespace revprobe::alerting {
namespace {

/// Words of other languages that are neither English words nor usual abbreviations. Accented ones need no listing.
bool isForeignWord(const Word& word) {
    static const WordSet words(
        // Spanish and Catalan.
        "que por para una los las sus usted pero como cuando desde hasta durante cada fue tiene debe puede esta este "
        "estos paciente dias veces horas semana semanas dolor fiebre tratamiento ingreso ingresa alta tomar siga "
        "medico noche muy hay tras sobre entre pecho sangre refiere presenta amb els aquest "
        // Portuguese.
        "uma nao foi pelo pela seu sua voce com mais muito sem vezes febre tratamento doente apos deve ser "
        // French.
        "une vous votre vos avec pour dans sur sont aux qui pas nous elle cette avez jours fois semaine semaines "
        "douleur traitement sortie prenez pendant matin soir mais ont depuis chez fievre peut "
        // Italian.
        "che della delle degli dello nel nella alla alle gli sono stato stata paziente giorni giorno volte dopo "
        "dolore febbre terapia ricoverato dimesso dimissione prenda questo essere anche senza ogni dei "
        // German.
        "und mit nicht ein eine einen einer einem wurde wurden sie ihr ihre ihren auf bei nach zum zur vom wegen oder "
        "sind wird werden haben hatte hatten nehmen bitte keine kein tage tagen woche wochen aufnahme entlassung "
        "schmerzen fieber patientin therapie dem aus sich auch kann morgens abends ohne seit "
        // Dutch and Afrikaans.
        "het een niet voor werd zijn naar bij wordt heeft dagen opgenomen koorts pijn geen deze ook uit keer nie vir "
        // Swedish, Danish and Norwegian.
        "och att inte ikke det til som har efter etter eller ingen dagar dage dager patienten pasienten skal ska blev "
        "ble fra hos feber ett kan "
        // Finnish and Estonian.
        "oli ovat kanssa potilas potilaalla mutta kuin tai ole ollut kertaa vuoksi ning kui "
        // Polish, Czech, Slovak, Slovene and Croatian.
        "jest przez oraz dla pacjent pacjentka dni razy dziennie lub bez pacient byl byla jsou nebo ako alebo pri nije "
        "koji ili bolesnik pacijent dana zbog "
        // Hungarian, Romanian and Turkish.
        "egy nem hogy vagy beteg miatt napig nincs pentru fost pacientul zile sau sunt bir ile hasta hastaya olarak "
        "sonra kez veya yok "
        // Indonesian, Malay and Tagalog.
        "yang dan dengan untuk tidak pasien pesakit dari pada hari anda ini itu dalam selama kali obat akan atau dapat "
        "ang mga pasyente siya ay ito araw iyong gamot "
        // Swahili, Somali and Haitian Creole.
        "kwa katika mgonjwa siku dawa baada iyo waa ayaa waxaa nan pou yon mwen chak jou");
    return words.has(word);
}

/// These are frequent in other languages, but English notes have them in names, Latin phrases and shorthand.
bool isForeignParticle(const Word& word) {
    static const WordSet words(
        "de la el en del con un se su al es y le les des du et est il di da em um na der die das "
        "den ist im zu von van te op og av er af ja ei nie je za od az cu din ve ke ng sa ya wa");
    return words.has(word);
}

bool hasForeignEnding(const Word& word) {
    constexpr auto endings = std::to_array<std::string_view>({"cion", "ciones", "zione", "zioni", "mente", "miento",
                                                              "idad", "idade", "ungen", "keit", "lich", "ische",
                                                              "ischen", "lijk", "heid", "nya", "inen", "iques"});
    constexpr int shortest = 7;
    return word.length >= shortest &&
           std::ranges::any_of(endings, [&](std::string_view ending) { return word.text.ends_with(ending); });
}

/// Accented words and phrases that English has borrowed.
bool isLoanword(const Word& word) {
    static const WordSet words("naïve café déjà fiancé fiancée résumé purée puréed sauté sautéed entrée entrées rosé "
                               "débridement ménière sjögren behçet barré waldenström schönlein löfgren chéneau décor");
    return words.has(word);
}

/// Whether the accent is only a ligature from a PDF, such as "ﬁ".
bool hasLigature(const Word& word) {
    return word.text.find("\xEF\xAC") != std::string_view::npos;
}

bool isInAnotherScript(const Words& text) {
    int latin = 0;
    int other = 0;
    for (const Word& word : text) {
        if (word.kind == Word::OtherScript) {
            // Bytes, not letters, so that a Chinese character counts for more. "β" and "μg" are symbols.
            const int extraBytes = static_cast<int>(word.text.size()) - word.length;
            if (extraBytes > 1) {
                other += extraBytes;
            }
        } else if (word.kind != Word::Number) {
            latin += word.length;
        }
    }
    // A name or a quoted word in a short English note stays below this.
    constexpr int leastBesideLatin = 16;
    return other > 2 * latin || (other >= leastBesideLatin && 2 * other > latin);
}

/// How much a word speaks for another language: 0, 1 or 2.
int foreignWeight(const Words& text, int at) {
    const Word& word = text[at];
    if (word.inCapitals() && !text.mostlyCapitals()) {
        return 0;
    }
    if (isForeignWord(word)) {
        // In capitals, a short word may well be an abbreviation.
        if (word.inCapitals() && word.length <= 3) {
            return 1;
        }
        return 2;
    }
    const bool mayBeName = word.capitals > 0 && !text.mostlyCapitals();
    if (word.kind == Word::Accented && !isLoanword(word) && !hasLigature(word)) {
        if (word.capitals > 0) {
            return 1;
        }
        return 2;
    }
    if (isForeignParticle(word) && !mayBeName) {
        return 1;
    }
    if (hasForeignEnding(word)) {
        return 2;
    }
    return 0;
}

bool isInAnotherLatinLanguage(const Words& text) {
    // Other languages have these too.
    static const WordSet shared("a i in on no to do is of an am me he her was so we us for had by my per also all "
                                "come hospital normal patient plan mg pt doctor admission stable");
    WordSet seen(text.size());
    int words = 0;
    int english = 0;
    int foreign = 0;
    int variety = 0;
    bool certain = false;
    for (int at = 0; at < text.size(); ++at) {
        const Word& word = text[at];
        if (word.kind == Word::Number) {
            continue;
        }
        ++words;
        if (isCommonEnglish(word)) {
            english += static_cast<int>(!shared.has(word));
        } else if (const int weight = foreignWeight(text, at); weight > 0) {
            foreign += weight;
            certain = certain || weight == 2;
            // One abbreviation that is repeated down a list is no language.
            if (seen.add(word.key)) {
                variety += weight;
            }
        }
    }
    constexpr int leastVariety = 4;
    return certain && variety >= leastVariety && foreign > 3 * english && 6 * foreign >= words;
}

} // namespace

bool isForeign(const Words& text) {
    return isInAnotherScript(text) || isInAnotherLatinLanguage(text);
}

} // namespace revprobe::alerting
