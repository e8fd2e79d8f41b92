#include "ui/settings/appearance.h"

#include "ui/reading/marks.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>
#include <QLocale>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleFactory>
#include <QStyleOption>
#include <QTranslator>

#include <algorithm>

namespace revprobe::ui {
namespace {

/// Our files have two contexts, so that a text is translated once, whichever class or helper shows it.
class OwnTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* /*comment*/, int count) const override {
        const std::string_view name = context != nullptr ? context : "";
        return name.starts_with('Q') && name != "QObject" && name != "QWidget"
                   ? QString()
                   : QTranslator::translate(name == "core" ? "core" : "ui", text, nullptr, count);
    }
};

void translateInto(const QString& language) {
    qDeleteAll(qApp->findChildren<QTranslator*>("chosen"));
    const auto install = [](QTranslator* translator, const QString& name, const QString& folder) {
        translator->setObjectName("chosen");
        if (translator->load(name, folder)) {
            QApplication::installTranslator(translator);
        }
    };
    install(new QTranslator(qApp), "qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(new OwnTranslator(qApp), "revprobe_" + language, ":/i18n");
}

/// Fusion takes its colours from the palette, but outlines a tick box darker than the window, where it cannot be seen.
class DarkStyle : public QProxyStyle {
public:
    DarkStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck &&
            element != PE_IndicatorRadioButton) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined;
        outlined.QStyleOption::operator=(*option);
        outlined.palette.setColor(QPalette::Window, Qt::lightGray);
        QProxyStyle::drawPrimitive(element == PE_IndicatorRadioButton ? element : PE_IndicatorCheckBox, &outlined,
                                   painter, widget);
    }
};

QPalette paletteOf(bool dark) {
    const QColor window(dark ? 0x2E3135 : 0xEFEFEF);
    const QColor text(dark ? 0xECECEC : 0x000000);
    QPalette palette(window);
    palette.setColor(QPalette::Base, dark ? 0x1E2023 : 0xFFFFFF);
    palette.setColor(QPalette::AlternateBase, dark ? 0x272A2E : 0xF7F7F7);
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::Mid, dark ? 0x5A5E64 : 0xB8B8B8);
    palette.setColor(QPalette::Highlight, 0x2474A8);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? 0x7DBCF0 : 0x0B57A4);
    palette.setColor(QPalette::PlaceholderText, dark ? 0xA0A4A8 : 0x6E6E6E);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dark ? 0x7C8085 : 0xA0A0A0);
    }
    return palette;
}

} // namespace

Appearance Appearance::load() {
    const QSettings settings;
    return {static_cast<Theme>(std::clamp(settings.value("appearance/theme").toInt(), 0, 2)),
            settings.value("appearance/colourBlind").toBool(),
            std::clamp(settings.value("appearance/textPercent", 100).toInt(), smallestText, largestText),
            settings.value("appearance/language").toString()};
}

void Appearance::save() const {
    QSettings settings;
    settings.setValue("appearance/theme", static_cast<int>(theme));
    settings.setValue("appearance/colourBlind", colourBlind);
    settings.setValue("appearance/textPercent", textPercent);
    settings.setValue("appearance/language", language);
}

void Appearance::apply() const {
    static const QFont usual = QApplication::font();
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * textPercent / 100);
    QApplication::setFont(font);
    static const QString usualStyle = QApplication::style()->name();
    QApplication::setStyle(theme == Theme::Dark ? new DarkStyle
                                                : QStyleFactory::create(theme == Theme::Light ? "Fusion" : usualStyle));
    // One that sets no colour leaves them all to the system.
    QApplication::setPalette(theme == Theme::System ? QPalette() : paletteOf(theme == Theme::Dark));
    useColourBlindMarks(colourBlind);
    translateInto(languageInUse());
}

QString Appearance::languageInUse() const {
    for (const QString& wanted : QStringList{language} + QLocale::system().uiLanguages()) {
        for (const Language& known : languages) {
            if (wanted.left(2) == QString(known.code).left(2)) {
                return known.code;
            }
        }
    }
    return languages.front().code;
}

} // namespace revprobe::ui
