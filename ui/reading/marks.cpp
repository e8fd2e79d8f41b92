#include "ui/reading/marks.h"

#include <QCoreApplication>
#include <QPainter>

namespace revprobe::ui {
namespace {

enum class Line { Solid, Zigzag, DashedBox, Double };

struct Look {
    const char* name;
    QRgb colour, colourBlind;
    Line line;
};

const Look& lookOf(Mark mark) {
    static constexpr std::array looks{
        Look{QT_TRANSLATE_NOOP("Mark", "Not flagged"), 0x808080, 0x808080, Line::Solid},
        Look{QT_TRANSLATE_NOOP("Mark", "True positive"), 0x1E9E4A, 0x0072B2, Line::Solid},
        Look{QT_TRANSLATE_NOOP("Mark", "False positive"), 0xE03A34, 0xD55E00, Line::Zigzag},
        Look{QT_TRANSLATE_NOOP("Mark", "False negative"), 0x2F7BEA, 0x707070, Line::DashedBox},
        Look{QT_TRANSLATE_NOOP("Mark", "Flagged"), 0xE69500, 0xE69F00, Line::Double},
        Look{QT_TRANSLATE_NOOP("Mark", "Labelled unsupported"), 0x808080, 0x808080, Line::DashedBox},
    };
    return looks[static_cast<std::size_t>(mark)];
}

bool forColourBlindness = false;

QColor colourOf(Mark mark) {
    return forColourBlindness ? lookOf(mark).colourBlind : lookOf(mark).colour;
}

QPolygonF zigzagUnder(const QRectF& box) {
    constexpr double step = 2.5;
    QPolygonF points;
    for (int i = 0; i * step <= box.width(); ++i) {
        points << QPointF(box.left() + i * step, box.bottom() + (i % 2 == 0 ? 1.5 : -1));
    }
    return points;
}

} // namespace

Mark markOf(const DocumentResult& result, std::size_t token, float threshold) {
    if (const auto outcome = result.outcome(token, threshold)) {
        constexpr std::array byOutcome{Mark::TruePositive, Mark::FalsePositive, Mark::FalseNegative, Mark::None};
        return byOutcome[static_cast<std::size_t>(*outcome)];
    }
    if (result.flagged(token, threshold)) {
        return Mark::Flag;
    }
    return !result.labels.empty() && result.labels[token] ? Mark::Label : Mark::None;
}

QString nameOf(Mark mark) {
    return QCoreApplication::translate("Mark", lookOf(mark).name);
}

void useColourBlindMarks(bool wanted) {
    forColourBlindness = wanted;
}

QColor inkOf(Mark mark, const QColor& background) {
    const QColor colour = colourOf(mark);
    return background.lightnessF() > 0.5 ? colour.darker(135) : colour.lighter(140);
}

void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& background) {
    if (mark == Mark::None) {
        return;
    }
    QColor fill = colourOf(mark);
    fill.setAlpha(62);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 2, 2);
    painter.setBrush(Qt::NoBrush);

    const QColor ink = inkOf(mark, background);
    const QLineF under(box.bottomLeft(), box.bottomRight());
    painter.setPen(QPen(ink, 1.1, Qt::SolidLine, Qt::FlatCap));
    switch (lookOf(mark).line) {
    case Line::Solid:
        painter.setPen(QPen(ink, 2.4, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(under);
        break;
    case Line::Zigzag:
        painter.drawPolyline(zigzagUnder(box));
        break;
    case Line::DashedBox:
        painter.setPen(QPen(ink, 1.1, Qt::DashLine, Qt::FlatCap));
        painter.drawRoundedRect(box, 2, 2);
        break;
    case Line::Double:
        painter.drawLine(under.translated(0, -0.5));
        painter.drawLine(under.translated(0, 1.8));
        break;
    }
}

} // namespace revprobe::ui
