#include "ui/start/places.h"

#include "core/base/files.h"
#include "core/nn/known_models.h"
#include "core/store/project.h"
#include "core/store/schema.h"
#include "ui/common/text.h"

#include <QDir>
#include <QResource>
#include <QSettings>
#include <QStandardPaths>

namespace revprobe::ui {
namespace {

constexpr const char* recentKey = "recentProjects";
constexpr const char* probeOnImportKey = "probeOnImport";
constexpr const char* researchKey = "researchWorkspace";
constexpr int mostRecent = 8;

QDir dataFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    return folder;
}

/// Named after the model, so that a copy of an earlier release's sample, which may hold the user's work, stays apart.
QString sampleFile() {
    return dataFolder().filePath("Sample, " + toQString(findKnownModel(defaultModel)->name) + projectExtension);
}

} // namespace

QStringList recentProjects() {
    QStringList files = QSettings().value(recentKey).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void rememberProject(const QString& file) {
    if (file == unsavedProject) {
        return;
    }
    QStringList files = QSettings().value(recentKey).toStringList();
    files.prepend(QFileInfo(file).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, mostRecent));
}

void forgetProjects() {
    QSettings().remove(recentKey);
}

bool probeOnImport() {
    return QSettings().value(probeOnImportKey, true).toBool();
}

void setProbeOnImport(bool wanted) {
    QSettings().setValue(probeOnImportKey, wanted);
}

bool lastWorkspaceWasResearch() {
    return QSettings().value(researchKey).toBool();
}

void rememberWorkspace(bool research) {
    QSettings().setValue(researchKey, research);
}

QString pastedPairsProject() {
    return dataFolder().filePath(QString("Checked summaries") + projectExtension);
}

QString besideProject(const std::filesystem::path& project, const QString& ending) {
    if (project == unsavedProject) {
        return QDir::home().filePath("RevProbe" + ending);
    }
    if (fromPath(project) == sampleFile()) {
        return QDir::home().filePath(fromPath(project.stem()) + ending);
    }
    return fromPath(std::filesystem::absolute(project).replace_extension()) + ending;
}

QString sampleProject() {
    QString file = sampleFile();
    if (!QFileInfo::exists(file)) {
        const QByteArray bytes = QResource(":/sample/sample.revprobe").uncompressedData();
        replacePrivateFile(toPath(file), [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
        // It may be of an older format, and its backup would hold nothing of the user's.
        for (int format = Project::open(toPath(file)).formatVersion(); --format > 0;) {
            std::filesystem::remove(backupOf(toPath(file), format));
        }
    }
    return file;
}

bool takesNewPairs(const std::filesystem::path& project) {
    return project != unsavedProject && QFileInfo(fromPath(project)) != QFileInfo(sampleFile());
}

QString projectFileFor(const QString& pairsFile) {
    const QFileInfo pairs(pairsFile);
    const QDir folder = QFileInfo(pairs.absolutePath()).isWritable() ? pairs.absoluteDir() : dataFolder();
    return folder.filePath(pairs.completeBaseName() + projectExtension);
}

} // namespace revprobe::ui
