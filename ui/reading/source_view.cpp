#include "ui/reading/source_view.h"

namespace revprobe::ui {

SourceView::SourceView() : ExactTextView(1.25) {
    setObjectName("source");
    setAccessibleName(tr("Source note"));
}

void SourceView::shade(const std::vector<Evidence>& evidence) {
    QList<ExtraSelection> shades;
    for (const auto& [span, weight] : evidence) {
        const Span units = offsets().toUtf16(offsets().trimmed(span));
        ExtraSelection shade{QTextCursor(document()), {}};
        shade.cursor.setPosition(units.start);
        shade.cursor.setPosition(units.end, QTextCursor::KeepAnchor);
        const float strength = weight / std::max(evidence.front().weight, 1e-9F);
        shade.format.setBackground(QColor(150, 110, 220, 30 + qRound(110 * strength)));
        shades << shade;
    }
    setExtraSelections(shades);
    if (!evidence.empty()) {
        reveal(evidence.front().span);
    }
}

} // namespace revprobe::ui
