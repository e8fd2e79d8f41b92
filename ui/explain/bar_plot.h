#pragma once

#include "ui/plots/plot.h"

namespace revprobe::ui {

/// Horizontal bars from the top down, each with its own start.
class BarPlot : public Plot {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        double from = 0;
        double to = 0;
        QString figure; ///< Written beside the bar.
        QString toolTip;
        QColor colour;
        std::function<Picks()> picks;
    };

    explicit BarPlot(QString axisName, const QPalette& colours = {}, const QFont& lettering = {});

    void setAxisName(const QString& name) { axisName_ = name; }
    /// With `joined`, a line leads from each bar's end to the next bar, as in a waterfall.
    void setBars(const QList<Bar>& bars, bool joined = false);
    const QList<Bar>& bars() const { return bars_; }

private:
    QString axisName_;
    QList<Bar> bars_;
};

} // namespace revprobe::ui
