#pragma once

#include "ui/reading/exact_text_view.h"
#include "ui/reading/marks.h"

namespace revprobe::ui {

/// The paper's Figure 6. Marks and scores are painted around the text, which stays as it is.
class SummaryView : public ExactTextView {
    Q_OBJECT

public:
    SummaryView();

    /// Null shows nothing. The selected token stays if the text and its tokens are the same.
    void present(std::shared_ptr<const DocumentResult> result);
    void setThreshold(float threshold);

    /// -1 for none.
    int currentToken() const { return current_; }
    void selectToken(int token);
    /// Sorted. The current token is one of them.
    const std::vector<int>& selectedTokens() const { return selected_; }
    void selectTokens(std::vector<int> tokens);
    /// From 0 to 1 for each token, in place of the marks. Empty brings those back.
    void setShades(std::vector<float> shades);
    /// The next marked token or flag in a direction, 1 or -1, going round at the ends.
    void selectMarked(int direction);

    QList<QRectF> boxesOfToken(int token) const { return boxesOf(visibleSpan(token)); }

signals:
    void tokenSelected(int token);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int tokenCount() const { return result_ ? static_cast<int>(result_->tokens.size()) : 0; }
    Span visibleSpan(int token) const;
    void select(std::vector<int> tokens, int current);
    /// With `extend`, all from the far end of the selection.
    void moveTo(int token, bool extend);
    int tokenNear(QPointF point) const;
    int tokenOnNextLine(int direction) const;
    /// A token, or in a summary without labels a flag of whole words.
    struct Marked {
        Span span;
        Mark mark;
        QString label;
        int token; ///< The one to select for it; -1 before probing.
    };

    std::vector<Marked> marked() const;
    void paintMarks(QPainter& painter) const;
    void paintLabelTypes(QPainter& painter) const;
    void paintShades(QPainter& painter) const;
    void paintSelection(QPainter& painter) const;

    std::shared_ptr<const DocumentResult> result_;
    float threshold_ = 1;
    int current_ = -1;
    std::vector<int> selected_;
    std::vector<float> shades_;
};

} // namespace revprobe::ui
