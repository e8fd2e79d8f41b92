#include "ui/reading/source_view.h"

namespace revprobe::ui {

SourceView::SourceView() : ExactTextView(1.25) {
    setObjectName("source");
    setAccessibleName(tr("Source note"));
}

QTextEdit::ExtraSelection SourceView::shadeOf(Span span, int opacity) const {
    const Span units = offsets().toUtf16(offsets().trimmed(span));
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
