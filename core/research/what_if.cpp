#include "core/research/what_if.h"

#include "core/evaluation/splits.h"
#include "core/text/note_sentences.h"
#include "core/text/offsets.h"
#include "core/text/word_diff.h"
#include "core/text/words.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/vocabularies.h"

namespace revprobe {
namespace {

/// Each costs a whole check.
constexpr std::size_t mostRemovals = 40;

std::vector<Span> stretchesOf(std::string_view source) {
    const std::vector<Span> passages = passagesOf(source);
    const std::size_t count = std::min(passages.size(), mostRemovals);
    std::vector<Span> stretches;
    stretches.reserve(count);
    for (std::size_t number = 0; number < count; ++number) {
        stretches.push_back({passages[number * passages.size() / count].start,
                             passages[(number + 1) * passages.size() / count - 1].end});
    }
    return stretches;
}

} // namespace

Rescorer::Rescorer(Engine& engine, const Project& project, const DocumentResult& result, const Job& job)
    : engine_(engine), lexicon_(lexiconOf(project)) {
    if (!result.checked()) {
        throw Error("Document %1 is not scored. Probe and score the project first.", result.document.content.id);
    }
    const Scorer scorer = Scorer::require(project);
    detector_ = scorer.detector();
    detector_.classifier = scorer.classifierFor(result.document.content);
    engine.chooseAgain(project.measurements().byKey(result.measurementSet.value()).modelIdentity,
                       {.grounded = needOwnRows(detector_.sources())}, job);
}

ScoredPair Rescorer::score(const std::string& source, const std::string& summary, const Job& job) const {
    if (splitWords(summary).empty()) {
        throw Error("The corrections leave no words to check.");
    }
    const CheckedPair checked = engine_.check({.source = source, .summary = summary}, detector_, job, lexicon_);
    if (!checked.checked()) {
        throw Error(checked.checkStatus().notices().front().text);
    }
    return static_cast<const ScoredPair&>(checked);
}

std::vector<int> matchTokens(const ScoredPair& before, const ScoredPair& after) {
    const TextOffsets old(before.document.content.summary);
    const TextOffsets now(after.document.content.summary);
    const std::vector<Edit> edits = diffWords(before.document.content.summary, after.document.content.summary);
    std::multimap<Span, int> moved;
    for (int token = 0; token < before.tokens.size(); ++token) {
        // A token's leading space may belong to an edit, while its letters do not.
        const Span whole = before.tokens[token].span;
        if (const Span span = old.trimmed(whole).empty() ? whole : old.trimmed(whole); !isEdited(span, edits)) {
            moved.emplace(afterEdits(span, edits), token);
        }
    }
    std::vector<int> matches;
    for (const Token& token : after.tokens) {
        const Span span = now.trimmed(token.span).empty() ? token.span : now.trimmed(token.span);
        const auto found = moved.lower_bound(span);
        matches.push_back(found != moved.end() && found->first == span ? moved.extract(found).mapped() : -1);
    }
    return matches;
}

PassageEffects PassageEffects::of(const Rescorer& rescorer, const Document& pair, const Job& job) {
    const std::vector<Span> stretches = stretchesOf(pair.source);
    const TextOffsets source(pair.source);
    const Job quiet{.stop = job.stop};
    const Message stage("Taking passages out");
    job.report({stage, 0, std::ssize(stretches)});
    PassageEffects effects{rescorer.score(pair.source, pair.summary, quiet).scores};
    for (const Span stretch : stretches) {
        job.report({stage, std::ssize(effects.removals), std::ssize(stretches)});
        const std::string rest =
            std::string(source.slice({0, stretch.start})).append(source.slice({stretch.end, source.size()}));
        Removal& removal = effects.removals.emplace_back(stretch);
        if (!findAlerts(rest, pair.summary).preventChecking()) {
            removal.scores = rescorer.score(rest, pair.summary, quiet).scores;
        }
    }
    return effects;
}

std::vector<Label> carriedLabels(const Document& pair, const std::string& summary) {
    const std::vector<Edit> edits = diffWords(pair.summary, summary);
    std::vector<Label> labels = pair.labels.value_or(std::vector<Label>());
    std::erase_if(labels, [&](const Label& label) { return isEdited(label.span, edits); });
    for (Label& label : labels) {
        label.span = afterEdits(label.span, edits);
    }
    return labels;
}

std::string saveTwin(const Project& project, Key original, Document edited) {
    std::string id;
    project.transaction([&] {
        const StoredDocument stored = project.documents().load(original);
        Document pair = stored.content;
        if (edited.source == pair.source && edited.summary == pair.summary) {
            throw Error("Edit the source or the summary first.");
        }
        edited.id = pair.id + " (twin)";
        edited.group = pair.group;
        edited.split = pair.split;
        edited.metadata = pair.metadata;
        if (const std::vector<int> groups = groupDocuments(std::array<const Document*, 2>{&pair, &edited});
            groups[0] != groups[1]) {
            edited.group = pair.group = pair.id;
            pair.labels.reset();
            project.documents().update(stored, pair);
        }
        id = project.documents().load(addPair(project, edited)).content.id;
    });
    return id;
}

} // namespace revprobe
