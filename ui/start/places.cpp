#include "ui/start/places.h"

#include "core/store/project.h"
#include "core/text/files.h"
#include "ui/common/text.h"

#include <QDir>
#include <QResource>
#include <QSettings>
#include <QStandardPaths>

namespace revprobe::ui {
namespace {

constexpr const char* recentKey = "recentProjects";
constexpr int mostRecent = 8;

QDir dataFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    return folder;
}

QString sampleFile() {
    return dataFolder().filePath(QString("Sample") + projectExtension);
}

} // namespace

QStringList recentProjects() {
    QStringList files = QSettings().value(recentKey).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void rememberProject(const QString& file) {
    QStringList files = QSettings().value(recentKey).toStringList();
    files.prepend(QFileInfo(file).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, mostRecent));
}

void forgetProjects() {
    QSettings().remove(recentKey);
}

QString sampleProject() {
    QString file = sampleFile();
    if (!QFileInfo::exists(file)) {
        const QByteArray bytes = QResource(":/sample/sample.revprobe").uncompressedData();
        replaceFile(toPath(file), [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
    }
    return file;
}

bool isSample(const QString& file) {
    return QFileInfo(file) == QFileInfo(sampleFile());
}

QString projectFileFor(const QString& pairsFile) {
    const QFileInfo pairs(pairsFile);
    const QDir folder = QFileInfo(pairs.absolutePath()).isWritable() ? pairs.absoluteDir() : dataFolder();
    return folder.filePath(pairs.completeBaseName() + projectExtension);
}

} // namespace revprobe::ui
