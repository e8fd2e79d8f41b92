#pragma once

#include "ui/review/review_session.h"

#include <QAbstractTableModel>

namespace revprobe::ui {

/// The documents that pass a filter: those with alerts first, then by severity and risk. A decision never moves or
/// hides a row.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Id, Findings, Status, ColumnCount };
    /// The date and the other keys, in a line.
    static constexpr int keysRole = Qt::UserRole;
    enum class Show { All, ToDo, New, InProgress, SignedOff, Disputed, Flagged, Alerted, FitToSend, Returned };

    QueueModel(const OpenProject& open, const ReviewSession& session, QObject* parent);

    /// `matches` is sorted; unset if nothing is searched for. `kept` is listed in any case.
    void restrict(Show show, const std::optional<std::vector<Key>>& matches, std::optional<Key> kept);
    Key keyAt(int row) const { return open_.rows()[order_[row]].key; }
    /// -1 if it is not listed.
    int rowOf(Key document) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    bool passes(const DocumentRow& row, Show show) const;

    const OpenProject& open_;
    const ReviewSession& session_;
    std::vector<int> order_; ///< Of the project's rows.
};

} // namespace revprobe::ui
