#include "core/document/alert_rules.h"

#include <algorithm>

namespace revprobe::alerting {
namespace {

/// Counts of what tells a note from a summary.
struct Style {
    int words = 0;
    int turns = 0;     ///< Speakers' labels, as in "[doctor]" and "Patient:".
    int addresses = 0; ///< "You" and "your".
    int speech = 0;    ///< Words of someone who is talking.
    int shorthand = 0;

    double share(int count) const { return static_cast<double>(count) / std::max(words, 1); }
};

bool isShorthand(const Words& text, const Word& word) {
    static const WordSet words("pt pts hx dx tx rx sx fx abx bid tid qid prn qd qhs po yo htn afebrile w c b h f p");
    static const WordSet labels("mrn dob nhs id");
    if (words.has(word)) {
        return true;
    }
    // Longer words in capitals are headings.
    return !text.mostlyCapitals() && word.capitals >= 2 && word.length <= 4 && !isCommonEnglish(word) &&
           !labels.has(word);
}

Style styleOf(const Words& text) {
    static const WordSet speakers("doctor patient dr pt clinician physician nurse provider speaker");
    static const WordSet addresses("you your");
    static const WordSet speech("i my me okay yeah um uh");
    Style style;
    for (int at = 0; at < text.size(); ++at) {
        const Word& word = text[at];
        if (word.kind == Word::Number) {
            continue;
        }
        ++style.words;
        if (speakers.has(word) && (text[at + 1].gap.starts_with(':') || text[at + 1].gap.starts_with(']'))) {
            ++style.turns;
        } else if (addresses.has(word)) {
            ++style.addresses;
        } else if (speech.has(word)) {
            ++style.speech;
        } else if (isShorthand(text, word)) {
            ++style.shorthand;
        }
    }
    return style;
}

bool isDialogue(const Style& style) {
    return style.turns >= 4 || (style.addresses >= 3 && style.speech >= 5 && style.share(style.speech) >= 0.04);
}

bool isLetter(const Style& style) {
    return style.addresses >= 2 && style.share(style.addresses) >= 0.02 && !isDialogue(style);
}

bool isFarTerser(const Style& one, const Style& other) {
    return one.shorthand >= 5 && one.share(one.shorthand) >= 0.08 &&
           one.share(one.shorthand) >= 3 * other.share(other.shorthand);
}

} // namespace

bool addressesReader(const Words& text) {
    return isLetter(styleOf(text));
}

bool areSwapped(const Words& source, const Words& summary) {
    const Style ofSource = styleOf(source);
    const Style ofSummary = styleOf(summary);
    // Short texts have no style to speak of.
    if (ofSource.words < 10 || ofSummary.words < 30) {
        return false;
    }
    // A letter to the patient, or prose made from shorthand, may well be longer than its note.
    if (isDialogue(ofSource) || isLetter(ofSummary) || isFarTerser(ofSource, ofSummary)) {
        return false;
    }
    const double growth = static_cast<double>(ofSummary.words) / ofSource.words;
    if (isLetter(ofSource) && ofSummary.addresses == 0 && (growth >= 1.75 || isFarTerser(ofSummary, ofSource))) {
        return true;
    }
    if (growth > 1 && (isDialogue(ofSummary) || isFarTerser(ofSummary, ofSource))) {
        return true;
    }
    // Length alone is weak evidence, so it takes a lot of it.
    return ofSummary.words >= 100 && growth >= 2.25;
}

} // namespace revprobe::alerting
