#include "ui/reading/exact_text_view.h"

#include "ui/common/text.h"
#include "ui/reading/table_text.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>

namespace revprobe::ui {

ExactTextView::ExactTextView(double lineHeight) : lineHeight_(lineHeight) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(12);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.12);
    setFont(larger);
}

void ExactTextView::setExactText(std::string text) {
    if (text == text_) {
        return;
    }
    text_ = std::move(text);
    offsets_ = TextOffsets(text_);
    // Qt makes one position of a CRLF. A zero-width space stands in for the CR.
    lead_ = setTextWithTables(*document(), displayed(toQString(text_).replace("\r\n", QStringLiteral("\u200B\n"))),
                              palette());
    moveCursor(QTextCursor::Start);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const bool blank = block.text().remove(u'\u200B').trimmed().isEmpty();
        QTextBlockFormat spacing;
        spacing.setLineHeight((blank ? 0.8 : lineHeight_) * fontMetrics().height(), QTextBlockFormat::FixedHeight);
        QTextCursor(block).setBlockFormat(spacing);
    }
    edit.endEditBlock();
    findHits();
}

void ExactTextView::markHits(const QString& words) {
    if (std::exchange(sought_, words) != words) {
        findHits();
    }
}

void ExactTextView::findHits() {
    hits_.clear();
    const QString text = sought_.isEmpty() ? QString() : toQString(text_);
    for (qsizetype at = 0; !text.isEmpty() && (at = text.indexOf(sought_, at, Qt::CaseInsensitive)) >= 0;
         at += sought_.size()) {
        hits_.push_back(
            {offsets_.fromUtf16(static_cast<int>(at)), offsets_.fromUtf16(static_cast<int>(at + sought_.size()))});
    }
    viewport()->update();
    if (!hits_.empty()) {
        // After whatever the new text's selection scrolls to.
        QTimer::singleShot(0, this, [this] { reveal(hits_.empty() ? Span() : hits_.front()); });
    }
}

Span ExactTextView::spanInView() const {
    return {offsetAt({0, 0}) - 1, offsetAt(viewport()->rect().bottomRight()) + 1};
}

void ExactTextView::paintEvent(QPaintEvent* event) {
    if (!hits_.empty()) {
        QPainter painter(viewport());
        const Span inView = spanInView();
        for (const Span hit : hits_) {
            for (const QRectF& box : hit.overlaps(inView) ? boxesOf(hit) : QList<QRectF>()) {
                painter.fillRect(box.adjusted(-1, -1, 1, 1), QColor(0x4C, 0xC0, 0x70, 120));
            }
        }
    }
    QTextEdit::paintEvent(event);
}

QList<QRectF> ExactTextView::boxesOf(Span span) const {
    const Span units = positionsOf(span);
    QList<QRectF> boxes;
    for (int position = units.start; position < units.end;) {
        const QTextBlock block = document()->findBlock(position);
        const QPointF corner = document()->documentLayout()->blockBoundingRect(block).topLeft();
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
                     .translated(corner - QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()));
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
    return offsets_.fromUtf16(std::max(cursorForPosition(point).position() - lead_, 0));
}

Span ExactTextView::positionsOf(Span span) const {
    return {offsets_.toUtf16(span.start) + lead_, offsets_.toUtf16(span.end) + lead_};
}

Span ExactTextView::draggedSpan() const {
    const auto offsetOf = [this](int position) { return offsets_.fromUtf16(std::max(position - lead_, 0)); };
    const QTextCursor cursor = textCursor();
    return {offsetOf(std::min(cursor.anchor(), cursor.position())),
            offsetOf(std::max(cursor.anchor(), cursor.position()))};
}

QMimeData* ExactTextView::createMimeDataFromSelection() const {
    auto* data = new QMimeData;
    data->setText(toQString(offsets_.slice(draggedSpan())));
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
