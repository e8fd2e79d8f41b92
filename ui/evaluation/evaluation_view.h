#pragma once

#include "core/research/analysis.h"
#include "ui/common/lazy_panel.h"
#include "ui/jobs/background.h"
#include "ui/plots/plot.h"

class QComboBox;

namespace revprobe::ui {

class TableView;

struct Evaluated {
    QString name;
    std::shared_ptr<const ScoredPairs> pairs;
    bool probabilities = true; ///< Else the scores have no calibration curve.
    int seed = 42;
};

/// The curves and the metrics of some scores, or of two sets side by side with their paired difference.
class EvaluationView : public LazyPanel {
    Q_OBJECT

public:
    using Source = std::function<QList<Evaluated>(const Job&)>;

    EvaluationView();

    /// The source runs in the background once the view is seen. `hint` is shown if it gives no pair, or is empty.
    void present(Source source, const QString& hint);

signals:
    void picked(const Picks& picks);

protected:
    QString fill() override;

private:
    struct Result;

    void showChosen();

    Source source_;
    QString hint_, status_;
    std::shared_ptr<const Result> result_;
    QComboBox* page_;
    QLabel* caption_;
    std::array<Plot*, 3> curves_{};
    TableView* table_;
    Background background_;
};

} // namespace revprobe::ui
