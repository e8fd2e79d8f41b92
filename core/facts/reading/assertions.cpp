#include "core/facts/reading/assertions.h"

#include <ranges>

namespace revprobe::facts {
namespace {

using enum Meaning;
using Kind = Assertion::Kind;

/// A denial reaches along a list, as in "no fever, cough or rash", but not into "no rash, mild cough".
bool reaches(const ClinicalText& text, const Cue& denial, Span name) {
    const Span between{denial.tokens.end, name.start};
    if (text.is(denial.tokens.start, {"non"})) {
        return between.size() <= 1 && text.is(between.start, {"-"}) == (between.size() == 1);
    }
    if (between.size() > 40 || text.hasAny(between, {":", "(", ")", "with", "w"})) {
        return false;
    }
    if (!text.hasAny(between, {",", "and"})) {
        return between.size() <= (text.isSpoken(name) ? 4 : 7);
    }
    const Span sentence = text.sentenceOf(name.start).tokens;
    return text.is(denial.tokens.start, {"denies", "denied", "negative"}) ||
           text.hasAny({between.start, std::min(sentence.end, name.end + 24)}, {"or", "nor"});
}

/// "Mother had breast cancer", but not "his wife found him with a fever".
bool isRelatives(const ClinicalText& text, const Cue& relative, Span name) {
    const int next = relative.tokens.end + (text.is(relative.tokens.end, {"also", "both", "who"}) ? 1 : 0);
    const bool owns = text.is(next, {"has", "had", "have", "with", "w", "died", "-", ":", "of", "was", "is", "dx",
                                     "diagnosed", "("}) ||
                      name.start - next <= 1 || text.is(relative.tokens.end - 1, {"history", "fhx", "fh"});
    return owns && !text.is(relative.tokens.start - 1, {"by", "per", "with", "to", "w"}) && name.start - next <= 10 &&
           !text.has(Topic::Assertion, Denies, joined(text.before(relative.tokens, 4), {next, name.start})) &&
           !text.hasAny({next, name.start}, {"you", "pt", "patient", "him", "noticed"});
}

/// In a dialogue: "Any fever?" "No."
bool isAnsweredNo(const ClinicalText& text, const Sentence& question) {
    const int end = question.tokens.end;
    int at = end;
    while (at < end + 4 && !text.is(at, {":", "]"})) {
        ++at;
    }
    return text.is(at + 1, {"no", "nope", "none", "never"}) && text.sentenceOf(at + 1).tokens.size() <= 8;
}

} // namespace

Assertion assertionOn(const ClinicalText& text, Span name) {
    const Sentence& sentence = text.sentenceOf(name.start);
    if (sentence.question) {
        return {isAnsweredNo(text, sentence) ? Kind::Denied : Kind::Uncertain, name};
    }
    const Span lead{sentence.tokens.start, name.start};
    if (const Cue* relative = text.find(Topic::Assertion, Relative, lead);
        relative != nullptr && isRelatives(text, *relative, name)) {
        return {Kind::OfRelative, joined(relative->tokens, name)};
    }
    if (sentence.heading == FamilyList) {
        return {Kind::OfRelative, name};
    }
    const Span trail{name.end, std::min(text.clauseOf(name).end, name.end + 5)};
    if (text.is(name.end, {"in"}) &&
        text.has(Topic::Assertion, Relative, {name.end, std::min(trail.end, name.end + 4)})) {
        return {Kind::OfRelative, joined(name, trail)};
    }
    Assertion assertion{Kind::Present, name};
    for (const Cue& cue : text.cuesIn(Topic::Assertion, lead) | std::views::reverse) {
        if (cue.meaning == NewClause) {
            break;
        }
        if ((cue.meaning == Denies || cue.meaning == DeniedEitherWay) && cue.tokens.end <= name.start &&
            reaches(text, cue, name)) {
            // A long way down a list, it may have ended.
            assertion = {name.start - cue.tokens.end <= 12 ? Kind::Denied : Kind::Uncertain, joined(cue.tokens, name)};
            break;
        }
        if (cue.meaning == Affirms && !assertion.stated && name.start - cue.tokens.end <= 4 &&
            !text.hasAny({cue.tokens.end, name.start}, {",", "and"})) {
            assertion = {Kind::Present, joined(cue.tokens, name), !text.is(cue.tokens.start, {"with", "was", "were"})};
        }
    }
    for (const Cue& cue : text.cuesIn(Topic::Assertion, trail)) {
        if (cue.meaning == NewClause || cue.meaning == Denies) {
            break;
        }
        if ((cue.meaning == DeniedAfter || cue.meaning == DeniedEitherWay) && !text.isContent(cue.tokens.end)) {
            return {Kind::Denied, joined(name, cue.tokens)};
        }
    }
    // "Hepatitis B, C and HIV tests were negative" may deny them all.
    const bool supposed = (assertion.kind == Kind::Present && !assertion.stated &&
                           text.has(Topic::Assertion, DeniedAfter, text.after(name, 12))) ||
                          text.has(Topic::Assertion, Supposes, lead) ||
                          text.has(Topic::Assertion, Supposes, text.after(name, 1)) ||
                          text.has(Topic::Assertion, Supposes, sentence.headingTokens);
    const bool over = assertion.kind == Kind::Denied &&
                      text.has(Topic::Assertion, Ended, joined(assertion.tokens, text.after(name, 1)));
    if (over || (supposed && (assertion.kind != Kind::Denied || text.hasAny(lead, {"if", "unless"})))) {
        assertion.kind = Kind::Uncertain;
    }
    return assertion;
}

} // namespace revprobe::facts
