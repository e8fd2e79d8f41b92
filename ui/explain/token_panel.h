#pragma once

#include "ui/common/lazy_panel.h"
#include "ui/explain/focus.h"

class QComboBox;

namespace revprobe::ui {

class BarPlot;
class FeatureList;

/// Why a token or a span got its score: a SHAP waterfall beside its features.
class TokenPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit TokenPanel(Focus& focus);
    /// With a focus of its own.
    explicit TokenPanel(const OpenProject& open);

    /// A negative token shows what to do next.
    void present(std::shared_ptr<const DocumentResult> result, int token);

protected:
    QString fill() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString subject() const;
    void showHeading();
    void showWaterfall();

    Focus& focus_;
    QLabel* heading_;
    QComboBox* grouping_;
    BarPlot* waterfall_;
    FeatureList* features_;
    std::optional<Explanation> explanation_;
};

} // namespace revprobe::ui
