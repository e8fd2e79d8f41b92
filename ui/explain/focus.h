#pragma once

#include "core/research/explanations.h"
#include "ui/plots/plot.h"
#include "ui/project/open_project.h"

namespace revprobe::ui {

/// Without the white space around it; a mark stands for a token that is nothing else.
QString tokenText(const ScoredPair& pair, int token);

/// The summary and the tokens that the explanations are about, and the way back from a plot to the text.
class Focus : public QObject {
    Q_OBJECT

public:
    explicit Focus(const OpenProject& open) : open_(open) {}

    const OpenProject& open() const { return open_; }
    /// Null without a document.
    const std::shared_ptr<const DocumentResult>& result() const { return result_; }
    /// Sorted.
    const std::vector<int>& tokens() const { return tokens_; }
    void set(std::shared_ptr<const DocumentResult> result, std::vector<int> tokens);

    /// Null if the summary is not scored.
    const TokenExplainer* explained() const;
    /// What to do first; empty if a summary is probed and, if that is asked for, a token is selected.
    QString hint(bool needsToken) const;
    /// Why other texts cannot be scored as this pair was; empty if they can.
    QString hintForRescoring() const;
    /// From the first selected token to the last, without white space at the ends.
    Span selectedSpan() const;
    QString textOf(int token) const { return tokenText(*result_, token); }
    /// Of the selected tokens, or of one.
    std::function<Picks()> picks(std::optional<int> token = {}) const;

    /// From now on a click in the plot selects its tokens.
    void link(const Plot* plot);

signals:
    void documentChanged();
    /// The document or the tokens.
    void changed();
    void picked(const Picks& picks);
    void featureChosen(const QString& name);
    /// The most attended first.
    void sourceShaded(const std::vector<AttentionLink>& evidence);
    /// Passages, each with how the score moves without it.
    void sourceWeighed(const std::vector<std::pair<Span, float>>& changes);

private:
    const OpenProject& open_;
    std::shared_ptr<const DocumentResult> result_;
    std::vector<int> tokens_;
    mutable std::optional<TokenExplainer> explained_;
};

} // namespace revprobe::ui
