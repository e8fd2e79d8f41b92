#pragma once

#include "core/workflow/results.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace revprobe::ui {

/// How a token is drawn. Each has a line style of its own, for readers who cannot tell the colours apart.
enum class Mark {
    None,
    TruePositive,
    FalsePositive,
    FalseNegative,
    Flag,  ///< In a summary that is not annotated.
    Label, ///< In a summary that is not scored.
};

Mark markOf(const DocumentResult& result, std::size_t token, float threshold);
QString nameOf(Mark mark);

/// Blue, orange and grey in place of green, red and blue.
void useColourBlindMarks(bool wanted);

/// For lines and scores, legible on the given background.
QColor inkOf(Mark mark, const QColor& background);
void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& background);

} // namespace revprobe::ui
