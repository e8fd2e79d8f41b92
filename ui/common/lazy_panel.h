#pragma once

#include <QStackedWidget>

class QLabel;

namespace revprobe::ui {

/// A view that is filled only while it is seen, and that says what to do while it has nothing to show.
class LazyPanel : public QStackedWidget {
    Q_OBJECT

public:
    LazyPanel();

    void invalidate();

protected:
    /// Returns a hint to show in place of the content, or nothing. An exception's text becomes the hint.
    virtual QString fill() = 0;

    /// The content: a row of controls above some widgets side by side.
    void setContent(const QList<QWidget*>& controls, const QList<QWidget*>& views);
    void showEvent(QShowEvent* event) override;

private:
    QLabel* hint_;
    bool stale_ = true;
};

} // namespace revprobe::ui
