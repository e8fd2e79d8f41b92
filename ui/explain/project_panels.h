#pragma once

#include "ui/common/lazy_panel.h"
#include "ui/explain/project_analysis.h"

class QComboBox;

/// Plots with a dot for each of the project's tokens.
namespace revprobe::ui {

class BeeswarmPanel : public LazyPanel {
    Q_OBJECT

public:
    BeeswarmPanel(Focus& focus, ProjectAnalysis& analysis);

protected:
    QString fill() override;

private:
    ProjectAnalysis& analysis_;
    Plot* plot_;
    ProjectAnalysis::Explained shown_;
};

/// One feature: its dependence plot, and its distribution by outcome.
class FeaturePanel : public LazyPanel {
    Q_OBJECT

public:
    FeaturePanel(Focus& focus, ProjectAnalysis& analysis);

protected:
    QString fill() override;

private:
    const OpenProject& open_;
    ProjectAnalysis& analysis_;
    QComboBox* feature_;
    QLabel* meaning_;
    Plot *dependence_, *distribution_;
    ProjectAnalysis::Explained listed_;
};

} // namespace revprobe::ui
