#include "ui/review/review_text.h"

#include "core/text/word_diff.h"
#include "ui/review/finding_look.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace revprobe::ui {

ReviewText::ReviewText(ReviewSession& session) : ExactTextView(lineHeight), session_(session) {
    setObjectName("reviewText");
    setAccessibleName(tr("Summary"));
    setAccessibleDescription(
        tr("N goes to the next flag. The arrow keys go from word to word, and with Shift select words."));
    setFocusPolicy(Qt::StrongFocus);
    connect(&session, &ReviewSession::documentChanged, this, [this] {
        const ReviewEditor* editor = session_.editor();
        setExactText(editor != nullptr ? editor->result().document.content.summary : std::string());
        setPlaceholderText(
            editor != nullptr ? QString() : tr("No summary to show. Change the search or the filter, or import some."));
    });
    connect(&session, &ReviewSession::itemsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &ReviewSession::selectionChanged, this, [this] {
        anchor_ = cursor_ = -1;
        reveal(selected());
        viewport()->update();
    });
}

Span ReviewText::selected() const {
    return session_.selection().source ? Span() : session_.selection().span;
}

int ReviewText::topOf(Span span) const {
    const int start = std::max(0, std::min(span.start, offsets().size() - 1));
    return qRound(boxesOf({start, std::min(start + 1, offsets().size())}).value(0).top());
}

int ReviewText::bottomOfText() const {
    return qRound(document()->size().height()) - verticalScrollBar()->value();
}

void ReviewText::resizeEvent(QResizeEvent* event) {
    ExactTextView::resizeEvent(event);
    emit reflowed();
}

void ReviewText::paintItems(QPainter& painter) const {
    const Span inView = spanInView();
    const auto paint = [&](Span span, const FindingLook& look, bool struck) {
        for (const QRectF& box : span.overlaps(inView) ? boxesOf(span) : QList<QRectF>()) {
            painter.fillRect(box, look.fill);
            painter.setPen(QPen(look.ink, 1.6, look.line, Qt::FlatCap));
            painter.drawLine(box.bottomLeft(), box.bottomRight());
            if (struck) {
                painter.drawLine(QLineF(box.left(), box.center().y() + 1, box.right(), box.center().y() + 1));
            }
        }
    };
    for (const Replacement& change : session_.changes()) {
        paint(change.span, FindingLook::ofChange(palette()), false);
    }
    for (const Finding& item : session_.items()) {
        if (item.inSource) {
            continue;
        }
        FindingLook look = FindingLook::of(item, palette());
        paint(item.span, look, false);
        if (item.correction && item.span.overlaps(inView)) {
            // Only the words that go: a medicine's whole row struck out would read as deleted.
            look.fill = Qt::transparent;
            for (const Edit& edit : diffWords(offsets().slice(item.span), *item.correction)) {
                paint({item.span.start + edit.span.start, item.span.start + edit.span.end}, look, true);
            }
        }
    }
}

void ReviewText::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    paintItems(painter);
    paintFrame(painter, selected(), QPalette::Link);
    painter.end();
    ExactTextView::paintEvent(event);
}

int ReviewText::wordAt(int offset) const {
    const std::vector<Span>& words = session_.editor()->words();
    const auto found = std::ranges::lower_bound(words, offset, {}, &Span::end) - words.begin();
    return static_cast<int>(std::min(found, std::ssize(words) - 1));
}

int ReviewText::wordOnNextLine(int word, int direction) const {
    const std::vector<Span>& words = session_.editor()->words();
    const QPointF from = boxesOf(words[word]).value(0).center();
    for (int next = word + direction; next >= 0 && next < words.size(); next += direction) {
        if (const double y = boxesOf(words[next]).value(0).center().y();
            std::abs(y - from.y()) > fontMetrics().height()) {
            const int above = wordAt(offsetAt(QPointF(from.x(), y).toPoint()));
            return std::abs(boxesOf(words[above]).value(0).center().y() - y) < 1 ? above : std::max(above - 1, 0);
        }
    }
    return word;
}

void ReviewText::mouseReleaseEvent(QMouseEvent* event) {
    ExactTextView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || session_.editor() == nullptr || session_.editor()->words().empty()) {
        return;
    }
    if (QTextCursor dragged = textCursor(); dragged.hasSelection()) {
        session_.selectSpan(draggedSpan());
        dragged.clearSelection();
        setTextCursor(dragged);
        return;
    }
    // Another click goes on to the next of the items that overlap there.
    const Span word = session_.editor()->words()[wordAt(offsetAt(event->position().toPoint()))];
    const std::vector<Finding>& items = session_.items();
    const bool onCurrent = selected().overlaps(word);
    for (std::size_t ahead = 0; ahead < items.size(); ++ahead) {
        const auto item = static_cast<int>(((onCurrent ? session_.currentIndex() + 1 : 0) + ahead) % items.size());
        if (items[item].anchor().overlaps(word)) {
            session_.selectItem(item);
            return;
        }
    }
    session_.selectSpan(word);
}

void ReviewText::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool along = key == Qt::Key_Left || key == Qt::Key_Right;
    const bool across = key == Qt::Key_Up || key == Qt::Key_Down;
    if ((!along && !across && key != Qt::Key_Home && key != Qt::Key_End) || session_.editor() == nullptr ||
        session_.editor()->words().empty()) {
        ExactTextView::keyPressEvent(event);
        return;
    }
    const std::vector<Span>& words = session_.editor()->words();
    const int last = static_cast<int>(words.size()) - 1;
    const int direction = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    const Span selection = selected();
    const int start = wordAt(selection.start + 1);
    const int end = wordAt(selection.end);
    const int from = cursor_ >= 0 ? cursor_ : direction < 0 ? start : end;
    const int to = key == Qt::Key_End                         ? last
                   : key == Qt::Key_Home || selection.empty() ? 0
                   : along                                    ? std::clamp(from + direction, 0, last)
                                                              : wordOnNextLine(from, direction);
    const int anchor = !event->modifiers().testFlag(Qt::ShiftModifier) ? to
                       : anchor_ >= 0                                  ? anchor_
                       : direction < 0                                 ? end
                                                                       : start;
    session_.selectSpan({words[std::min(anchor, to)].start, words[std::max(anchor, to)].end});
    anchor_ = anchor;
    cursor_ = to;
    reveal(words[to]);
}

} // namespace revprobe::ui
