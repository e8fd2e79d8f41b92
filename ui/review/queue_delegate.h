#pragma once

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace revprobe::ui {

/// Draws a whole row of a QueueModel in its first column: the name, which is never cut, with the rest below it.
class QueueDelegate : public QStyledItemDelegate {
public:
    explicit QueueDelegate(QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int nameHeight(const QModelIndex& index) const;

    const QAbstractItemView* view_;
};

} // namespace revprobe::ui
