#include "ui/review/finding_look.h"

#include "ui/common/text.h"

#include <QObject>

namespace revprobe::ui {
namespace {

FindingLook lookOf(QColor colour, int opacity, Qt::PenStyle line, const QPalette& palette) {
    const QColor ink = palette.color(QPalette::Base).lightnessF() > 0.5 ? colour.darker(150) : colour.lighter(140);
    colour.setAlpha(opacity);
    return {colour, ink, line};
}

} // namespace

FindingLook FindingLook::of(const Finding& finding, const QPalette& palette) {
    constexpr QRgb grave = 0xE8603C;
    constexpr QRgb open = 0xE0A020;
    constexpr QRgb confirmed = 0xA862C4;
    constexpr QRgb settled = 0x879399;
    const QRgb bySeverity = finding.severity == Severity::High ? grave : open;
    switch (finding.verdict) {
    case Verdict::Confirmed:
        return lookOf(confirmed, 60, Qt::SolidLine, palette);
    case Verdict::Dismissed:
        return lookOf(settled, 0, Qt::DotLine, palette);
    case Verdict::Elsewhere:
        return lookOf(settled, 45, Qt::SolidLine, palette);
    case Verdict::Unsure:
        return lookOf(bySeverity, 30, Qt::DashLine, palette);
    case Verdict::Open:
        break;
    }
    return lookOf(bySeverity, 70, Qt::SolidLine, palette);
}

FindingLook FindingLook::ofChange(const QPalette& palette) {
    return lookOf(0x3AA0AE, 40, Qt::NoPen, palette);
}

QString describeCorrection(const Finding& finding) {
    if (!finding.correction) {
        return {};
    }
    const QString words = toQString(*finding.correction).simplified();
    if (finding.inSource) {
        return words.isEmpty() ? QObject::tr("written in") : QObject::tr("line added: “%1”").arg(words);
    }
    return words.isEmpty() ? QObject::tr("taken out") : QObject::tr("replaced by “%1”").arg(words);
}

QString verdictText(Verdict verdict) {
    return translated(Message(namingOf(verdict).title));
}

} // namespace revprobe::ui
