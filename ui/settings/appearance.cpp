#include "ui/settings/appearance.h"

#include "ui/reading/marks.h"
#include "ui/style/calm_style.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>
#include <QLocale>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>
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
    const bool systemIsDark = QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    QApplication::setStyle(new CalmStyle);
    QApplication::setPalette(calmPalette(theme == Theme::Dark || (theme == Theme::System && systemIsDark)));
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
