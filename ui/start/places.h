#pragma once

#include <QStringList>

#include <filesystem>

/// Where projects are found and made.
namespace revprobe::ui {

/// Those that still exist, the last opened first.
QStringList recentProjects();
void rememberProject(const QString& file);
void forgetProjects();

/// Whether the user wants imported pairs probed and flagged without being asked.
bool probeOnImport();
void setProbeOnImport(bool wanted);

bool lastWorkspaceWasResearch();
void rememberWorkspace(bool research);

/// Where pasted pairs go while no project of the user's is open.
QString pastedPairsProject();
/// A name to suggest for an export.
QString besideProject(const std::filesystem::path& project, const QString& ending);

/// The user's own copy of the sample, made on first use.
QString sampleProject();
/// Neither the sample nor the unsaved project does.
bool takesNewPairs(const std::filesystem::path& project);

/// Beside the pairs, so that patient text stays where its owner put it; in the app's data folder if that is read-only.
QString projectFileFor(const QString& pairsFile);

} // namespace revprobe::ui
