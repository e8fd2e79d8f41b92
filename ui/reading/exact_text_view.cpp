#include "ui/reading/exact_text_view.h"

#include "ui/common/text.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace revprobe::ui {

ExactTextView::ExactTextView(double lineHeight) : lineHeight_(lineHeight) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.1);
    setFont(larger);
}

void ExactTextView::setExactText(std::string text) {
    if (text == text_) {
        return;
    }
    text_ = std::move(text);
    offsets_ = TextOffsets(text_);
    // Qt makes one position of a CRLF. A zero-width space stands in for the CR.
    setPlainText(displayed(toQString(text_).replace("\r\n", QStringLiteral("\u200B\n"))));
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const bool blank = block.text().remove(u'\u200B').trimmed().isEmpty();
        QTextBlockFormat spacing;
        spacing.setLineHeight((blank ? 0.8 : lineHeight_) * fontMetrics().height(), QTextBlockFormat::FixedHeight);
        QTextCursor(block).setBlockFormat(spacing);
    }
    edit.endEditBlock();
}

QList<QRectF> ExactTextView::boxesOf(Span span) const {
    const Span units = offsets_.toUtf16(span);
    QList<QRectF> boxes;
    for (int position = units.start; position < units.end;) {
        const QTextBlock block = document()->findBlock(position);
        document()->documentLayout()->blockBoundingRect(block); // Lays it out if need be.
        const QTextLine line =
            block.isValid() ? block.layout()->lineForTextPosition(position - block.position()) : QTextLine();
        if (!line.isValid()) {
            break;
        }
        const int end = std::min(units.end, block.position() + line.textStart() + line.textLength());
        const auto [left, right] =
            std::minmax({line.cursorToX(position - block.position()), line.cursorToX(end - block.position())});
        // A line break has no width of its own, but can be a token.
        boxes << QRectF(left, line.y(), std::max(right - left, 4.0), line.height())
                     .translated(block.layout()->position() -
                                 QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()));
        position = std::max(end, position + 1);
    }
    return boxes;
}

void ExactTextView::reveal(Span span) {
    const QList<QRectF> boxes = boxesOf(span);
    const double margin = fontMetrics().height();
    if (!boxes.isEmpty() && (boxes.first().top() < margin || boxes.first().bottom() > viewport()->height() - margin)) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(boxes.first().center().y()) -
                                      viewport()->height() / 2);
    }
}

int ExactTextView::offsetAt(QPoint point) const {
    return offsets_.fromUtf16(cursorForPosition(point).position());
}

QMimeData* ExactTextView::createMimeDataFromSelection() const {
    auto* data = new QMimeData;
    data->setText(toQString(text_).mid(textCursor().selectionStart(),
                                       textCursor().selectionEnd() - textCursor().selectionStart()));
    return data;
}

void ExactTextView::paintFrame(QPainter& painter, Span span, QPalette::ColorRole ink) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(ink), 1.6));
    painter.setBrush(Qt::NoBrush);
    for (const QRectF& box : boxesOf(span)) {
        // Close, so that it hides no full stop or decimal point beside it.
        painter.drawRoundedRect(box.adjusted(-0.7, -1, 0.3, 3), 2, 2);
    }
}

} // namespace revprobe::ui
