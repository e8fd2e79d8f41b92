#include "ui/reading/source_view.h"

#include "ui/common/text.h"
#include "ui/plots/chart.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextFrame>

namespace revprobe::ui {

SourceView::SourceView() : ExactTextView(1.3) {
    setObjectName("source");
    setAccessibleName(tr("Source note"));
}

void SourceView::present(const Document* pair) {
    setExactText(pair != nullptr ? pair->source : std::string());
    parts_ = pair != nullptr ? pair->sourceParts : std::vector<SourcePart>();
    const double room = 1.5 * fontMetrics().height();
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setTopMargin(document()->documentMargin() + (parts_.empty() ? 0 : room));
    document()->rootFrame()->setFrameFormat(page);
    for (const SourcePart& part : parts_) {
        // The empty line between two parts makes room for the second one's caption.
        if (part.span.start > 0) {
            QTextBlockFormat spacing;
            spacing.setLineHeight(1.5 * room, QTextBlockFormat::FixedHeight);
            QTextCursor(document()->findBlock(positionsOf(part.span).start - 1)).setBlockFormat(spacing);
        }
    }
    viewport()->update();
}

void SourceView::paintEvent(QPaintEvent* event) {
    ExactTextView::paintEvent(event);
    QPainter painter(viewport());
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    const double margin = document()->documentMargin();
    const Span inView{offsetAt({0, 0}) - 1, offsetAt(viewport()->rect().bottomRight()) + 3};
    for (const SourcePart& part : parts_) {
        if (!inView.contains(part.span.start)) {
            continue;
        }
        const double top = boxesOf({part.span.start, part.span.start + 1}).value(0).top();
        const QRectF box(margin, top - 1.5 * fontMetrics().height(), viewport()->width() - 2 * margin,
                         1.25 * fontMetrics().height());
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(box.bottomLeft(), box.bottomRight());
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(
            box, Qt::AlignVCenter | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(toQString(part.caption()), Qt::ElideMiddle, qRound(box.width())));
    }
}

QTextEdit::ExtraSelection SourceView::shadeOf(Span span, int opacity) const {
    const Span units = positionsOf(offsets().trimmed(span));
    ExtraSelection shade{QTextCursor(document()), {}};
    shade.cursor.setPosition(units.start);
    shade.cursor.setPosition(units.end, QTextCursor::KeepAnchor);
    shade.format.setBackground(QColor(150, 110, 220, opacity));
    return shade;
}

void SourceView::highlight(const std::vector<SourcePassage>& passages, std::size_t chosen) {
    QList<ExtraSelection> shades;
    for (std::size_t index = 0; index < passages.size(); ++index) {
        shades << shadeOf(passages[index].span, index == chosen ? 75 : 28);
        for (const Span match : passages[index].matches) {
            shades << shadeOf(match, 70);
            shades.last().format.setFontUnderline(true);
        }
    }
    setExtraSelections(shades);
    if (chosen < passages.size()) {
        reveal({passages[chosen].span.end - 1, passages[chosen].span.end});
        reveal(passages[chosen].span);
    }
}

void SourceView::weigh(const std::vector<std::pair<Span, float>>& changes) {
    // Changes that are all tiny must stay pale.
    float largest = 0.2F;
    for (const auto& [passage, change] : changes) {
        largest = std::max(largest, std::abs(change));
    }
    QList<ExtraSelection> shades;
    for (const auto& [passage, change] : changes) {
        shades << shadeOf(passage, 0);
        shades.last().format.setBackground(
            faded(change > 0 ? raisingColour : loweringColour, qRound(170 * std::abs(change) / largest)));
    }
    setExtraSelections(shades);
    if (!changes.empty()) {
        reveal(std::ranges::max(changes, {}, [](const auto& each) { return std::abs(each.second); }).first);
    }
}

void SourceView::shade(const std::vector<AttentionLink>& evidence) {
    QList<ExtraSelection> shades;
    for (const auto& [from, to, weight] : evidence) {
        shades << shadeOf(to.span, 30 + qRound(110 * weight / std::max(evidence.front().weight, 1e-9F)));
    }
    setExtraSelections(shades);
    if (!evidence.empty()) {
        reveal(evidence.front().to.span);
    }
}

} // namespace revprobe::ui
