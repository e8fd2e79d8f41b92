#pragma once

#include "core/workflow/results.h"
#include "core/workflow/scorer.h"

#include <QObject>

namespace revprobe::ui {

/// What the list and the metrics need of a document, without its text.
struct DocumentRow {
    Key key = 0;
    QString id;
    std::optional<int> labelledSpans;
    bool probed = false;
    int windows = 0;
    bool trainedOn = false; ///< Known only of an annotated document.
    std::vector<float> scores;
    std::vector<bool> labels;
    bool wholeWords = false; ///< Whether its flags are, in Research. In Review they always are.
    FlagCurve flags;
    float risk = -1; ///< Negative if it is not scored.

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

    /// Over the annotated documents with honest scores, at the threshold; unset if there are none.
    std::optional<Confusion> confusion() const;

signals:
    void aboutToReset();
    void reset();
    void rowChanged(int row);
    void thresholdChanged();

private:
    std::unique_ptr<Project> project_;
    std::optional<Scorer> scorer_;
    std::vector<DocumentRow> rows_;
    int refusedPairs_ = 0;
    float threshold_ = 1;
    bool thresholdUnsaved_ = false;
    mutable std::optional<ThresholdSweep> sweep_;
};

} // namespace revprobe::ui
