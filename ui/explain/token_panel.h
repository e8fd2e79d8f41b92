#pragma once

#include "ui/project/open_project.h"

#include <QStackedWidget>

class QLabel;

namespace revprobe::ui {

class BarPlot;
class FeatureList;

/// Why a token got its score: a SHAP waterfall beside its features.
class TokenPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit TokenPanel(const OpenProject& open);

    /// A negative token shows what to do next.
    void present(std::shared_ptr<const DocumentResult> result, int token);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showHeading();
    void showWaterfall();

    const OpenProject& open_;
    QLabel* hint_;
    QLabel* heading_;
    BarPlot* waterfall_;
    FeatureList* features_;
    std::shared_ptr<const DocumentResult> result_;
    int token_ = -1;
    std::optional<Explanation> explanation_;
};

} // namespace revprobe::ui
