#pragma once

#include "ui/project/open_project.h"

#include <QCoreApplication>

namespace revprobe::ui {

/// What a project needs before all its documents have flags.
struct NextStep {
    enum class Action { None, Import, Probe, Train, LoadDetector, Score, TrainOnCorpus };

    Action action = Action::None;
    QString advice;

    static NextStep of(const OpenProject& open);

    Q_DECLARE_TR_FUNCTIONS(NextStep)
};

} // namespace revprobe::ui
