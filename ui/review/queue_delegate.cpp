#include "ui/review/queue_delegate.h"

#include "ui/review/queue_model.h"

#include <QAbstractItemView>
#include <QPainter>

namespace revprobe::ui {
namespace {

constexpr int inset = 10;
constexpr int padding = 5;
constexpr int wrapping = Qt::TextWrapAnywhere;

/// The status, any alert and the keys.
QStringList linesOf(const QModelIndex& index) {
    QStringList lines = index.siblingAtColumn(QueueModel::Status).data().toString().split(QChar::LineSeparator);
    if (const QString keys = index.data(QueueModel::keysRole).toString(); !keys.isEmpty()) {
        lines << keys;
    }
    return lines;
}

} // namespace

QueueDelegate::QueueDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), view_(view) {}

int QueueDelegate::nameHeight(const QModelIndex& index) const {
    QFont bold = view_->font();
    bold.setBold(true);
    return QFontMetrics(bold)
        .boundingRect(0, 0, view_->viewport()->width() - 2 * inset, 0, wrapping, index.data().toString())
        .height();
}

QSize QueueDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {0, nameHeight(index) + static_cast<int>(linesOf(index).size()) * option.fontMetrics.height() + 2 * padding +
                   1};
}

void QueueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QPalette& colours = view_->palette();
    painter->save();
    painter->fillRect(option.rect, colours.base());
    if (const QVariant tint = index.data(Qt::BackgroundRole); tint.isValid()) {
        painter->fillRect(option.rect, tint.value<QColor>());
    }
    if (option.state.testFlag(QStyle::State_Selected)) {
        QColor tint = colours.color(QPalette::Link);
        painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), tint);
        tint.setAlpha(view_->hasFocus() ? 60 : 30);
        painter->fillRect(option.rect, tint);
    }
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours.window());

    QRect line = option.rect.adjusted(inset, padding, -inset, 0);
    line.setHeight(nameHeight(index));
    painter->setFont(index.data(Qt::FontRole).value<QFont>());
    painter->setPen(colours.color(QPalette::Text));
    painter->drawText(line, wrapping, index.data().toString());
    painter->setFont(option.font);
    line = {line.left(), line.bottom() + 1, line.width(), option.fontMetrics.height()};
    QString findings = index.siblingAtColumn(QueueModel::Findings).data().toString();
    painter->drawText(line, Qt::AlignRight, findings);
    painter->setPen(colours.color(QPalette::PlaceholderText));
    for (const QString& text : linesOf(index)) {
        const int room = line.width() - option.fontMetrics.horizontalAdvance(std::exchange(findings, {}));
        painter->drawText(line, Qt::TextSingleLine, option.fontMetrics.elidedText(text, Qt::ElideRight, room));
        line.translate(0, line.height());
    }
    painter->restore();
}

} // namespace revprobe::ui
