#include "ui/documents/document_model.h"

#include "ui/common/text.h"

namespace revprobe::ui {

DocumentModel::DocumentModel(const OpenProject& open, QObject* parent) : QAbstractTableModel(parent), open_(open) {
    connect(&open, &OpenProject::aboutToReset, this, &DocumentModel::beginResetModel);
    connect(&open, &OpenProject::reset, this, &DocumentModel::endResetModel);
    connect(&open, &OpenProject::rowChanged, this,
            [this](int row) { emit dataChanged(index(row, Id), index(row, TopScore)); });
    connect(&open, &OpenProject::thresholdChanged, this, [this] {
        if (rowCount() > 0) {
            emit dataChanged(index(0, Flagged), index(rowCount() - 1, Flagged));
        }
    });
}

int DocumentModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(open_.rows().size());
}

int DocumentModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

int DocumentModel::flagCount(const DocumentRow& row) const {
    return row.flags.countAt(open_.threshold());
}

QVariant DocumentModel::valueOf(const DocumentRow& row, int column) const {
    const bool scored = row.scored();
    switch (column) {
    case Id:
        return row.id;
    case Status: {
        if (!row.alerts.empty()) {
            return row.alerts.preventChecking() ? tr("Cannot check") : translated(titleOf(row.alerts.list().front()));
        }
        QString status = row.probed() ? tr("Probed") : tr("New");
        if (scored) {
            status = tr("Scored");
        }
        return row.windows > 1 ? tr("%1, long").arg(status) : status;
    }
    case Labels:
        return row.labelledSpans ? QVariant(*row.labelledSpans) : QVariant();
    case Flagged:
        return scored ? QVariant(flagCount(row)) : QVariant();
    default:
        return scored ? QVariant(row.highestScore) : QVariant();
    }
}

QVariant DocumentModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const DocumentRow& row = open_.rows()[index.row()];
    if (role == Qt::TextAlignmentRole && index.column() >= Labels) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    if (role == Qt::ToolTipRole && index.column() == Id) {
        return plainToolTip(row.id);
    }
    if (role != Qt::DisplayRole && role != sortRole) {
        return {};
    }
    QVariant value = valueOf(row, index.column());
    if (role == sortRole) {
        return index.column() < Labels ? value : QVariant(value.isValid() ? value.toDouble() : -1.0);
    }
    if (!value.isValid()) {
        return QString("–");
    }
    return index.column() == TopScore ? QVariant(decimal(value.toDouble())) : value;
}

QVariant DocumentModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::TextAlignmentRole && section >= Labels) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Id"), tr("Status"), tr("Labels"), tr("Flags"), tr("Top")}.value(section);
    }
    if (role == Qt::ToolTipRole) {
        return QStringList{tr("The pair's id"), tr("New, probed or scored. A long source was read in windows."),
                           tr("Labelled spans; a dash if the summary is not annotated"), tr("Flags at this threshold"),
                           tr("The highest score of any token")}
            .value(section);
    }
    return {};
}

} // namespace revprobe::ui
