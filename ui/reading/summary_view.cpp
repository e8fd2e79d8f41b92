#include "ui/reading/summary_view.h"

#include "core/document/error_types.h"
#include "ui/common/text.h"
#include "ui/reading/score_labels.h"

#include <QKeyEvent>
#include <QPainter>

#include <numeric>

namespace revprobe::ui {
namespace {

/// Room above each line for the scores, and below it for the labels' types.
constexpr double lineHeight = 2.2;

double distance(const QRectF& box, QPointF point) {
    const double across = std::max({box.left() - point.x(), point.x() - box.right(), 0.0});
    // The line comes first: a point past a short line's end belongs to that line.
    return 1000 * std::abs(box.center().y() - point.y()) + across;
}

} // namespace

SummaryView::SummaryView() : ExactTextView(lineHeight) {
    setObjectName("summary");
    setAccessibleName(tr("Summary"));
    setAccessibleDescription(tr("The arrow keys move from token to token. N goes to the next marked one."));
    setFocusPolicy(Qt::StrongFocus);
}

void SummaryView::present(std::shared_ptr<const DocumentResult> result) {
    if (!result || !result_ || result->document.content != result_->document.content ||
        result->tokens != result_->tokens) {
        current_ = -1;
        selected_.clear();
        shades_.clear();
    }
    result_ = std::move(result);
    setExactText(result_ ? result_->document.content.summary : std::string());
    viewport()->update();
    emit tokenSelected(current_);
}

void SummaryView::setThreshold(float threshold) {
    threshold_ = threshold;
    viewport()->update();
}

Span SummaryView::visibleSpan(int token) const {
    const Span span = result_->tokens[token].span;
    const Span trimmed = offsets().trimmed(span);
    return trimmed.empty() ? Span{span.start, std::min(span.start + 1, offsets().size())} : trimmed;
}

void SummaryView::select(std::vector<int> tokens, int current) {
    if (tokens.front() >= 0 && tokens.back() < tokenCount() && (tokens != selected_ || current != current_)) {
        selected_ = std::move(tokens);
        current_ = current;
        reveal(visibleSpan(current));
        viewport()->update();
        emit tokenSelected(current);
    }
}

void SummaryView::selectToken(int token) {
    select({token}, token);
}

void SummaryView::selectTokens(std::vector<int> tokens) {
    if (!tokens.empty()) {
        const int first = tokens.front();
        select(std::move(tokens), first);
    }
}

void SummaryView::moveTo(int token, bool extend) {
    const int anchor = !extend || selected_.empty()    ? token
                       : current_ == selected_.front() ? selected_.back()
                                                       : selected_.front();
    std::vector<int> tokens(std::abs(token - anchor) + 1);
    std::iota(tokens.begin(), tokens.end(), std::min(token, anchor));
    select(std::move(tokens), token);
}

void SummaryView::setShades(std::vector<float> shades) {
    shades_ = std::move(shades);
    viewport()->update();
}

std::vector<SummaryView::Marked> SummaryView::marked() const {
    std::vector<Marked> all;
    if (!result_) {
        return all;
    }
    const auto& labels = result_->document.content.labels;
    if (tokenCount() == 0 && labels) {
        std::ranges::transform(*labels, std::back_inserter(all),
                               [](const Label& label) { return Marked{label.span, Mark::Label, {}, -1}; });
    } else if (!labels) {
        for (const Flag& flag : result_->detectorFlags(threshold_)) {
            const auto type = findErrorType(flag.type);
            all.push_back({flag.span, Mark::Flag,
                           scoreLabel(static_cast<float>(flag.score)) +
                               (type ? " " + translated(Message(errorTypes[*type].word)) : QString()),
                           result_->strongestToken(flag.span)});
        }
    } else {
        for (int token = 0; token < tokenCount(); ++token) {
            if (const Mark mark = markOf(*result_, token, threshold_); mark != Mark::None) {
                all.push_back({visibleSpan(token), mark,
                               result_->flagged(token, threshold_) ? scoreLabel(result_->scores[token]) : QString(),
                               token});
            }
        }
    }
    return all;
}

void SummaryView::selectMarked(int direction) {
    std::vector<Marked> all = marked();
    if (direction < 0) {
        std::ranges::reverse(all);
    }
    const auto next =
        std::ranges::find_if(all, [&](const Marked& each) { return (each.token - current_) * direction > 0; });
    if (!all.empty()) {
        selectToken((next == all.end() ? all.begin() : next)->token);
    }
}

int SummaryView::tokenNear(QPointF point) const {
    int nearest = -1;
    double least = qInf();
    for (int token = 0; token < tokenCount(); ++token) {
        for (const QRectF& box : boxesOfToken(token)) {
            if (const double gap = distance(box, point); gap < least) {
                least = gap;
                nearest = token;
            }
        }
    }
    return nearest;
}

int SummaryView::tokenOnNextLine(int direction) const {
    const QPointF from = boxesOfToken(current_).value(0).center();
    for (int token = current_ + direction; token >= 0 && token < tokenCount(); token += direction) {
        if (const double y = boxesOfToken(token).value(0).center().y();
            std::abs(y - from.y()) > fontMetrics().height() && !offsets().trimmed(visibleSpan(token)).empty()) {
            return tokenNear({from.x(), y});
        }
    }
    return current_;
}

void SummaryView::paintMarks(QPainter& painter) const {
    const QColor background = palette().color(QPalette::Base);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.72);
    small.setBold(true);
    const QFontMetricsF metrics(small);
    const Span inView = spanInView();
    QList<QRectF> labels;
    QList<Marked> labelled;
    for (const Marked& each : marked()) {
        const QList<QRectF> boxes = each.span.overlaps(inView) ? boxesOf(each.span) : QList<QRectF>();
        for (const QRectF& box : boxes) {
            paintMark(painter, box.adjusted(-0.5, 0, 0, 0), each.mark, background);
        }
        if (!boxes.isEmpty() && !each.label.isEmpty()) {
            const double width = metrics.horizontalAdvance(each.label) + (each.label.contains(' ') ? 8 : 2);
            labels << QRectF(boxes.first().center().x() - width / 2, boxes.first().top() - metrics.height() + 1, width,
                             metrics.height());
            labelled << each;
        }
    }
    separateLabels(labels, viewport()->width());
    painter.setFont(small);
    for (qsizetype i = 0; i < labels.size(); ++i) {
        painter.setPen(inkOf(labelled[i].mark, background));
        painter.drawText(labels[i], Qt::AlignCenter, labelled[i].label);
    }
}

