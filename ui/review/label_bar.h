#pragma once

#include <QWidget>

class QBoxLayout;

namespace revprobe::ui {

/// Buttons in one row, or in two where large text or a long language leaves no room for one.
class LabelBar : public QWidget {
public:
    LabelBar();

    /// A null action leaves a gap. The first gap is where the row may break.
    void fill(const QList<QAction*>& actions);
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* rows_;
    QBoxLayout* first_;
    QBoxLayout* second_;
};

} // namespace revprobe::ui
