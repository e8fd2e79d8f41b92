#include "ui/settings/reviewer.h"

#include <QSettings>

#include <pwd.h>
#include <unistd.h>

namespace revprobe::ui {
namespace {

constexpr const char* nameKey = "reviewer";
constexpr const char* blindKey = "reviewsBlind";

} // namespace

QString accountName() {
    // Not from the environment, where anyone can put any name.
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? QString::fromLocal8Bit(account->pw_name) : QString::number(getuid());
}

QString reviewerName() {
    QString name = QSettings().value(nameKey).toString();
    if (const passwd* account = getpwuid(getuid()); name.isEmpty() && account != nullptr) {
        name = QString::fromLocal8Bit(account->pw_gecos).section(',', 0, 0).simplified();
    }
    return name.isEmpty() ? accountName() : name;
}

void setReviewerName(const QString& name) {
    QSettings().setValue(nameKey, name);
}

bool reviewsBlind() {
    return QSettings().value(blindKey).toBool();
}

void setReviewsBlind(bool blind) {
    QSettings().setValue(blindKey, blind);
}

} // namespace revprobe::ui
