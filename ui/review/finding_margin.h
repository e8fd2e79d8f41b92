#pragma once

#include "ui/review/finding_look.h"
#include "ui/review/review_session.h"

#include <QWidget>

class QScrollArea;

namespace revprobe::ui {

class FindingCard;
class ReviewText;

/// The findings as cards, each as near to its line of the summary as the others allow. The selected one is the large
/// FindingCard. Omissions have no line, and come last.
class FindingMargin : public QWidget {
    Q_OBJECT

public:
    FindingMargin(ReviewSession& session, ReviewText& text, FindingCard& card);

    /// Of each small card, from the top down.
    QStringList captions() const;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Slip {
        Anchor place;
        int item = -1; ///< Among the session's. A change, a tick and a selection of other words are none.
        QString words, state, detail;
        FindingLook look;
        bool large = false;
        QRect box;
    };

    void list();
    void arrange();
    int wantedTop(const Slip& slip) const;
    void paintSlip(QPainter& painter, const Slip& slip) const;
    void paintOverflow(QPainter& painter) const;

    ReviewSession& session_;
    ReviewText& text_;
    FindingCard& card_;
    QScrollArea* holder_;
    std::vector<Slip> slips_;
};

} // namespace revprobe::ui
