#pragma once

#include "ui/explain/focus.h"

#include <QPushButton>

namespace revprobe::ui {

/// Adds, changes or removes the label of the selected tokens, and shows the history of that.
class LabelButton : public QPushButton {
    Q_OBJECT

public:
    LabelButton(const Focus& focus, OpenProject& open);

private:
    /// That of the label which the selection overlaps, or else the selection's own.
    Span target() const;
    const Label* selectedLabel() const;
    void askAndSet(const std::optional<std::string>& type);
    void showHistory();

    const Focus& focus_;
    OpenProject& open_;
};

} // namespace revprobe::ui
