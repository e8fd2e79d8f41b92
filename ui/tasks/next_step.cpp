#include "ui/tasks/next_step.h"

#include "core/engine/built_in.h"
#include "ui/common/text.h"

namespace revprobe::ui {

NextStep NextStep::of(const OpenProject& open) {
    if (!open.isOpen()) {
        return {};
    }
    const auto& rows = open.rows();
    if (rows.empty()) {
        return {Action::Import, tr("This project is empty. Import pairs, or drop a file on this window.")};
    }
    const auto measurementSet = open.project().measurements().last();
    const auto checkable =
        std::ranges::count_if(rows, [](const DocumentRow& row) { return !row.alerts.preventChecking(); });
    if (checkable == 0) {
        return {};
    }
    const auto unprobed =
        checkable - (measurementSet ? open.project().measurements().countCheckable(measurementSet->key) : 0);
    if (!measurementSet || unprobed > open.refusedPairs()) {
        return {Action::Probe, tr("Not checked yet: %1 of %2 pairs. A language model reads them, on this machine.")
                                   .arg(unprobed)
                                   .arg(rows.size())};
    }
    const bool labelled = std::ranges::any_of(rows, [](const DocumentRow& row) { return row.labelledSpans > 0; });
    const Action getDetector = labelled ? Action::Train : Action::TrainOnCorpus;
    if (!open.scorer() && needOwnRows(measurementSet->blocks) && builtInDetectorFor(measurementSet->modelIdentity)) {
        return {Action::Score, tr("The model has read the pairs. Score them with the built-in detector to see flags.")};
    }
    if (!open.scorer()) {
        return {getDetector,
                labelled ? tr("The model has read the pairs. Train a detector on the labelled ones to see flags.")
                         : tr("The model has read the pairs, but there is no detector for them yet. Train one on "
                              "the built-in corpus, or load one from the Detector menu.")};
    }
    if (const Message refusal = open.scorer()->refusal(*measurementSet); !refusal.empty()) {
        return {getDetector, translated(refusal)};
    }
    if (std::ranges::any_of(rows, [](const DocumentRow& row) {
            return row.probed() && !row.scored() && !row.alerts.preventChecking();
        })) {
        return {Action::Score, tr("Some pairs are not scored yet.")};
    }
    if (newerBuiltIn(*open.scorer())) {
        return {Action::Score,
                tr("This RevProbe has a newer built-in detector. Score again to use it; all decisions stay.")};
    }
    return {};
}

} // namespace revprobe::ui
