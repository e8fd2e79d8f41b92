#include "core/facts/comparer.h"
#include "core/facts/reading/subjects.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

struct Side {
    const Cue* cue;
    Span tokens;     ///< With the part of the body.
    Subject part;    ///< Of its own words.
    Subject subject; ///< With those around it.
};

/// The few words after "left" that say what is on the left. Empty where it is a verb, or "right" means correct.
Span partAfter(const ClinicalText& text, const Cue& cue) {
    Span part{cue.tokens.end, cue.tokens.end};
    const Span reach = text.after(cue.tokens, 4);
    while (part.end < reach.end && text.cueAt(Topic::Side, part.end) == nullptr &&
           (text.isContent(part.end) || text.is(part.end, {"-", "side", "sided"}))) {
        ++part.end;
    }
    return part;
}

std::vector<Side> sidesOf(const ClinicalText& text) {
    std::vector<Side> sides;
    for (const Cue& cue : text.cues(Topic::Side)) {
        const Span part = partAfter(text, cue);
        const TextToken& word = text[cue.tokens.start];
        const bool isOrdinaryWord = word.text == "left" || word.text == "right" || word.text == "both";
        if (isOrdinaryWord && part.empty() && !text.is(cue.tokens.start - 1, {"the", "(", ",", "on"})) {
            continue;
        }
        // "Right and left" is both.
        if (text.cueAt(Topic::Side, cue.tokens.end + 1) != nullptr ||
            text.cueAt(Topic::Side, cue.tokens.start - 2) != nullptr) {
            if (text.is(cue.tokens.end, {"and", "/"}) || text.is(cue.tokens.start - 1, {"and", "/"})) {
                continue;
            }
        }
        // That the other side is sound tells nothing of where the trouble is.
        if (text.has(Topic::Assertion, Meaning::Denies, text.before(cue.tokens, 1)) ||
            text.is(part.end - 1, {"normal", "unremarkable", "clear", "fine"}) ||
            text.is(part.end + 1, {"normal", "unremarkable", "clear", "fine"})) {
            continue;
        }
        Subject subject =
            subjectOf(text, joined(cue.tokens.size() == 1 && word.text.size() == 3 ? cue.tokens : Span(), part));
        Subject own = subject;
        blend(subject, subjectOf(text, text.clauseOf(cue.tokens)), part.empty() ? 0.8F : 0.45F);
        blend(subject, subjectOf(text, text.sentenceOf(cue.tokens.start).tokens), 0.25F);
        sides.push_back({&cue, joined(cue.tokens, part), std::move(own), std::move(subject)});
    }
    return sides;
}

} // namespace

void compareSides(Comparer& comparer) {
    const std::vector<Side> noted = sidesOf(comparer.note);
    SubjectIndex index;
    std::map<Meaning, const Side*> anyOn;
    for (const Side& side : noted) {
        index.add(side.subject);
        anyOn.emplace(side.cue->meaning, &side);
    }
    for (const Side& side : sidesOf(comparer.letter)) {
        const Meaning said = side.cue->meaning;
        if (said == Meaning::Both) {
            continue;
        }
        comparer.stake(side.cue->tokens, Severity::High);
        const Meaning opposite = said == Meaning::Left ? Meaning::Right : Meaning::Left;
        float support = 0;
        SubjectIndex::Match against;
        for (const SubjectIndex::Match& match : index.find(side.subject)) {
            if (noted[match.number].cue->meaning != opposite) {
                support = std::max(support, match.likeness);
            } else if (against.number < 0) {
                against = match;
            }
        }
        const bool onlyOpposite = !anyOn.contains(said) && anyOn.contains(opposite) && support < 1;
        // Where the note has both sides, it must have the other one for this very part, or say little else of sides.
        const bool samePart =
            against.number >= 0 && (likeness(side.part, noted[against.number].part) >= 0.9F || noted.size() <= 4);
        if (!onlyOpposite && (!samePart || against.likeness < 0.5F || against.likeness < 2 * support || support >= 1)) {
            if (support >= 1 && support > against.likeness) {
                comparer.agree(side.cue->tokens);
            }
            continue;
        }
        const Side& meant = against.number >= 0 ? noted[against.number] : *anyOn.at(opposite);
        const std::string word = inCaseOf(comparer.letter[side.cue->tokens.start], std::string(meant.cue->plainest));
        // "RLL" holds more than the side.
        const bool replaceable = comparer.letter[side.cue->tokens.start].text.size() != 3;
        comparer.conflict(Conflict::Kind::Side, Severity::High, {side.cue->tokens, side.tokens, meant.tokens},
                          replaceable ? std::optional(word) : std::nullopt);
    }
}

} // namespace revprobe::facts
