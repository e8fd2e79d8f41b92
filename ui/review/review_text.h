#pragma once

#include "ui/reading/exact_text_view.h"
#include "ui/review/review_session.h"

namespace revprobe::ui {

/// The summary with its flags and findings, in which words are selected by mouse or by arrow keys.
class ReviewText : public ExactTextView {
    Q_OBJECT

public:
    explicit ReviewText(ReviewSession& session);

    static constexpr double lineHeight = 1.45;

    /// These are in the viewport. The span may be empty.
    int topOf(Span span) const;
    int bottomOfText() const;

signals:
    void reflowed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Empty while an omission is selected.
    Span selected() const;
    void paintItems(QPainter& painter) const;
    int wordAt(int offset) const;
    int wordOnNextLine(int word, int direction) const;

    ReviewSession& session_;
    /// The words at the two ends of a selection by keys.
    int anchor_ = -1, cursor_ = -1;
};

} // namespace revprobe::ui
