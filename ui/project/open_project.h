#pragma once

#include "core/workflow/results.h"
#include "core/workflow/scorer.h"
#include "ui/jobs/shared_engine.h"

#include <QObject>

namespace revprobe::ui {

/// What the lists and the metrics need of a document, without its text.
struct DocumentRow {
    Key key = 0;
    QString id;
    PairKeys keys;
    Alerts alerts;
    int windows = 0;         ///< 0 if it is not probed.
    float highestScore = -1; ///< Negative if it is not scored.
    FlagCurve flags;
    float risk = -1; ///< Negative if it is not scored.

    std::optional<int> labelledSpans;
    bool reviewed = false;
    /// The labelled tokens that count in metrics. None if the detector trained on them.
    std::vector<Scored> tested;

    bool probed() const { return windows > 0; }
    bool scored() const { return risk >= 0; }

    static DocumentRow load(const Project& project, Key key, const std::optional<Scorer>& scorer);
    /// For the worker thread: a large project takes a while.
    static std::vector<DocumentRow> loadAll(const Project& project, const Job& job);
};

/// The project that the window shows, with the window's own connection to it.
class OpenProject : public QObject {
    Q_OBJECT

public:
    bool isOpen() const { return project_ != nullptr; }
    const Project& project() const { return *project_; }
    const std::optional<Scorer>& scorer() const { return scorer_; }
    const std::vector<DocumentRow>& rows() const { return rows_; }

    /// It outlives any one project.
    SharedEngine& engine() const { return engine_; }

    /// Opens the file, or shows it afresh if it is the open one.
    void show(const std::filesystem::path& file, std::vector<DocumentRow> rows);
    void updateRow(DocumentRow row);
    void close();

    /// How many pairs the last probe could not take, so that probing again is not urged for them.
    int refusedPairs() const { return refusedPairs_; }
    void setRefusedPairs(int count) { refusedPairs_ = count; }

    float threshold() const { return threshold_; }
    void setThreshold(float threshold);
    /// Apart from setting it, since the file may be locked by a task while the slider moves.
    void saveThreshold();

    /// Over the labelled documents with honest scores, at the threshold; unset if there are none.
    std::optional<Metrics> metrics() const;

signals:
    /// Another project is to be shown, or none.
    void aboutToLeave();
    void aboutToReset();
    void reset();
    void rowChanged(int row);
    void thresholdChanged();

private:
    mutable SharedEngine engine_;
    std::unique_ptr<Project> project_;
    std::optional<Scorer> scorer_;
    std::vector<DocumentRow> rows_;
    int refusedPairs_ = 0;
    float threshold_ = 1;
    bool thresholdUnsaved_ = false;
    mutable std::optional<ThresholdSweep> sweep_;
};

} // namespace revprobe::ui
