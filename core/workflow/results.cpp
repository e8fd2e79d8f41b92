#include "core/workflow/results.h"

#include "core/evaluation/token_labels.h"
#include "core/evidence/attention_links.h"
#include "core/workflow/labelled.h"
#include "core/workflow/vocabularies.h"

namespace revprobe {

namespace {

DocumentResult resultOf(const Project& project, LabelledDocument labelled) {
    DocumentResult result{{.document = std::move(labelled.document),
                           .unsure = std::move(labelled.unsure),
                           .reviewed = labelled.reviewed}};
    const Key version = result.document.version;
    auto scores = project.detectors().loadScores(version);
    std::optional<Key> measurementSet;
    if (scores) {
        measurementSet = scores->measurementSet;
    } else if (const auto last = project.measurements().last()) {
        measurementSet = last->key;
    }
    if (auto measurement = project.measurements().load(measurementSet.value_or(0), version)) {
        result.measurementSet = measurementSet;
        result.tokens = std::move(measurement->tokens);
        result.windows = measurement->windows;
        result.labels = labelTokens(result.document.content, result.tokens);
    }
    // An earlier release scored every pair, whatever its alerts.
    if (scores && scores->values.size() == result.tokens.size() && !result.document.alerts.preventChecking()) {
        result.scores = std::move(scores->values);
        result.fold = scores->fold;
        result.types = std::move(scores->types);
    }
    return result;
}

} // namespace

DocumentResult DocumentResult::load(const Project& project, Key key) {
    return of(project, project.documents().load(key));
}

DocumentResult DocumentResult::loadLabelled(const Project& project, Key key) {
    return resultOf(project, LabelledDocument::load(project, key));
}

DocumentResult DocumentResult::of(const Project& project, StoredDocument version) {
    LabelledDocument labelled = LabelledDocument::load(project, version.key);
    if (labelled.document.version != version.version) {
        labelled = {std::move(version)};
    }
    DocumentResult result = resultOf(project, std::move(labelled));
    if (const Document& pair = result.document.content; !result.document.alerts.preventChecking()) {
        result.comparison = compareFacts(pair.source, pair.summary, lexiconOf(project));
    }
    return result;
}

std::vector<std::vector<AttentionLink>> attentionOf(const Project& project, const DocumentResult& result) {
    const auto measurement =
        project.measurements().load(result.measurementSet.value_or(0), result.document.version, {block::evidence});
    return measurement ? attentionIn(*measurement) : std::vector<std::vector<AttentionLink>>();
}

} // namespace revprobe
