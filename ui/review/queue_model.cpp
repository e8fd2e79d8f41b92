#include "ui/review/queue_model.h"

#include "ui/common/notices.h"
#include "ui/common/severity_text.h"
#include "ui/common/text.h"

#include <QFont>

namespace revprobe::ui {
namespace {

QString statusText(const DocumentRow& row, ReviewStatus status, const ReviewTally& tally) {
    QString text = translated(Message(namingOf(status).title));
    if (isDone(status) && tally.outcome == LetterOutcome::Returned) {
        text = QueueModel::tr("Returned");
    } else if (isDone(status) && tally.outcome == LetterOutcome::FitToSend) {
        text = "✓ " + (tally.countersigned ? QueueModel::tr("Countersigned") : QueueModel::tr("Fit to send"));
    }
    if (status == ReviewStatus::New && !row.scored()) {
        text = row.alerts.preventChecking() ? QueueModel::tr("Cannot check") : QueueModel::tr("Not checked");
    }
    if (!row.alerts.empty()) {
        text += QChar::LineSeparator + translated(titleOf(row.alerts.list().front()));
    }
    return text;
}

QString keysText(const DocumentRow& row) {
    QStringList values;
    for (const auto& [name, value] : row.keys) {
        values.insert(name == dateKey ? 0 : values.size(), toQString(value).simplified());
    }
    return values.join(" · ");
}

QString toolTipOf(const DocumentRow& row) {
    QStringList lines{row.id, describeNotices({row.scored(), row.windows, row.alerts})};
    if (row.scored()) {
        lines << QueueModel::tr("Errors to expect: about %1").arg(decimal(row.risk, 1));
    }
    for (const auto& [name, value] : row.keys) {
        lines << toQString(name) + ": " + toQString(value);
    }
    lines.removeAll({});
    return plainToolTip(lines.join('\n'));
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
    case Show::FitToSend:
        return session_.outcomeOf(row.key).outcome == LetterOutcome::FitToSend;
    case Show::Returned:
        return session_.outcomeOf(row.key).outcome == LetterOutcome::Returned;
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
        return toolTipOf(row);
    }
    if (role == Qt::BackgroundRole && !row.alerts.empty()) {
        return QColor(alertTint.red(), alertTint.green(), alertTint.blue(), 45);
    }
    if (role == keysRole) {
        return keysText(row);
    }
    if (role == Qt::AccessibleDescriptionRole) {
        return index.siblingAtColumn(Status).data().toString() + " " +
               index.siblingAtColumn(Findings).data().toString();
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    switch (index.column()) {
    case Id:
        return row.id;
    case Findings:
        if (!row.scored()) {
            return "–";
        }
        return (row.flags.gravest ? symbolOf(*row.flags.gravest) + " " : "") +
               tr("found: %1").arg(row.flags.countAt(open_.threshold()));
    default:
        return statusText(row, status, session_.outcomeOf(row.key));
    }
}

} // namespace revprobe::ui