void SummaryView::paintLabelTypes(QPainter& painter) const {
    if (!result_ || !result_->document.content.labels) {
        return;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.66);
    small.setItalic(true);
    const QFontMetricsF metrics(small);
    std::vector<Label> labels = *result_->document.content.labels;
    std::ranges::sort(labels, {}, &Label::span);
    QList<QRectF> boxes;
    QStringList words;
    for (const Label& label : labels) {
        const auto type = findErrorType(label.type);
        const QString word = type ? translated(Message(errorTypes[*type].word)) : toQString(label.type).left(24);
        const QRectF first = boxesOf(label.span).value(0);
        boxes << QRectF(first.left(), first.bottom(), metrics.horizontalAdvance(word) + 6, metrics.height());
        words << word;
    }
    separateLabels(boxes, viewport()->width());
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        painter.drawText(boxes[index], Qt::TextSingleLine, words[index]);
    }
}

void SummaryView::paintShades(QPainter& painter) const {
    for (int token = 0; token < std::min<std::size_t>(shades_.size(), tokenCount()); ++token) {
        for (const QRectF& box : boxesOfToken(token)) {
            painter.fillRect(box, QColor(0x2A, 0x9D, 0xB0, qRound(190 * shades_[token] * shades_[token])));
        }
    }
}

void SummaryView::paintSelection(QPainter& painter) const {
    for (auto first = selected_.begin(); first != selected_.end();) {
        auto last = first;
        while (last + 1 != selected_.end() && last[1] == *last + 1) {
            ++last;
        }
        // Not blue, which is a false negative here.
        paintFrame(painter, {visibleSpan(*first).start, visibleSpan(*last).end}, QPalette::Text);
        first = last + 1;
    }
}

void SummaryView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    shades_.empty() ? paintMarks(painter) : paintShades(painter);
    paintLabelTypes(painter);
    paintSelection(painter);
    painter.end();
    ExactTextView::paintEvent(event);
}

void SummaryView::mouseReleaseEvent(QMouseEvent* event) {
    ExactTextView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (!textCursor().hasSelection()) {
        // A score belongs to the line under it.
        selectToken(tokenNear(event->position() + QPointF(0, fontMetrics().height() * 0.3)));
        return;
    }
    const Span dragged = draggedSpan();
    std::vector<int> tokens;
    for (int token = 0; token < tokenCount(); ++token) {
        if (visibleSpan(token).overlaps(dragged)) {
            tokens.push_back(token);
        }
    }
    selectTokens(std::move(tokens));
}

void SummaryView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int direction = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    const bool isArrow = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down;
    if (tokenCount() == 0 || (!isArrow && key != Qt::Key_Home && key != Qt::Key_End)) {
        ExactTextView::keyPressEvent(event);
    } else if (key == Qt::Key_End) {
        selectToken(tokenCount() - 1);
    } else if (key == Qt::Key_Home || current_ < 0) {
        selectToken(0);
    } else {
        moveTo(key == Qt::Key_Up || key == Qt::Key_Down ? tokenOnNextLine(direction) : current_ + direction,
               event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

} // namespace revprobe::ui
