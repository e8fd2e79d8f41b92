#pragma once

#include "core/research/score_sources.h"
#include "ui/common/lazy_panel.h"
#include "ui/explain/focus.h"
#include "ui/jobs/background.h"

class QComboBox;

namespace revprobe::ui {

class SummaryView;
class TableView;

/// Two detectors, runs or baselines on the shown summary, and where they disagree in all summaries.
class ComparePanel : public LazyPanel {
    Q_OBJECT

public:
    explicit ComparePanel(Focus& focus);

    /// One run beside the detector in use, or two runs.
    void showRuns(const std::vector<Key>& runs);

protected:
    QString fill() override;

private:
    struct Compared {
        std::vector<ScoreSource> sources;
        std::array<std::size_t, 2> chosen{};
        std::array<ScoredDocuments, 2> scores;
        std::vector<Disagreement> disagreements;
        Key wanted = 0;
    };

    void forget();
    void read();
    void presentChoices();
    void presentSummary(std::size_t side);

    Focus& focus_;
    std::array<QComboBox*, 2> choices_{};
    std::array<SummaryView*, 2> views_{};
    QLabel* note_;
    TableView* list_;
    std::vector<ScoreSource> wanted_;
    std::shared_ptr<const Compared> compared_;
    QString status_;
    Background background_;
};

} // namespace revprobe::ui
