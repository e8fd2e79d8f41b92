#pragma once

#include <QStringList>

/// Where projects are found and made.
namespace revprobe::ui {

/// Those that still exist, the last opened first.
QStringList recentProjects();
void rememberProject(const QString& file);
void forgetProjects();

/// Whether the user wants imported pairs probed and flagged without being asked.
bool probeOnImport();
void setProbeOnImport(bool wanted);

/// The user's own copy of the sample, made on first use.
QString sampleProject();
bool isSample(const QString& file);

/// Beside the pairs, so that patient text stays where its owner put it; in the app's data folder if that is read-only.
QString projectFileFor(const QString& pairsFile);

} // namespace revprobe::ui
