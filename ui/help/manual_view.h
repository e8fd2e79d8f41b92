#pragma once

#include <QTextBrowser>

namespace revprobe::ui {

/// A page of the manual, which is compiled in. It follows no link to anywhere else.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// `place` is a path from the top of the source tree, and may name a heading: "docs/review.md#reports". False if
    /// there is no such page or heading.
    bool open(const QUrl& place);
    const QUrl& place() const { return place_; }

signals:
    void opened();

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();
    void fitPictures();

    QUrl place_;
};

} // namespace revprobe::ui
