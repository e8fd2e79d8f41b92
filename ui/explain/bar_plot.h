#pragma once

#include <QWidget>

class QCustomPlot;

namespace revprobe::ui {

/// Horizontal bars from the top down, each with its own start, drawn by QCustomPlot.
class BarPlot : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        double from = 0;
        double to = 0;
        QString figure; ///< Written beside the bar.
        QString toolTip;
        QColor colour;
    };

    explicit BarPlot(const QString& axisName, const QPalette& colours = {}, const QFont& lettering = {});

    /// With `joined`, a line leads from each bar's end to the next bar, as in a waterfall.
    void setBars(const QList<Bar>& bars, bool joined = false);
    const QList<Bar>& bars() const { return bars_; }
    QPixmap toPixmap(QSize size, double scale) const;

protected:
    bool event(QEvent* event) override;

private:
    QCustomPlot* plot_;
    QList<Bar> bars_;
};

} // namespace revprobe::ui
