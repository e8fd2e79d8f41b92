#pragma once

#include <functional>

class QComboBox;
class QLineEdit;
class QTimer;
class QTreeView;
class QWidget;

namespace revprobe::ui {

/// The parts of a list of documents under a search field and a filter. The view has its model already.
struct FilteredList {
    QLineEdit* search;
    QComboBox* filter;
    QTreeView* view;
    QWidget* footer;

    /// Calls `refilter` at a choice and after a pause in typing. Returns the timer of that pause.
    QTimer* layOut(QWidget* panel, const std::function<void()>& refilter) const;
};

} // namespace revprobe::ui
