#include "ui/review/queue_model.h"

#include "ui/common/notices.h"
#include "ui/common/severity_text.h"
#include "ui/common/text.h"

#include <QFont>

namespace revprobe::ui {
namespace {

QString statusText(const DocumentRow& row, ReviewStatus status) {
    QString text = translated(Message(namingOf(status).title));
    if (status == ReviewStatus::New && !row.scored()) {
        text = row.alerts.preventChecking() ? QueueModel::tr("Cannot check") : QueueModel::tr("Not checked");
    }
    if (!row.alerts.empty()) {
        text += QChar::LineSeparator + translated(titleOf(row.alerts.list().front()));
    }
    return text;
}

} // namespace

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
    connect(&session, &ReviewSession::statusesChanged, this, update);
}

bool QueueModel::passes(const DocumentRow& row, Show show) const {
    const ReviewStatus status = session_.statusOf(row.key);
    switch (show) {
    case Show::ToDo:
        return !isDone(status);
    case Show::New:
        return status == ReviewStatus::New;
    case Show::InProgress:
        return status == ReviewStatus::InProgress;
    case Show::SignedOff:
        return isDone(status);
    case Show::Disputed:
        return status == ReviewStatus::Disputed;
    case Show::Flagged:
        return row.flags.countAt(open_.threshold()) > 0;
    case Show::Alerted:
        return !row.alerts.empty();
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
    std::ranges::stable_sort(order_, std::greater(), [&](int row) {
        return std::tuple(!rows[row].alerts.empty(), rows[row].flags.gravest, rows[row].risk);
    });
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
    const ReviewStatus status = session_.statusOf(row.key);
    if (role == Qt::FontRole && index.column() == Id) {
        QFont font;
        font.setBold(!isDone(status));
        return font;
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip((row.id + "\n" + describeNotices({row.scored(), row.windows, row.alerts})).trimmed());
    }
    if (role == Qt::BackgroundRole && !row.alerts.empty()) {
        return QColor(alertTint.red(), alertTint.green(), alertTint.blue(), 45);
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
        return !row.scored() ? "–"
                             : (row.flags.gravest ? symbolOf(*row.flags.gravest) + " " : "") + decimal(row.risk, 1);
    case Flags:
        return !row.scored() ? "–" : QString::number(row.flags.countAt(open_.threshold()));
    default:
        return statusText(row, status);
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
        return tr("The severity of the gravest conflict or omission (▲ high, ◆ medium), and about how many errors to "
                  "expect. The queue is in this order.");
    }
    return role == Qt::DisplayRole ? QStringList{tr("Id"), tr("Risk"), tr("Flags"), tr("Status")}.value(section)
                                   : QVariant();
}

} // namespace revprobe::ui
