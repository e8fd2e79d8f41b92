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

int DocumentModel::flaggedTokens(const DocumentRow& row) const {
    if (row.wholeWords) {
        return row.flags.countAt(open_.threshold());
    }
    return static_cast<int>(std::ranges::count_if(row.scores, [&](float score) { return score >= open_.threshold(); }));
}

QVariant DocumentModel::valueOf(const DocumentRow& row, int column) const {
    const bool scored = !row.scores.empty();
    switch (column) {
    case Id:
        return row.id;
    case Status: {
        const QString status = scored ? tr("Scored") : row.probed ? tr("Probed") : tr("New");
        return row.windows > 1 ? tr("%1, long").arg(status) : status;
    }
    case Labels:
        return row.labelledSpans ? QVariant(*row.labelledSpans) : QVariant();
    case Flagged:
        return scored ? QVariant(flaggedTokens(row)) : QVariant();
    default:
        return scored ? QVariant(std::ranges::max(row.scores)) : QVariant();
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
                           tr("Labelled spans; a dash if the summary is not annotated"),
                           tr("Flags at this threshold: spans of words, or with the paper's features single tokens"),
                           tr("The highest score of any token")}
            .value(section);
    }
    return {};
}

} // namespace revprobe::ui
