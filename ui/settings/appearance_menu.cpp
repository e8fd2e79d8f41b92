#include "ui/settings/appearance_menu.h"

#include <QActionGroup>
#include <QMenu>

namespace revprobe::ui {

AppearanceMenu::AppearanceMenu(QMenu* view) : QObject(view) {
    const Appearance now = Appearance::load();
    view->addSeparator();
    QMenu* colours = view->addMenu(tr("&Colours"));
    auto* themes = new QActionGroup(this);
    using enum Appearance::Theme;
    for (const auto& [theme, text] :
         {std::pair{System, tr("As the &system")}, {Light, tr("&Light")}, {Dark, tr("&Dark")}}) {
        themes->addAction(add(colours, text, now.theme == theme, [theme](Appearance& next) { next.theme = theme; }));
    }
    colours->addSeparator();
    add(colours, tr("Marks for &colour blindness"), now.colourBlind,
        [](Appearance& next) { next.colourBlind = !next.colourBlind; });

    QMenu* size = view->addMenu(tr("&Text size: %1%").arg(now.textPercent));
    const auto resize = [](int steps) {
        return [steps](Appearance& next) {
            next.textPercent = steps == 0 ? 100 : next.textPercent + steps * Appearance::textStep;
        };
    };
    add(size, tr("&Larger"), {}, resize(1))->setShortcuts({{"Ctrl++"}, {"Ctrl+="}});
    add(size, tr("&Smaller"), {}, resize(-1))->setShortcut({"Ctrl+-"});
    add(size, tr("&Usual"), {}, resize(0))->setShortcut({"Ctrl+0"});

    QMenu* tongues = view->addMenu(tr("&Language"));
    auto* chosen = new QActionGroup(this);
    for (const Language& language : languages) {
        const QString code = language.code;
        const QString name = code == "en" ? language.name : tr("%1 (machine-translated)").arg(language.name);
        chosen
            ->addAction(
                add(tongues, name, now.languageInUse() == code, [code](Appearance& next) { next.language = code; }))
            ->setObjectName("language-" + code);
    }
    tongues->addSeparator();
    tongues->addAction(tr("The detector is for English text only."))->setEnabled(false);
}

QAction* AppearanceMenu::add(QMenu* menu, const QString& text, std::optional<bool> checked, const Change& change) {
    QAction* action = menu->addAction(text, this, [this, change] {
        Appearance next = Appearance::load();
        change(next);
        next.save();
        emit changed();
    });
    action->setCheckable(checked.has_value());
    action->setChecked(checked.value_or(false));
    action->setAutoRepeat(false);
    return actions_.emplace_back(action);
}

void AppearanceMenu::setEnabled(bool enabled) {
    for (QAction* action : std::as_const(actions_)) {
        action->setEnabled(enabled);
    }
}

} // namespace revprobe::ui
