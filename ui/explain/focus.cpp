#include "ui/explain/focus.h"

#include "core/nn/known_models.h"
#include "core/text/offsets.h"
#include "ui/common/text.h"

namespace revprobe::ui {

void Focus::set(std::shared_ptr<const DocumentResult> result, std::vector<int> tokens) {
    tokens_ = std::move(tokens);
    if (result != result_) {
        result_ = std::move(result);
        explained_.reset();
        emit documentChanged();
    }
    emit changed();
}

const TokenExplainer* Focus::explained() const {
    if (!explained_ && result_ && open_.scorer()) {
        explained_ = open_.scorer()->explainerOf(*result_);
    }
    return explained_ ? &*explained_ : nullptr;
}

QString Focus::hint(bool needsToken) const {
    if (!result_ || !open_.isOpen()) {
        return tr("Select a document.");
    }
    if (!result_->measurementSet) {
        return tr("Probe this document to see its tokens' features.");
    }
    return needsToken && tokens_.empty()
               ? tr("Click a word of the summary, or move there with the arrow keys, to see its features.\n"
                    "N goes to the next marked one. Drag, or hold Shift, for a span.")
               : QString();
}

QString Focus::hintForRescoring() const {
    if (!result_ || !result_->checked() || !open_.scorer()) {
        return tr("This needs a summary that is scored.");
    }
    const Detector& detector = open_.scorer()->detector();
    const ModelIdentity model = open_.project().measurements().byKey(result_->measurementSet.value()).modelIdentity;
    if (!isOnDisk({model.model, model.revision}) ||
        (detector.classifier.heads.readEncoder() && !isOnDisk({encoderModel, encoderRevision}))) {
        return tr("This runs the detector's models, which are not on this machine. Press Probe to download them.");
    }
    return {};
}

Span Focus::selectedSpan() const {
    if (!result_ || tokens_.empty()) {
        return {};
    }
    return TextOffsets(result_->document.content.summary)
        .trimmed({result_->tokens[tokens_.front()].span.start, result_->tokens[tokens_.back()].span.end});
}

QString tokenText(const ScoredPair& pair, int token) {
    const TextOffsets summary(pair.document.content.summary);
    const QString text = toQString(summary.slice(summary.trimmed(pair.tokens[token].span)));
    return text.isEmpty() ? "␣" : text;
}

std::function<Picks()> Focus::picks(std::optional<int> token) const {
    Picks all;
    for (const int each : token ? std::vector{*token} : tokens_) {
        all.push_back({result_->document.key, result_->tokens[each].span});
    }
    return [all] { return all; };
}

void Focus::link(const Plot* plot) {
    connect(plot, &Plot::picked, this, &Focus::picked);
}

} // namespace revprobe::ui
