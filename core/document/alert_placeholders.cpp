#include "core/document/alert_rules.h"

#include <algorithm>

namespace revprobe::alerting {
namespace {

bool isPlaceholder(const Word& word) {
    static const WordSet words(
        "n na nan nat null nil none undefined unknown empty blank missing tbd tba tbc todo pending placeholder xx xxx "
        "xxxx xxxxx redacted deleted removed withheld unavailable available applicable provided found entered "
        "recorded documented see refer attached attachment enclosed scanned dictated dictation transcribed insert "
        "enter error ref value object nbsp lorem ipsum dolor amet true false no not later");
    return words.has(word);
}

/// "None" under one of these headings is a finding.
bool isListHeading(const Word& word) {
    static const WordSet words("allergies allergy medications medication meds complaint complaints complications "
                               "procedure procedures history findings problems problem issues diagnosis diagnoses");
    return words.has(word);
}

bool isHeading(const Word& word) {
    static const WordSet words(
        "hospital course brief summary discharge admission instructions assessment plan subjective objective "
        "impression hpi pmh ros bhc chief present presenting illness past medical surgical social family physical "
        "exam examination review systems results pertinent labs laboratory imaging vitals vital signs disposition "
        "condition progress clinical followup follow name mrn dob date birth sex age attending service unit page");
    return words.has(word) || isListHeading(word);
}

/// These go with headings and placeholders, but are neither on their own.
bool isFiller(const Word& word) {
    static const WordSet words(
        "a an and as at be been by for from has in is of on or s the this to up was will yet here above below please "
        "previous prior separate original full details note notes text source document documentation file report "
        "letter chart record records data content information patient number id pdf ehr emr epic left intentionally "
        "completed added written sit major invasive current");
    return words.has(word);
}

/// Whether the text is one file name or address, which an export left in the note's place.
bool isReference(const Words& text) {
    static const WordSet schemes("http https file");
    static const WordSet extensions("pdf doc docx rtf txt tif tiff png jpg jpeg xml html json");
    for (int at = 1; at < text.size(); ++at) {
        if (text[at].follows(' ') || text[at].startsLine()) {
            return false;
        }
    }
    const Word& last = text[text.size() - 1];
    return (schemes.has(text[0]) && text[1].gap.starts_with("://")) || (extensions.has(last) && last.gap == ".");
}

/// The last word of a tag such as <p class="x">, or `at` itself. Gives -1 if no tag starts there.
int endOfTag(const Words& text, int at) {
    static const WordSet tags("p div span br html head body b i u em strong h ul ol li table tr td");
    if (!tags.has(text[at]) || !(text[at].gap.ends_with('<') || text[at].gap.ends_with("</"))) {
        return -1;
    }
    constexpr int mostWords = 20;
    for (int last = at; last < at + mostWords; ++last) {
        if (text[last + 1].follows('>')) {
            return last;
        }
    }
    return -1;
}

/// The last word of a header's field such as "Name: Ann Lee" or "DOB: 4 May 1951". Gives -1 if none starts there.
int endOfDetail(const Words& text, int at) {
    static const WordSet labels("name patient dob birth date sex mrn attending");
    static const WordSet identifiers("mrn dob");
    if (!labels.has(text[at]) || !text[at + 1].follows(':')) {
        return -1;
    }
    constexpr int mostWords = 3;
    int last = at;
    while (last < at + mostWords && !text[last + 1].startsLine() && !labels.has(text[last + 1]) &&
           (text[last + 1].capitals > 0 || text[last + 1].kind == Word::Number)) {
        ++last;
    }
    // "Patient: Stable" is a note, so only an identifier after it shows that this is a name.
    if (text[at].is("patient") && !identifiers.has(text[last + 1])) {
        return -1;
    }
    return last;
}

/// Whether the word is in a heading of any wording: a few words on a line of their own that ends in a colon.
bool isBeforeBareColon(const Words& text, int at) {
    constexpr int mostWords = 4;
    int first = at;
    while (first > 0 && first > at - mostWords && !text[first].startsLine()) {
        --first;
    }
    for (int next = first + 1; next <= first + mostWords; ++next) {
        if (next == text.size() || text[next].startsLine()) {
            return next > at && text[next].gap.starts_with(':');
        }
        if (text[next].follows(':') || text[next].follows('.')) {
            return false;
        }
    }
    return false;
}

} // namespace

bool saysNothing(const Words& text) {
    static const WordSet denials("no none nil not");
    static const WordSet excuses("available provided entered");
    if (isReference(text)) {
        return true;
    }
    bool marked = false;
    bool filled = false;
    bool denies = false;
    bool lists = false;
    bool excused = false;
    for (int at = 0; at < text.size(); ++at) {
        const Word& word = text[at];
        // Before a number, "Na" is sodium.
        if (word.is("na") && text[at + 1].kind == Word::Number) {
            return false;
        }
        if (const int last = std::max(endOfTag(text, at), endOfDetail(text, at)); last >= 0) {
            at = last;
            marked = true;
        } else if (isPlaceholder(word) || isHeading(word)) {
            marked = true;
            // The "No" of "Unit No:" denies nothing.
            denies = denies || (denials.has(word) && !text[at + 1].gap.starts_with(':'));
            lists = lists || isListHeading(word);
            // "No history available" is no finding.
            excused = excused || excuses.has(word);
        } else if (isBeforeBareColon(text, at)) {
            // What stands under such a heading, as in "Fever:" and "No", answers it.
            marked = true;
            lists = lists || !isFiller(word);
        } else if (isFiller(word)) {
            filled = true;
        } else if (word.kind != Word::Number) {
            return false;
        }
    }
    if (denies && lists && !excused) {
        return false;
    }
    return marked || !filled;
}

} // namespace revprobe::alerting
