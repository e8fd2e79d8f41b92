#pragma once

#include "core/research/what_if.h"
#include "ui/common/lazy_panel.h"
#include "ui/explain/focus.h"
#include "ui/jobs/background.h"

class QPushButton;

namespace revprobe::ui {

class BarPlot;

/// How the selected tokens' score moves when each passage is taken out of the source. It runs the model, on request.
class PassagesPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit PassagesPanel(Focus& focus);

protected:
    QString fill() override;

private:
    void startOrStop();
    void setRunning(bool running);

    Focus& focus_;
    QLabel* note_;
    QPushButton* compute_;
    BarPlot* plot_;
    std::shared_ptr<const DocumentResult> shown_;
    std::optional<PassageEffects> effects_;
    bool running_ = false;
    Background background_;
};

} // namespace revprobe::ui
