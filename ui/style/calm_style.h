#pragma once

#include <QProxyStyle>

class QAbstractButton;

namespace revprobe::ui {

QPalette calmPalette(bool dark);
/// The one button of a view that leads on.
void makePrimary(QAbstractButton* button);

/// Fusion, flat and with quiet edges, in the colours of the palette.
class CalmStyle : public QProxyStyle {
public:
    CalmStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
};

} // namespace revprobe::ui
