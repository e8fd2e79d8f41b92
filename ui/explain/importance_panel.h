#pragma once

#include "ui/common/lazy_panel.h"
#include "ui/explain/project_analysis.h"

class QComboBox;

namespace revprobe::ui {

class BarPlot;

/// What the active detector relies on overall, by feature and by group: its gain, mean |SHAP| or permutation
/// importance.
class ImportancePanel : public LazyPanel {
    Q_OBJECT

public:
    ImportancePanel(Focus& focus, ProjectAnalysis& analysis);
    /// With a focus and an analysis of its own.
    explicit ImportancePanel(const OpenProject& open);

protected:
    QString fill() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Measure { Gain, Shap, Permutation };

    bool needsSummaries() const;
    void draw(BarPlot& plot, bool groups);

    Focus& focus_;
    ProjectAnalysis& analysis_;
    QLabel* heading_;
    QComboBox* measure_;
    BarPlot* byFeature_;
    BarPlot* byGroup_;
};

} // namespace revprobe::ui
