#pragma once

#include "core/research/token_internals.h"
#include "ui/common/lazy_panel.h"
#include "ui/explain/focus.h"
#include "ui/jobs/background.h"

class QPushButton;

/// The explanations of one summary.
namespace revprobe::ui {

/// The SHAP values of each token, summed by group.
class HeatMapPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit HeatMapPanel(Focus& focus);

protected:
    QString fill() override;

private:
    Focus& focus_;
    Plot* plot_;
    std::optional<Chart> map_;
};

/// The selected token's way through the layers, and the model's choices for its place.
class LayersPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit LayersPanel(Focus& focus);

protected:
    QString fill() override;

private:
    Chart candidatesChart();

    Focus& focus_;
    Plot *layers_, *candidates_;
    std::string revision_; ///< Of the tokenizer's model.
    std::optional<Tokenizer> tokenizer_;
};

/// The selected token's attention on the source: the stored strongest places, or on request all of it.
class AttentionPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit AttentionPanel(Focus& focus);

protected:
    QString fill() override;

private:
    void computeAll();
    std::vector<AttentionLink> attention() const;

    Focus& focus_;
    QLabel* note_;
    QPushButton* compute_;
    Plot* plot_;
    std::vector<std::vector<AttentionLink>> full_;
    Background background_;
};

} // namespace revprobe::ui
