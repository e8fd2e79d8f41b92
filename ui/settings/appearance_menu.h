#pragma once

#include "ui/settings/appearance.h"

#include <QObject>

class QAction;
class QMenu;

namespace revprobe::ui {

/// The View menu's choices of colours, text size and language. Each is saved at once.
class AppearanceMenu : public QObject {
    Q_OBJECT

public:
    explicit AppearanceMenu(QMenu* view);

    void setEnabled(bool enabled);

signals:
    void changed();

private:
    using Change = std::function<void(Appearance&)>;

    /// With `checked`, it has a tick box.
    QAction* add(QMenu* menu, const QString& text, std::optional<bool> checked, const Change& change);

    QList<QAction*> actions_;
};

} // namespace revprobe::ui
