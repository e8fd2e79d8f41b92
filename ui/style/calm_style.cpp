#include "ui/style/calm_style.h"

#include <QAbstractButton>
#include <QPainter>
#include <QStyleOption>

namespace revprobe::ui {
namespace {

constexpr const char* primaryProperty = "primary";

QColor blend(const QColor& ground, const QColor& ink, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(ground.redF(), ink.redF()), mix(ground.greenF(), ink.greenF()),
                            mix(ground.blueF(), ink.blueF()));
}

void drawBox(QPainter& painter, const QRectF& box, const QBrush& fill, const QColor& edge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const QPalette& colours = option.palette;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const auto* push = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool leads = enabled && (option.state.testFlag(QStyle::State_HasFocus) ||
                                   (push != nullptr && push->features.testFlag(QStyleOptionButton::DefaultButton)));
    QColor fill = colours.color(QPalette::Button);
    QColor edge = colours.color(leads ? QPalette::Link : QPalette::Mid);
    if (enabled && widget != nullptr && widget->property(primaryProperty).toBool()) {
        fill = edge = colours.color(QPalette::Active, QPalette::Highlight);
    }
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On)) {
        fill = blend(fill, colours.color(QPalette::Link), 0.18F);
    } else if (enabled && option.state.testFlag(QStyle::State_MouseOver)) {
        fill = blend(fill, colours.color(QPalette::Link), 0.08F);
    }
    drawBox(painter, option.rect, fill, edge);
}

} // namespace

QPalette calmPalette(bool dark) {
    const auto of = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    QPalette palette(of(0xFFFFFF, 0x2A3237), of(0xF1F4F4, 0x21272B));
    palette.setColor(QPalette::Base, of(0xFFFFFF, 0x171C1F));
    palette.setColor(QPalette::AlternateBase, of(0xF7F9F9, 0x1D2326));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::Mid, of(0xCBD4D7, 0x424D53));
    palette.setColor(QPalette::Highlight, of(0x1F6B77, 0x2B7885));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, of(0x17606C, 0x7CC7D2));
    palette.setColor(QPalette::PlaceholderText, of(0x5F6D73, 0x9AA6AB));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, of(0x1B252A, 0xE3E8EA));
        palette.setColor(QPalette::Disabled, role, of(0x97A2A6, 0x6F7A7F));
    }
    return palette;
}

void makePrimary(QAbstractButton* button) {
    button->setProperty(primaryProperty, true);
    QPalette colours;
    for (const auto group : {QPalette::Active, QPalette::Inactive}) {
        colours.setColor(group, QPalette::ButtonText, Qt::white);
    }
    button->setPalette(colours);
}

void CalmStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QColor edge = option->palette.color(QPalette::Mid);
    switch (element) {
    case PE_PanelButtonCommand:
        drawButton(*painter, *option, widget);
        break;
    case PE_FrameLineEdit:
        drawBox(*painter, option->rect, Qt::NoBrush,
                option->state.testFlag(State_HasFocus) ? option->palette.color(QPalette::Link) : edge);
        break;
    case PE_Frame:
        painter->setPen(edge);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton: {
        // Fusion outlines these darker than the window, where in the dark they cannot be seen.
        QStyleOptionButton outlined;
        outlined.QStyleOption::operator=(*option);
        outlined.palette.setColor(QPalette::Window, Qt::lightGray);
        QProxyStyle::drawPrimitive(element == PE_IndicatorRadioButton ? element : PE_IndicatorCheckBox, &outlined,
                                   painter, widget);
        break;
    }
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void CalmStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_ToolBar || element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               element == CE_ToolButtonLabel && button != nullptr && !button->icon.isNull() &&
               button->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        // Fusion puts all spare room after the text.
        QStyleOptionToolButton centred = *button;
        centred.rect.adjust(4, 0, 0, 0);
        QProxyStyle::drawControl(element, &centred, painter, widget);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void CalmStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QColor ground = option->palette.color(QPalette::Base);
    const QColor thumb =
        blend(ground, option->palette.color(QPalette::Text), option->state.testFlag(State_MouseOver) ? 0.5F : 0.3F);
    painter->fillRect(option->rect, ground);
    drawBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), thumb, thumb);
}

int CalmStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace revprobe::ui
