#pragma once

#include "core/audit/sampling.h"
#include "core/store/project.h"

class QWidget;

/// Each opens a dialog and returns at once.
namespace revprobe::ui {

void askForSample(QWidget* parent, std::vector<AuditLetter> letters,
                  const std::function<void(const SampleDesign&)>& onChosen);
/// The project must stay open meanwhile.
void askForRetention(QWidget* parent, const Project& project, const std::function<void(const Retention&)>& onChosen);

} // namespace revprobe::ui
