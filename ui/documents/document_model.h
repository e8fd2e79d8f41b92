#pragma once

#include "ui/project/open_project.h"

#include <QAbstractTableModel>

namespace revprobe::ui {

class DocumentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Id, Status, Labels, Flagged, TopScore, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    DocumentModel(const OpenProject& open, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    int flagCount(const DocumentRow& row) const;

private:
    QVariant valueOf(const DocumentRow& row, int column) const;

    const OpenProject& open_;
};

} // namespace revprobe::ui
