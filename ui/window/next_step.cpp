#include "ui/window/next_step.h"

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
    const auto run = open.project().runs().last();
    if (const auto unprobed = std::ssize(rows) - (run ? open.project().runs().countProbed(run->key) : 0);
        !run || unprobed > open.refusedPairs()) {
        return {Action::Probe,
                tr("Not probed yet: %1 of %2 pairs. Probing runs a language model over them, on this machine.")
                    .arg(unprobed)
                    .arg(rows.size())};
    }
    const bool labelled = std::ranges::any_of(rows, [](const DocumentRow& row) { return row.labelledSpans > 0; });
    const Action getDetector = labelled ? Action::Train : Action::LoadDetector;
    if (!open.scorer()) {
        return {getDetector,
                labelled
                    ? tr("The pairs are probed. Train a detector on the labelled ones to see flags.")
                    : tr("The pairs are probed, but none has labels to train on. Load a detector file to see flags.")};
    }
    if (const Message refusal = open.scorer()->detector().refusal(run->instrument); !refusal.empty()) {
        return {getDetector, translated(refusal)};
    }
    if (std::ranges::any_of(rows, [](const DocumentRow& row) { return row.probed && row.scores.empty(); })) {
        return {Action::Score, tr("Some probed pairs are not scored yet.")};
    }
    return {};
}

} // namespace revprobe::ui
