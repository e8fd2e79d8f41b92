#include "ui/review/queue_model.h"

#include "ui/common/text.h"

#include <QFont>

namespace revprobe::ui {

QueueModel::QueueModel(const OpenProject& open, const ReviewSession& session, QObject* parent)
    : QAbstractTableModel(parent), open_(open), session_(session) {
    connect(&open, &OpenProject::aboutToReset, this, [this] {
        beginResetModel();
        order_.clear();
        endResetModel();
    });
    const auto update = [this] {
        if (!order_.empty()) {
            emit dataChanged(index(0, Id), index(rowCount() - 1, Status));
        }
    };
    connect(&open, &OpenProject::rowChanged, this, update);
    connect(&open, &OpenProject::thresholdChanged, this, update);
    connect(&session, &ReviewSession::standingsChanged, this, update);
}

bool QueueModel::passes(const DocumentRow& row, Show show) const {
    const Standing standing = session_.standingOf(row.key);
    switch (show) {
    case Show::ToDo:
        return !isDone(standing);
    case Show::New:
        return standing == Standing::New;
    case Show::InProgress:
        return standing == Standing::InProgress;
    case Show::SignedOff:
        return isDone(standing);
    case Show::Disputed:
        return standing == Standing::Disputed;
    case Show::Flagged:
        return row.flags.countAt(open_.threshold()) > 0;
    case Show::All:
        break;
    }
    return true;
}

void QueueModel::restrict(Show show, const std::optional<std::vector<Key>>& matches, std::optional<Key> kept) {
    beginResetModel();
    const std::vector<DocumentRow>& rows = open_.rows();
    order_.clear();
    for (int row = 0; row < rows.size(); ++row) {
        if (rows[row].key == kept ||
            ((!matches || std::ranges::binary_search(*matches, rows[row].key)) && passes(rows[row], show))) {
            order_.push_back(row);
        }
    }
    std::ranges::stable_sort(order_, std::greater(), [&](int row) { return rows[row].risk; });
    endResetModel();
}

int QueueModel::rowOf(Key document) const {
    const auto found = std::ranges::find(order_, document, [this](int row) { return open_.rows()[row].key; });
    return found == order_.end() ? -1 : static_cast<int>(found - order_.begin());
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const DocumentRow& row = open_.rows()[order_[index.row()]];
    const Standing standing = session_.standingOf(row.key);
    if (role == Qt::FontRole && index.column() == Id) {
        QFont font;
        font.setBold(!isDone(standing));
        return font;
    }
    if (role == Qt::ToolTipRole && index.column() == Id) {
        return plainToolTip(row.id);
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    switch (index.column()) {
    case Id:
        return row.id;
    case Risk:
        return row.scores.empty() ? "–" : decimal(row.risk, 1);
    case Flags:
        return row.scores.empty() ? "–" : QString::number(row.flags.countAt(open_.threshold()));
    default:
        return translated(Message(namingOf(standing).title));
    }
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return ((section == Risk || section == Flags ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }
    if (role == Qt::ToolTipRole && section == Risk) {
        return tr("About how many unsupported statements the detector expects. The queue is in this order.");
    }
    return role == Qt::DisplayRole ? QStringList{tr("Id"), tr("Risk"), tr("Flags"), tr("Status")}.value(section)
                                   : QVariant();
}

} // namespace revprobe::ui
